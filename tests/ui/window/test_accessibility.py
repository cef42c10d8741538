"""Every tab and dialog of the window: named, within reach of the keyboard, and fit for a laptop."""

import re
from collections import Counter
from contextlib import nullcontext
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from maskscope.documents.presets import bundled_presets
from maskscope.domain.conversation import Turn
from maskscope_ui.batch.setup.items_dialog import ItemsDialog
from maskscope_ui.widgets.panel import Panel
from tests.support.chinese import in_chinese
from tests.support.traces import make_step, make_trace
from tests.support.window import CONTROL, edit, pick

CONTROLS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
)
SHIFT = Qt.KeyboardModifier.ShiftModifier
DIALOGS = {
    "run settings": lambda window: window.toolbar.open_settings(),
    "models": lambda window: window.models.manage(),
    "benchmark": lambda window: window.open_benchmark(),
    "port": lambda window: window.serving.choose_port.trigger(),
    "export": lambda window: window.export_dialog.present(),
    "plan": lambda window: ItemsDialog(window.workspace, window.checker.grammar, window).open(),
    "shortcuts": lambda window: pick(window, "Keyboard shortcuts"),
    "about": lambda window: pick(window, "About"),
    "unsaved edits": lambda window: (edit(window), window.files.new()),
}


@pytest.fixture
def busy(window, checked):
    """A window with as much in it as can be there at once."""
    checked(window)
    window.files.open(bundled_presets()["person"])
    window.controller.show_trace(make_trace([make_step("{"), make_step("}", wanted="x")]))
    window.workspace.edit_task(turns=(Turn(role="user", content="Hello"),), system="Be brief.")
    checked(window)
    window.controller.view.select(1)
    window.controller.compare_branches(0, 0)
    window.banner.show_message("News.", actions=[("Act on it", print)])
    return window


def every_tab(window):
    for panel in window.findChildren(Panel):
        for index in filter(panel.tabs.isTabVisible, range(panel.tabs.count())):
            panel.tabs.setCurrentIndex(index)
            QTest.qWait(10)
            yield panel.tabs.tabText(index)
        panel.tabs.setCurrentIndex(0)


def controls(top):
    return [
        widget
        for widget in top.findChildren(QWidget)
        if isinstance(widget, CONTROLS) and not isinstance(widget, QHeaderView)
        if widget.window() is top and widget.isVisible() and widget.isEnabled()
        if not widget.focusProxy()
    ]


def name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return widget.accessibleName() or (text if any(map(str.isalpha, text)) else "")


def round_trip(top, *held):
    """Where Tab stops, until it comes back to where it stopped first."""
    stops = []
    while True:
        QTest.keyClick(top.focusWidget() or top, Qt.Key.Key_Tab, *held)
        if top.focusWidget() in stops:
            assert top.focusWidget() is stops[0], f"Tab is trapped in {name(top.focusWidget())}"
            return stops
        stops.append(top.focusWidget())


def faults(top):
    stops = round_trip(top)
    yield from (f"{stop} has no name" for stop in stops if not name(stop))
    yield from (f"Tab misses {name(each) or each}" for each in controls(top) if each not in stops)
    if steps_between(round_trip(top, SHIFT)[::-1]) != steps_between(stops):
        yield "Shift+Tab does not retrace Tab"


def steps_between(stops):
    return set(pairwise([*stops, stops[0]]))


def place(widget):
    return QRect(widget.mapToGlobal(QPoint()), widget.size())


def test_every_tab_is_named_and_within_reach(busy):
    busy.toolbar.preset_button.setFocus()
    found = {(title, fault) for title in every_tab(busy) for fault in faults(busy)}
    assert found == set()


def test_tab_goes_through_the_areas_in_turn_and_never_back_up_in_one(busy):
    areas = [busy.toolbar, busy.banner, *busy.panes.panels, busy.status]
    for title in every_tab(busy):
        busy.toolbar.preset_button.setFocus()
        *rest, first = round_trip(busy)
        stops = [(next(a for a in areas if a.isAncestorOf(s)), s) for s in (first, *rest)]
        for (area, stop), (next_area, next_stop) in pairwise(stops):
            assert areas.index(area) <= areas.index(next_area), title
            here, there = place(stop), place(next_stop)
            back_up = there.bottom() < here.top() and there.left() <= here.left()
            assert not (area is next_area and back_up), (title, name(stop), name(next_stop))


