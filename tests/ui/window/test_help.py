"""The Help menu: the diagnostics for a bug report, the About box and the shortcuts."""

from pathlib import Path

from PySide6.QtWidgets import QApplication, QLabel

from maskscope import __version__
from maskscope.domain.servers import ServerChoice
from maskscope_ui.shell.bug_report import bug_report
from maskscope_ui.shell.doctor_dialog import DoctorDialog
from maskscope_ui.shell.help_dialogs import AboutBox, ShortcutList
from tests.support.traces import make_request
from tests.support.window import edit, open_dialogs, paste_over, pick


def test_the_diagnostics_hold_nothing_of_the_users(launch, tiny_qwen, scratch_home, monkeypatch):
    window = launch(model=tiny_qwen)
    monkeypatch.setenv("SECRET_NAME", "secret-key")
    server = ServerChoice(url="http://secret.test", model="secret", key_variable="SECRET_NAME")
    window.settings.update(engine="server", server=server)
    window.models.adjust(properties=(("CACHE_DIR", str(Path.home() / "secret")),))
    paste_over(window.constraint.editor, '{"const": "secret constraint"}')
    edit(window, "secret prompt")
    window.workspace.edit_task(system="secret system")
    try:
        int("secret value")
    except ValueError as fault:
        window.notices.report_exception(fault)
    pick(window, "Copy diagnostics")
    report = QApplication.clipboard().text()
    assert "secret" not in report.lower()
    for folder in (Path.home(), scratch_home, tiny_qwen.parent, Path(__file__).parent):
        assert str(folder) not in report
    for fact in (__version__, "CACHE_DIR", "Engine: server", "ValueError", "window/test_help.py"):
        assert fact in report


def test_a_workers_log_gives_only_places_and_no_name_of_the_users(qapp):
    log = (
        f'  File "{Path.home() / "plugin.py"}", line 3, in judge\n    check("secret")\n'
        '  File "<classes>", line 9, in secret_validator\n'
        '  File "C:\\Users\\secret\\maskscope\\engine\\loop.py", line 7, in decode\n'
        "ValueError: secret\n"
    )
    report = bug_report(make_request(), "", (), None, [log, ""])
    assert report.endswith("worker:\n  plugin.py:3 in judge\n  engine/loop.py:7 in decode\n")


def test_the_about_box_copies_the_same_diagnostics(window):
    pick(window, "About")
    (about,) = open_dialogs(window, AboutBox)
    about.copy_button.click()
    assert QApplication.clipboard().text() == window.notices.diagnostics()
    assert about.copy_button.text() == "✓ Copied"


def test_the_computer_and_then_the_model_are_checked(launch, tiny_qwen, until):
    window = launch(model=tiny_qwen)
    pick(window, "Check this computer")
    (dialog,) = open_dialogs(window, DoctorDialog)
    assert "CPU" in [result.subject for result in until(lambda: dialog.results)]
    dialog.model_button.click()
    until(lambda: not dialog.activity.isVisible())
    dialog.copy_button.click()
    assert "ok       Model on CPU" in QApplication.clipboard().text()


def test_the_list_of_shortcuts_reaches_into_submenus(window):
    pick(window, "Keyboard shortcuts")
    (listing,) = open_dialogs(window, ShortcutList)
    texts = [label.text() for label in listing.findChildren(QLabel)]
    assert texts[texts.index("Ctrl+E") - 1] == "Export: As code"
    assert texts[texts.index("F10") - 1] == "Step"
