import asyncio

import pytest
from PySide6.QtCore import QMimeData, QObject, QPoint, Qt
from PySide6.QtGui import QCursor, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from maskscope.domain.errors import InputError, WorkerError
from maskscope.domain.source import Edit, apply_edits
from maskscope_ui.theme import DARK, LIGHT, current_theme, theme_switch
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import menu_button
from maskscope_ui.widgets.dialogs import ask, ask_save_path
from maskscope_ui.widgets.labels import rich
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.text_edit import CodeView, TextEdit

AWKWARD = [
    "no\u00a0break",
    "one\r\ntwo\r\n",
    "mixed\r\nends\nhere\r",
    "para\u2029graph, line\u2028separator, \ufdd0",
    "😀 astral\n\ttab",
]


def test_a_button_is_not_left_shaded_after_its_menu(qtbot):
    menu = QMenu()
    opener = menu_button("Preset", menu)
    qtbot.addWidget(opener)
    opener.move(QCursor.pos() + QPoint(200, 200))
    opener.setAttribute(Qt.WidgetAttribute.WA_UnderMouse)
    menu.aboutToHide.emit()
    assert not opener.underMouse()


@pytest.fixture
def edit(qtbot):
    edit = TextEdit("Text")
    qtbot.addWidget(edit)
    return edit


def colored(view, color):
    """The pieces of the first line that are drawn in `color`."""
    block = view.document().firstBlock()
    units = block.text().encode("utf-16-le")
    return [
        units[2 * part.start : 2 * (part.start + part.length)].decode("utf-16-le")
        for part in block.layout().formats()
        if part.format.foreground().color() == color
    ]


def test_markup_in_a_message_stays_text():
    shown = QTextDocumentFragment.fromHtml(rich("<b>a</b> & `<img src=x>  y` `")).toPlainText()
    assert shown == "<b>a</b> & <img src=x>  y `"


@pytest.mark.parametrize("text", AWKWARD)
def test_text_comes_back_exactly(edit, text):
    edit.set_text(text)
    assert edit.text() == text


@pytest.mark.parametrize("text", AWKWARD)
def test_edits_land_on_code_points_and_undo_as_one(edit, text):
    source = f"😀{text}<here>"
    edits = [Edit(1, 1, "+"), Edit(len(source) - 5, len(source) - 1, "there")]
    edit.set_text(source)
    edit.apply_edits(edits)
    assert edit.text() == apply_edits(source, edits)
    edit.undo()
    assert edit.text() == source


def test_copy_and_paste_keep_odd_characters(edit):
    data = QMimeData()
    data.setText("a\u00a0b\u2029c\r\nd")
    edit.insertFromMimeData(data)
    edit.selectAll()
    edit.copy()
    assert QApplication.clipboard().text() == edit.text() == "a\u00a0b\u2029c\nd"


def test_nothing_can_be_pasted_into_a_view(qtbot):
    view = CodeView("Output")
    qtbot.addWidget(view)
    QApplication.clipboard().setText("intruder")
    view.paste()
    assert view.text() == ""


def test_shift_return_types_an_ordinary_line_break(edit, qtbot):
    qtbot.keyClick(edit, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert edit.text() == "\n"


@pytest.mark.parametrize(
    ("language", "text", "strings"),
    [
        ("json", '{"😀😀": "é😀", "n": 1}', ['"é😀"']),
        ("regex", r"(?P<n>\[)[a-z\]]+", [r"[a-z\]]"]),
        ("grammar", 'root ::= "#" name # "no"', ['"#"']),
    ],
)
def test_strings_are_coloured_in_place_and_follow_the_theme(qtbot, until, language, text, strings):
    view = CodeView("Code", language)
    qtbot.addWidget(view)
    view.set_text(text)
    assert until(lambda: colored(view, LIGHT.syntax_string), 5) == strings
    theme_switch().choose("dark", 16)
    assert until(lambda: colored(view, DARK.syntax_string), 5) == strings
    assert current_theme().mono().pixelSize() == 16


def test_only_the_latest_result_is_delivered(until):
    async def answer(value):
        return value

    heard = []
    latest = LatestTask(QObject())
    latest.start(answer("stale"), heard.append)
    latest.start(answer("fresh"), heard.append)
    assert until(lambda: heard) == ["fresh"]


@pytest.mark.parametrize(
    ("raised", "heard_as"), [(InputError("Bad."), InputError), (KeyError("x"), WorkerError)]
)
def test_a_background_failure_reaches_its_callback(until, raised, heard_as):
    async def fail():
        await asyncio.sleep(0)
        raise raised

    heard = []
    LatestTask(QObject()).start(fail(), on_error=heard.append)
    assert type(until(lambda: heard)[0]) is heard_as


def test_a_banner_offers_only_its_latest_actions(qtbot):
    banner, clicks = Banner(), []
    qtbot.addWidget(banner)
    banner.show_message("First", actions=[("Old", lambda: clicks.append("old"))])
    banner.show_error(InputError("Bad.", "Mend it."), [("New", lambda: clicks.append("new"))])
    for offered in banner.buttons:
        offered.click()
    assert (banner.message, clicks) == ("Bad. Mend it.", ["new"])


def test_dialogs_answer_through_callbacks(qtbot, tmp_path):
    parent, heard = QWidget(), []
    qtbot.addWidget(parent)
    box = ask(parent, "Sure?", "", [("Yes", lambda: heard.append("yes"))])
    box.defaultButton().click()
    dialog = ask_save_path(parent, "Save", "*.json", str(tmp_path / "a.preset.json"), heard.append)
    dialog.findChild(QWidget, "fileNameEdit").setText("b")
    dialog.accept()
    assert heard == ["yes", tmp_path / "b.preset.json"]
