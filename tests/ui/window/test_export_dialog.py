"""Exporting the task as code from the window."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support.window import CONTROL, choose_file, paste_over


@pytest.fixture
def dialog(window, qtbot, checked):
    paste_over(window.constraint.editor, '{\n"type": "number",\n"minimum": 1\n}')
    checked(window)
    qtbot.keyClick(window, Qt.Key.Key_E, CONTROL)
    assert window.export_dialog.isVisible()
    return window.export_dialog


def test_a_body_is_copied_and_saved_before_any_run(dialog, until, tmp_path):
    dialog.choices.targets.setCurrentText("Ollama")
    dialog.choices.model.setText("qwen3")
    assert not dialog.copy_button.isEnabled()
    until(dialog.copy_button.isEnabled)
    dialog.copy_button.click()
    body = json.loads(QApplication.clipboard().text())
    assert (body["model"], body["format"]) == ("qwen3", {"type": "number", "minimum": 1})

    dialog.choices.forms.setCurrentText("curl")
    dialog.choices.address.setText("example.test:1")
    until(dialog.save_button.isEnabled)
    dialog.save_button.click()
    choose_file(dialog, path := tmp_path / "request.sh")
    until(path.exists)
    assert path.read_text("utf-8").startswith("curl -sS http://example.test:1/api/chat")


def test_a_warning_leads_to_its_line_and_the_rewrite_removes_it(window, dialog, until):
    dialog.choices.targets.setCurrentText("llama.cpp")
    until(lambda: dialog.exported)
    assert "drops `minimum`" in dialog.caveats.messages[0]
    dialog.caveats.line_buttons[0].click()
    assert window.constraint.editor.textCursor().blockNumber() == 2
    dialog.rewritten.click()
    assert "grammar" in json.loads(until(lambda: dialog.exported).code)
    all_clear = "This target is not known to drop or reject any part of the constraint."
    assert dialog.caveats.messages[0] == all_clear


def test_it_follows_edits_and_offers_no_code_that_would_not_constrain(window, dialog, until):
    dialog.choices.targets.setCurrentText("OpenAI")
    until(lambda: dialog.exported)
    paste_over(window.constraint.editor, "[a-z]+")
    assert "cannot carry" in until(lambda: dialog.problem.message)
    assert (dialog.code.text(), dialog.copy_button.isEnabled()) == ("", False)
