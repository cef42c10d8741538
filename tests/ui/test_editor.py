import json

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QTextOption

from maskscope.domain.source import Source
from maskscope_ui.editor.code_editor import CodeEditor
from maskscope_ui.editor.find_bar import FindBar
from maskscope_ui.theme import theme_switch


@pytest.fixture
def editor(qtbot):
    editor = CodeEditor("Constraint")
    editor.highlighter.set_language("json")
    qtbot.addWidget(editor)
    editor.resize(400, 300)
    editor.show()
    return editor


def put_caret(editor, offset, end=None):
    editor.setTextCursor(editor.cursor_at(offset, end))


def underlined(editor):
    marked = (each for each in editor.extraSelections() if each.format.underlineStyle().value)
    return [each.cursor.selectedText() for each in marked]


def test_typing_indents_and_outdents_with_the_brackets(editor, qtbot):
    for line in ("{", '"a": [', "1", "]"):
        qtbot.keyClicks(editor, line)
        qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.keyClicks(editor, "}")
    assert editor.text() == '{\n  "a": [\n    1\n  ]\n}'


def test_return_between_brackets_opens_a_line_in_one_undo_step(editor, qtbot):
    editor.set_text('  "😀": {}')
    put_caret(editor, 8)
    qtbot.keyClick(editor, Qt.Key.Key_Return)
    qtbot.keyClicks(editor, "x")
    assert editor.text() == '  "😀": {\n    x\n  }'
    editor.undo()
    editor.undo()
    assert editor.text() == '  "😀": {}'


def test_tab_shifts_the_selected_lines_and_shift_tab_takes_it_back(editor, qtbot):
    editor.set_text("a\nb\nc")
    put_caret(editor, 0, 4)
    qtbot.keyClick(editor, Qt.Key.Key_Tab)
    assert editor.text() == "  a\n  b\nc"
    qtbot.keyClick(editor, Qt.Key.Key_Backtab)
    assert editor.text() == "a\nb\nc"


def test_brackets_match_across_lines_and_not_inside_strings(editor, until):
    editor.set_text('{"😀}": [1,\n2]}')
    put_caret(editor, 0)
    assert until(editor.matched_brackets, 5) == (0, 14)
    put_caret(editor, 4)
    assert editor.matched_brackets() == ()


def test_an_error_is_underlined_by_code_points_and_follows_edits(editor):
    text = '{"😀😀":\r\n oops}'
    editor.set_text(text)
    editor.set_annotations([(Source(text).span(9, 13), "error", "Not a value.")])
    editor.insertPlainText("\n\n")
    assert underlined(editor) == ["oops"]
    assert list(editor.gutter.marks_by_line()) == [4]


def test_an_error_at_the_very_end_underlines_the_last_character(editor):
    editor.set_text('{"a": 1\n')
    editor.set_annotations([(Source(editor.text()).span(8), "error", "It ends early.")])
    assert underlined(editor) == ["1"]


def test_a_highlighted_line_comes_into_view_and_is_cleared_by_an_edit(editor, qtbot):
    text = "line\n" * 500
    editor.set_text(text)
    editor.highlight(Source(text).span(5 * 399))
    assert editor.highlighted_line == 400
    assert editor.viewport().rect().contains(editor.cursorRect(editor.cursor_at(5 * 399)))
    qtbot.keyClicks(editor, "x")
    assert editor.highlighted_line is None


def test_find_counts_ignores_case_and_wraps(editor, qtbot):
    editor.set_text("City 😀 city CITY")
    bar = FindBar(editor)
    qtbot.addWidget(bar)
    qtbot.keyClicks(bar.query, "city")
    seen = [bar.count.text()]
    for _ in range(3):
        qtbot.keyClick(bar.query, Qt.Key.Key_Return)
        seen.append(bar.count.text())
    assert seen == ["1 of 3", "2 of 3", "3 of 3", "1 of 3"]
    bar.find_previous()
    assert editor.textCursor().selectedText() == "CITY"
    qtbot.keyClicks(bar.query, "!")
    assert bar.count.text() == "No match"


def test_a_megabyte_paste_is_kept_whole_and_coloured_only_on_screen(editor, until):
    text = json.dumps({f"key{number}": {"type": "string"} for number in range(25_000)}, indent=2)
    data = QMimeData()
    data.setText(text)
    editor.insertFromMimeData(data)
    document = editor.document()
    until(lambda: document.findBlockByNumber(1).layout().formats())
    assert len(text) > 1_000_000
    assert editor.text() == text
    assert not document.findBlockByNumber(40_000).layout().formats()


def test_the_gutter_grows_with_the_font(editor):
    before = editor.gutter.width()
    theme_switch().choose("light", 22)
    assert editor.viewportMargins().left() == editor.gutter.width() > before


def test_a_huge_line_is_wrapped_anywhere_since_wrapping_it_at_words_would_hang(editor):
    pasted = QMimeData()
    pasted.setText(json.dumps({"const": "x" * 800_000}) + " " * 100_000)
    editor.insertFromMimeData(pasted)
    assert editor.text() == pasted.text()
    assert editor.wordWrapMode() == QTextOption.WrapMode.WrapAnywhere
    editor.set_text("{}")
    assert editor.wordWrapMode() == QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere
