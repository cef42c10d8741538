"""Helpers that lay out widgets with the theme's spacing."""

from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from maskscope_ui.theme import GAP
from maskscope_ui.widgets.labels import restyle

Box = TypeVar("Box", bound=QBoxLayout)
Item = QWidget | QLayout | None

_WINDOW_FRAME = QSize(8, 40)  # its real size is not known before the window is shown


def row(*items: Item, margin: int = 0, spacing: int = GAP) -> QHBoxLayout:
    """A horizontal layout. None adds a stretch."""
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = GAP) -> QVBoxLayout:
    """A vertical layout. None adds a stretch."""
    return _filled(QVBoxLayout(), items, margin, spacing)


def _filled(box: Box, items: tuple[Item, ...], margin: int, spacing: int) -> Box:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class _Scrolled(QScrollArea):
    """A scroll area that is a Tab stop only if it can scroll. Focus highlights its scroll bar."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName(self.tr("Scrolling area"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self._update_focus_policy)

    def focusInEvent(self, event: QFocusEvent) -> None:
        restyle(self.verticalScrollBar(), "highlighted", True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        restyle(self.verticalScrollBar(), "highlighted", False)

    def _update_focus_policy(self, least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)


def scrolled(layout: QLayout) -> QScrollArea:
    """Wraps a layout in an area that scrolls vertically."""
    content = holder(layout)
    content.setObjectName("scrolled")
    area = _Scrolled()
    area.setWidget(content)
    return area


def resize_within_screen(window: QWidget, wanted: QSize) -> None:
    window.resize(wanted.boundedTo(window.screen().availableSize() - _WINDOW_FRAME))


def clear(layout: QLayout) -> None:
    """Deletes the widgets in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


class FlowLayout(QLayout):
    """Places widgets from left to right, and wraps onto new lines."""

    def __init__(self, spacing: int = GAP) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(spacing)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(item.sizeHint().width() + self.spacing() for item in self._items)
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        x = y = bottom = 0
        for item in self._items:
            if item.isEmpty():
                continue
            size = item.sizeHint()
            size.setWidth(min(size.width(), width))
            if x and x + size.width() > width:
                x, y = 0, bottom + self.spacing()
            places.append((item, QRect(QPoint(x, y), size)))
            x += size.width() + self.spacing()
            bottom = max(bottom, y + size.height())
        return places