@pytest.mark.parametrize("dialog", DIALOGS)
def test_a_dialog_is_named_within_reach_and_closed_by_escape(window, hub, until, dialog):
    window.settings.update(engine="server")
    DIALOGS[dialog](window)
    top = until(lambda: QApplication.activePopupWidget() or shown_over(window), 10)
    top.activateWindow()
    QTest.qWait(10)
    assert top.windowTitle() or top.accessibleName()
    assert list(faults(top)) == []
    least = top.minimumSizeHint().expandedTo(top.minimumSize())
    assert least.width() <= 950 and least.height() <= 480
    assert top.screen().availableGeometry().size().expandedTo(top.size()) == top.screen().size()
    QTest.keyClick(top.focusWidget(), Qt.Key.Key_Escape)
    assert shown_over(window) is None


def shown_over(window):
    tops = QApplication.topLevelWidgets()
    return next((top for top in tops if top.isVisible() and top is not window), None)


@pytest.mark.parametrize(
    ("font_size", "room"), [(13, (960, 490)), (18, (1280, 670)), (24, (1920, 1030))]
)
def test_every_tab_fits_a_small_screen(busy, font_size, room):
    """The first is what 1920x1080 leaves at 200%."""
    busy.settings.update(font_size=font_size)
    for title in every_tab(busy):
        least = busy.minimumSizeHint()
        assert least.width() <= room[0] and least.height() <= room[1], title


@pytest.mark.parametrize("translated", [False, True])
def test_no_menu_has_two_entries_for_one_letter(qapp, launch, translated):
    with in_chinese(qapp) if translated else nullcontext():
        window = launch()
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        texts = [action.text().replace("&&", "") for action in menu.actions()]
        letters = Counter(re.findall(r"&(\w)", "\n".join(texts).lower()))
        assert max(letters.values(), default=1) == 1, texts


@pytest.fixture
def chinese(qapp):
    with in_chinese(qapp):
        yield


def test_no_tab_or_heading_stays_english_in_chinese(chinese, busy):
    DIALOGS["benchmark"](busy)
    titles = {
        bar.tabText(index) for bar in busy.findChildren(QTabBar) for index in range(bar.count())
    } | {
        str(header.model().headerData(index, header.orientation()) or "")
        for header in busy.findChildren(QHeaderView)
        for index in range(header.count())
    }
    assert {title for title in titles if re.fullmatch("[A-Za-z -]+", title)} == {"Pydantic"}


def test_no_two_actions_share_a_shortcut(window):
    keys = [key.toString() for action in window.findChildren(QAction) for key in action.shortcuts()]
    assert {"Ctrl+Return", "Esc", "Ctrl+S", "Ctrl+E"} <= set(keys)
    assert len(keys) == len(set(keys))


def test_tab_passes_through_the_editor_until_something_is_typed(window):
    editor = window.constraint.editor
    window.constraint.kind_button.setFocus()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert editor.hasFocus() and editor.tabChangesFocus()
    QTest.keyClicks(editor, "a\t")
    assert editor.hasFocus() and editor.text().startswith("a  {")


def test_enter_presses_the_button_that_has_the_focus(window):
    pressed = []
    window.banner.show_message("News.", actions=[("Act", lambda: pressed.append(True))])
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_F6, SHIFT)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert pressed == [True]


def test_the_focus_of_a_control_that_goes_stays_nearby(busy):
    offer = busy.banner.buttons[0]
    offer.setFocus()
    busy.banner.hide()
    assert busy.constraint.isAncestorOf(busy.focusWidget())
    search = next(each for each in busy.inspector.findChildren(QLineEdit) if each.isVisible())
    search.setFocus()
    search.hide()
    assert busy.tokens.stream.hasFocus()


def test_runs_are_removed_and_brought_back_from_the_keyboard(window, until):
    history = window.result.history
    for text in "12":
        window.controller.archive.save(make_trace([make_step(text)]))
    window.result.show_tab(history)
    history.table.setFocus()
    until(lambda: history.table.topLevelItemCount() == 2)
    delete, undo = (Qt.Key.Key_Delete,), (Qt.Key.Key_Z, CONTROL)
    for keys, left in ((delete, 1), (delete, 0), (undo, 1), (undo, 2)):
        history.table.setCurrentItem(history.table.topLevelItem(0))
        QTest.keyClick(window.windowHandle(), *keys)
        until(lambda left=left: history.table.topLevelItemCount() == left, 10)


def test_a_run_starts_from_its_settings(window, hub, qtbot):
    popover = window.toolbar.open_settings()
    with qtbot.waitSignal(window.run_actions.model_needed):
        QTest.keyClick(popover.windowHandle(), Qt.Key.Key_Return, CONTROL)
    assert not popover.isVisible()
