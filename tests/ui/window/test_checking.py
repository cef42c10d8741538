"""The left column, on the real grammar worker and with no model."""

import json

import pytest
from PySide6.QtCore import Qt

from maskscope.documents.presets import PRESETS
from tests.support.window import CONTROL, choose_file, drop, paste_over, pick, press

UNIQUE = '{\n  "type": "array",\n  "items": {"type": "integer"},\n  "uniqueItems": true\n}'
ALL_CLEAR = "The mask enforces every keyword."


def test_the_example_opens_first_and_compiles(window, checked):
    assert window.workspace.title.startswith("Berlin")
    assert checked(window) == "✓ compiles"
    assert ALL_CLEAR in window.audit.findings.lines
    window.audit.show_tab(window.audit.grammar)
    assert "Dub" in window.audit.grammar.text()
    assert not window.isWindowModified()


def test_an_error_is_placed_while_typing_and_clears_when_fixed(window, checked, qtbot):
    editor = window.constraint.editor
    editor.setTextCursor(editor.cursor_at(editor.text().index('"integer"') + 1))
    qtbot.keyClicks(editor, "x")
    assert checked(window) == "✕ does not compile"
    assert window.constraint.problem.message.startswith("Line 12")
    assert list(editor.gutter.marks_by_line()) == [12]
    assert ALL_CLEAR not in window.audit.findings.lines
    qtbot.keyClick(editor, Qt.Key.Key_Backspace)
    assert checked(window) == "✓ compiles"
    assert (window.constraint.problem.message, editor.gutter.marks) == ("", [])


def test_a_finding_is_listed_and_marked_and_a_click_goes_to_its_line(window, checked, qtbot):
    paste_over(window.constraint.editor, UNIQUE)
    checked(window)
    (row,) = window.audit.findings.rows
    assert (row.finding.status, row.finding.keyword) == ("guarded", "uniqueItems")
    assert ALL_CLEAR not in window.audit.findings.lines
    assert list(window.constraint.editor.gutter.marks_by_line()) == [4]
    qtbot.mouseClick(row, Qt.MouseButton.LeftButton)
    assert window.constraint.editor.highlighted_line == 4


def test_a_findings_fix_is_one_undoable_edit_and_never_lands_on_changed_text(window, checked):
    editor, source = window.constraint.editor, '{"type": "string", "maxLenght": 3}'
    paste_over(editor, source)
    checked(window)
    (fix,) = [row.fix_button for row in window.audit.findings.rows if row.finding.fix]
    fix.click()
    assert json.loads(editor.text()) == {"type": "string", "maxLength": 3}
    fix.click()
    assert "has changed" in window.banner.message
    editor.undo()
    assert editor.text() == source


@pytest.mark.parametrize(
    ("source", "title"), [(r"\d{4}-\d{2}", "Regex"), ('root ::= "a" | "b"', "Grammar")]
)
def test_a_whole_paste_sets_the_kind_and_undo_restores_it(window, checked, source, title):
    paste_over(window.constraint.editor, source)
    assert (checked(window), window.constraint.kind_button.text()) == ("✓ compiles", title)
    window.constraint.editor.undo()
    assert window.constraint.kind_button.text() == "JSON Schema"
    assert not window.isWindowModified()


def test_the_users_kind_outranks_a_detection_under_way(window, checked):
    paste_over(window.constraint.editor, 'root ::= "a"')
    pick(window.constraint.kind_button.menu(), "Regex")
    checked(window)
    assert window.workspace.spec.kind == "regex"


def test_a_payloads_prompt_is_imported_once_and_can_be_taken_back(window, checked, qtbot):
    before = window.workspace.task.prompt
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Count."}]
    schema = {"type": "json_schema", "json_schema": {"name": "n", "schema": {"type": "integer"}}}
    payload = {"model": "m", "messages": messages, "response_format": schema}
    paste_over(window.constraint.editor, json.dumps(payload))
    checked(window)
    assert (window.workspace.task.prompt, window.workspace.task.system) == ("Count.", "Be brief.")
    assert "imported" in window.banner.message
    assert set(window.checker.report.notes) <= set(window.audit.findings.lines)
    press(window.banner.buttons, "Undo")
    qtbot.keyClicks(window.constraint.editor, " ")
    checked(window)
    assert (window.workspace.task.prompt, window.workspace.task.system) == (before, "")


def test_format_can_be_undone(window, until, qtbot):
    editor, source = window.constraint.editor, '{"type":"object","properties":{"b":{},"a":{}}}'
    paste_over(editor, source)
    qtbot.keyClick(editor, Qt.Key.Key_F, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    until(lambda: "\n" in editor.text())
    assert list(json.loads(editor.text())["properties"]) == ["b", "a"]
    editor.undo()
    assert editor.text() == source


def test_strings_are_judged_by_mask_and_validator_as_they_are_typed(window, until, qtbot):
    def verdicts(row):
        return row.mask_verdict.text(), row.validator_verdict.text()

    strings = window.audit.strings
    window.audit.show_tab(strings)
    good, bad = strings.rows
    until(lambda: verdicts(good) == ("✓ Mask allows", "✓ Valid"))
    assert verdicts(bad) == ("✕ Mask blocks", "✕ Invalid")
    assert bad.detail.message.startswith(f"Character {bad.box.text().index('Berlin') + 1}.")
    assert "`D`" in bad.detail.message

    paste_over(window.constraint.editor, UNIQUE)
    good.remove_button.click()
    strings.add_button.click()
    qtbot.keyClicks(strings.rows[-1].box, "[1,")
    qtbot.keyClick(strings.rows[-1].box, Qt.Key.Key_Return)
    qtbot.keyClicks(strings.rows[-1].box, "1]")
    until(lambda: verdicts(strings.rows[-1]) == ("✓ Mask allows", "✕ Invalid"))
    assert window.workspace.preset.test_strings == (bad.box.text(), "[1,\n1]")


@pytest.fixture
def schema_file(tmp_path):
    (tmp_path / "age.json").write_text('{"type": "integer"}', encoding="utf-8")
    path = tmp_path / "main.json"
    path.write_text('{"$ref": "age.json"}', encoding="utf-8")
    return path


def test_a_dropped_file_reads_its_siblings_and_a_preset_carries_them(
    window, checked, until, schema_file, tmp_path
):
    saved = tmp_path / "elsewhere.preset.json"
    drop(window.constraint.editor.viewport(), schema_file)
    window.toolbar.save_button.click()
    choose_file(window, saved)
    until(saved.exists)
    assert [file.name for file in PRESETS.load(saved).task.constraint.files] == ["age.json"]
    (tmp_path / "age.json").unlink()
    window.files.open(saved)
    assert checked(window) == "✓ compiles"


def test_pasted_text_reads_no_file(launch, checked, schema_file):
    window = launch(schema_file)
    assert checked(window) == "✓ compiles"
    assert not window.isWindowModified()
    paste_over(window.constraint.editor, '{"$ref":  "age.json"}')
    assert checked(window) == "✕ does not compile"


def test_as_sent_says_that_it_needs_a_model(window, until):
    window.prompts.show_tab(window.prompts.as_sent)
    assert until(lambda: "needs a model" in window.prompts.as_sent.placeholderText())
