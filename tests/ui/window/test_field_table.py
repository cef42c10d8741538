"""Building a schema without typing a brace, and the editor's completion and help."""

import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from maskscope.documents.presets import bundled_presets
from maskscope_ui.task.fields.examples_dialog import InferFieldsDialog
from tests.support.window import CONTROL, answer, paste_over, pick

Key = Qt.Key
NAMES = "customer, order number, date, total"
QUOTED = {"type": "string", "x-quote": True}


@pytest.fixture
def blank(window):
    window.files.new()
    return window


def keys(window, *presses):
    """Sends text and keys as the system does, to whatever has the focus."""
    for each in presses:
        for press in each if isinstance(each, str) else [each]:
            top = QApplication.activePopupWidget() or window
            QTest.keyClick(top.windowHandle(), *(press if isinstance(press, tuple) else [press]))


def properties(window):
    return json.loads(window.workspace.spec.source)["properties"]


def test_pasted_names_are_offered_as_fields_with_a_prompt(blank, checked):
    panel = blank.constraint
    assert panel.start_hint.isVisible()
    paste_over(panel.editor, NAMES)
    checked(blank)
    panel.problem.buttons[0].click()
    assert checked(blank) == "✓ compiles" and panel.fields.table.hasFocus()
    assert properties(blank) == {
        "customer": QUOTED,
        "order_number": QUOTED,
        "date": {"type": "string", "format": "date"},
        "total": {"type": "number"},
    }
    assert blank.workspace.task.prompt.endswith("{{text}}")
    keys(blank, (Key.Key_Z, CONTROL))
    assert blank.workspace.spec.source == NAMES and panel.editor.isVisible()


def test_a_nested_schema_is_built_from_the_keyboard(blank, checked):
    enter, up, down, right = Key.Key_Return, Key.Key_Up, Key.Key_Down, Key.Key_Right
    keys(blank, Key.Key_Tab, enter, "size", enter, "lines", enter, Key.Key_Escape)
    keys(blank, up, up, right, enter)
    pick(blank.constraint.fields.table.menu, "Group")
    blank.constraint.fields.table.menu.hide()
    keys(blank, "name, quantity", enter, Key.Key_Escape, (Key.Key_Home, CONTROL))
    keys(blank, right, enter, *[down] * 6, enter, "small, large", enter)
    keys(blank, down, "As printed", enter, up, up, right, right, Key.Key_Space)
    keys(blank, (down, Qt.KeyboardModifier.AltModifier))
    item = {"name": QUOTED, "quantity": {"type": "integer"}}
    size = {"type": ["string", "null"], "enum": ["small", "large", None]}
    assert list(properties(blank).items()) == [
        (
            "lines",
            {"type": "array", "items": {"type": "object", "properties": item, "required": [*item]}},
        ),
        ("size", size | {"description": "As printed"}),
    ]
    assert checked(blank) == "✓ compiles"
    keys(blank, Key.Key_Delete)
    assert list(properties(blank)) == ["lines"]


def test_the_table_and_the_text_share_one_undo_history(launch):
    window = launch(bundled_presets()["person"])
    panel, original = window.constraint, window.workspace.spec.source
    panel.editor.setTextCursor(panel.editor.cursor_at(original.index("age")))
    keys(window, "w", (Key.Key_T, CONTROL))
    typed, table = original.replace('"age"', '"wage"', 1), panel.fields.table
    assert table.lines.index(2, 0).data() == "wage"
    table.setCurrentIndex(table.lines.index(0, 0))
    keys(window, "who")
    window.checker.when_ready(lambda: None)  # as Run and Save do
    assert window.workspace.spec.source == typed.replace('"name"', '"who"')
    keys(window, (Key.Key_Z, CONTROL))
    assert window.workspace.spec.source == typed
    keys(window, (Key.Key_Z, CONTROL))
    assert window.workspace.spec.source == original and table.lines.index(2, 0).data() == "age"
    keys(window, (Key.Key_Home, CONTROL), "city", Key.Key_Return)
    assert "already has `city`" in panel.fields.notice.message
    assert window.workspace.spec.source == original


@pytest.mark.parametrize(
    "leave", [lambda window: window.close(), lambda window: window.files.new()]
)
def test_the_text_of_an_open_cell_is_an_unsaved_edit(launch, leave):
    window = launch(bundled_presets()["person"])
    window.constraint.show_fields()
    table = window.constraint.fields.table
    table.setCurrentIndex(table.lines.index(0, 0))
    keys(window, "who")
    leave(window)
    answer(window, "Cancel")
    assert window.isVisible() and "who" in properties(window)


def test_a_constraint_pasted_into_the_empty_table_is_read_as_one(blank, checked):
    blank.constraint.show_fields()
    QApplication.clipboard().setText(r"\d{3}-[a-z]+")
    keys(blank, (Key.Key_V, CONTROL))
    assert checked(blank) == "✓ compiles" and blank.workspace.spec.kind == "regex"
    assert blank.constraint.editor.isVisible() and not blank.constraint.tabs.isVisible()


def test_fields_are_inferred_from_inputs_and_then_from_examples(blank, tmp_path, until):
    panel, rows = blank.constraint, tmp_path / "rows.csv"
    rows.write_text("mail,expected.city,expected.n\nTo Oslo,Oslo,1\nTo Rome,Rome,\n", "utf-8")
    blank.batch.setup.picker.open(rows)
    until(panel.start_hint.inputs_button.isVisible)
    panel.start_hint.inputs_button.click()
    until(lambda: blank.workspace.spec.source)
    assert properties(blank) == {"city": QUOTED, "n": {"type": ["integer", "null"]}}
    assert blank.workspace.task.prompt.endswith("\n{{mail}}")
    pick(blank.menuBar(), "Infer fields from examples")
    dialog = blank.findChild(InferFieldsDialog)
    dialog.examples.set_text('{"city": 1, "paid": true}')
    until(dialog.add_button.isEnabled)
    dialog.add_button.click()
    assert list(properties(blank)) == ["city", "n", "paid"] and properties(blank)["city"] == QUOTED


def test_keywords_are_completed_and_explained(blank, checked):
    editor = blank.constraint.editor
    keys(blank, '{"ty', Key.Key_Return, '"ar', Key.Key_Tab, ', "uni', Key.Key_Return, "true}")
    assert editor.text() == '{"type": "array", "uniqueItems": true}'
    checked(blank)
    for word, verdict in (("ype", "enforces it here"), ("Items", "does not fully enforce")):
        place = editor.cursorRect(editor.cursor_at(editor.text().index(word))).center()
        hover = QHelpEvent(QEvent.Type.ToolTip, place, editor.viewport().mapToGlobal(place))
        QApplication.sendEvent(editor.viewport(), hover)
        assert verdict in QToolTip.text()
    QToolTip.hideText()
