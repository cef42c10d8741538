"""What the left column shows for Pydantic classes and plug-ins, and which tabs suit a kind."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from maskscope.domain.kinds import KINDS, InstalledKinds, Kind, PluginSwitch
from maskscope.domain.report import STORED_SCHEMA_NOTE
from tests.support.classes import TICKET, UNLUCKY, leaving_a_mark
from tests.support.window import choose_file, paste_over, pick


def tabs(window):
    bar = window.audit.tabs
    return [bar.tabText(index) for index in range(3, bar.count()) if bar.isTabVisible(index)]


def test_classes_run_at_the_button_and_never_on_paste_typing_or_opening(
    window, checked, until, qtbot, tmp_path
):
    mark, path, bar = tmp_path / "ran", tmp_path / "a.preset.json", window.constraint.classes
    paste_over(window.constraint.editor, leaving_a_mark(mark))
    assert (checked(window), window.constraint.kind_button.text()) == ("not run", "Pydantic")
    assert not mark.exists()
    bar.run_button.click()
    assert (checked(window), mark.exists()) == ("✓ compiles", True)
    window.files.save_as()
    choose_file(window, path)
    until(path.exists)
    assert (window.workspace.spec.may_run, window.isWindowModified()) == (True, False)

    mark.unlink()
    qtbot.keyClick(window.constraint.editor, Qt.Key.Key_NumberSign)
    assert (checked(window), "have changed" in bar.status.message) == ("not run", True)
    qtbot.keyClick(window.constraint.editor, Qt.Key.Key_Backspace)
    assert (checked(window), window.workspace.spec.may_run) == ("✓ compiles", False)

    window.files.open(path)
    window.audit.show_tab(window.audit.strings)
    window.audit.strings.add_button.click()
    row = window.audit.strings.rows[-1]
    row.box.set_text(UNLUCKY)
    until(lambda: row.validator_verdict.text() == "✓ Valid")
    assert (bar.status.message, mark.exists()) == (STORED_SCHEMA_NOTE, False)
    bar.run_button.click()
    until(lambda: "four is unlucky" in row.detail.message)


def test_an_earlier_runs_task_comes_back_without_permission(window):
    spec = window.workspace.spec.permitted()
    window.files.restore(window.workspace.task.model_copy(update={"constraint": spec}), "Earlier")
    assert (window.workspace.title, window.workspace.spec.may_run) == ("Earlier", False)


def test_picking_a_root_derives_it_and_an_exception_marks_its_line(window, checked):
    bar, editor = window.constraint.classes, window.constraint.editor
    paste_over(editor, TICKET)
    checked(window)
    bar.run_button.click()
    checked(window)
    pick(bar.roots, "Person")
    assert (checked(window), bar.root_button.text()) == ("✓ compiles", "Root: Person")
    assert "stars" not in window.checker.report.description
    editor.replace_text(TICKET.replace("team: Team", "team: Teem"))
    bar.run_button.click()
    assert checked(window) == "✕ does not compile"
    assert list(editor.gutter.marks_by_line()) == [11]


def test_the_pydantic_tab_writes_classes_to_copy_and_save(window, checked, until, tmp_path):
    view = window.audit.classes
    checked(window)
    assert (tabs(window), view.code.text()) == (["Pydantic"], "")
    window.audit.show_tab(view)
    assert '"Dublin"' in until(view.code.text)
    view.copy_button.click()
    view.save_button.click()
    choose_file(window, tmp_path / "models.py")
    saved = (tmp_path / "models.py").read_text(encoding="utf-8")
    assert saved == QApplication.clipboard().text() == view.code.text()
    paste_over(window.constraint.editor, "a+")
    checked(window)
    assert tabs(window) == ["Automaton"]
    assert window.audit.body.currentWidget() is window.audit.findings


def test_plug_ins_appear_once_the_worker_lists_them(window, checked, qtbot):
    menu, checker = window.constraint.plugins, window.checker
    qtbot.waitSignal(checker.plugins_listed, timeout=120_000).wait()
    assert not menu.button.isVisible()
    switches = (PluginSwitch("calm", "token filter", ""),)
    checker.installed = InstalledKinds((*KINDS, Kind("form", "Form")), switches, ("It broke.",))
    checker.plugins_listed.emit()
    assert "It broke." in window.audit.findings.lines
    pick(menu, "calm")
    assert (window.workspace.spec.plugins, menu.button.isVisible()) == (("calm",), True)
    pick(menu, "calm")
    pick(window.constraint.kind_button.menu(), "Form")
    assert (window.workspace.spec.plugins, window.workspace.spec.kind) == ((), "form")
