"""Moves the keyboard focus in layout order.

Qt's default is creation order, which would put a banner's new buttons last.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QSplitter, QWidget


def tab_stops(root: QWidget) -> list[QWidget]:
    return [widget for widget in _in_reading_order(root) if _is_stop(widget)]


def focus_next_stop(window: QWidget, forward: bool) -> bool:
    """Implements `focusNextPrevChild`, which Qt also calls when the focused widget is hidden."""
    order = list(_in_reading_order(window))[:: 1 if forward else -1]
    focused = window.focusWidget()
    after = order.index(focused) + 1 if focused in order else 0
    target = next(filter(_is_stop, order[after:] + order[:after]), None)
    if target:
        window.setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        target.setFocus(reason)
    return target is not None


def focus_next_area(areas: Sequence[QWidget]) -> None:
    """Moves the focus to the next area that can take it."""
    focused = QApplication.focusWidget()
    after = next((i for i, a in enumerate(areas, 1) if focused and a.isAncestorOf(focused)), 0)
    for area in (*areas[after:], *areas[:after]):
        if stops := tab_stops(area):
            proxy = area.focusProxy()
            (proxy if proxy in stops else stops[0]).setFocus(Qt.FocusReason.TabFocusReason)
            return


def _is_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isVisible() and widget.isEnabled() and widget.focusProxy() is None


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    focused = widget.window().focusWidget()
    if widget.isVisible() or (focused and widget.isAncestorOf(focused)):
        yield widget
        for child in _children(widget):
            yield from _in_reading_order(child)


def _children(parent: QWidget) -> list[QWidget]:
    children = [c for c in parent.children() if isinstance(c, QWidget) and not c.isWindow()]
    if isinstance(parent, QSplitter):
        return sorted(children, key=parent.indexOf)
    layout = parent.layout()
    if len(children) < 2 or layout is None or parent.inherits("QMainWindow"):
        return children
    return list(dict.fromkeys((*_placed(layout), *children)))


def _placed(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        elif inner := item.layout():
            yield from _placed(inner)
