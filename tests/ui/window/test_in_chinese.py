"""The whole window in Chinese, and under an input method."""

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel

from maskscope.documents.preferences import PREFERENCES
from maskscope.documents.presets import bundled_presets
from maskscope.domain.messages import msg
from maskscope_ui.language.translation import localised
from maskscope_ui.settings.language_menu import LanguageMenu
from maskscope_ui.task.findings import FindingRow
from maskscope_ui.task.strings import StringsView
from tests.support.chinese import in_chinese
from tests.support.input_method import commit, compose
from tests.support.window import paste_over, pick


@pytest.fixture
def chinese_window(qapp, launch):
    with in_chinese(qapp):
        yield launch()


def test_a_mistake_is_told_in_chinese_and_stays_english_below(chinese_window, checked):
    window = chinese_window
    paste_over(window.constraint.editor, '{"type": "strng"}')
    assert checked(window) == "✕ 无法编译"
    assert "不是类型。" in window.constraint.problem.label.text()
    assert "is not a type." in window.checker.error.message


def test_an_example_has_one_title_everywhere_and_keeps_its_own_in_files(chinese_window):
    window = chinese_window
    menu = window.toolbar.preset_button.menu()
    menu.refill()
    title = window.toolbar.preset_button.text()
    assert title in [action.text() for action in menu.actions()]
    assert window.windowTitle().startswith(title)
    assert not title.isascii() and window.workspace.title.isascii()


def test_a_finding_and_its_fix_are_chinese(chinese_window, checked):
    window = chinese_window
    paste_over(window.constraint.editor, '{"type": "string", "maxLenght": 3}')
    checked(window)
    (finding,) = (row for row in window.findChildren(FindingRow) if row.isVisible())
    assert any("不是 JSON Schema 关键字" in label.text() for label in finding.findChildren(QLabel))
    assert finding.fix_button.text() == "改为 maxLength"


def test_a_notice_is_translated_after_every_signal_that_carries_it(chinese_window):
    window, notice = chinese_window, msg("{a} or {b}", a="x", b="y")
    chinese = localised(notice)
    assert chinese != notice
    for signal, label in (
        (window.controller.noticed, window.status.label),
        (window.batches.noticed, window.batch.banner.label),
        (window.welcome.noticed, window.banner.label),
    ):
        signal.emit(notice)
        assert chinese in label.text()
    assert window.banner.accessibleName() == chinese


def test_the_users_title_is_not_translated_even_if_an_example_has_it(chinese_window):
    workspace = chinese_window.workspace
    workspace.load(workspace.preset)
    assert workspace.caption == workspace.preset.title


def test_the_shortcuts_are_the_same_in_chinese(qapp, launch):
    def keys(window):
        return sorted(
            key.toString(QKeySequence.SequenceFormat.PortableText)
            for action in window.menuBar().findChildren(QAction)
            for key in action.shortcuts()
        )

    english = keys(launch())
    assert "Ctrl+Return" in english
    with in_chinese(qapp):
        assert keys(launch()) == english


def test_a_language_is_kept_for_the_next_launch_and_says_so(window, scratch_home):
    menu = window.findChild(LanguageMenu)
    pick(menu, "简体中文")
    assert PREFERENCES.load(scratch_home / "preferences.json").language == "zh_CN"
    assert window.banner.message.startswith("下次启动")
    pick(menu, "English")
    assert window.banner.message == ""


def test_composing_in_any_editor_changes_and_checks_nothing(launch, checked):
    window = launch(bundled_presets()["car"])
    strings = window.findChild(StringsView)
    strings.add_button.click()
    checked(window)
    changes = []
    window.workspace.changed.connect(lambda: changes.append("changed"))
    window.checker.started.connect(lambda: changes.append("checked"))
    prompts = window.prompts
    boxes = (window.constraint.editor, prompts.prompt, prompts.system, strings.rows[-1].box)
    for box in boxes:
        compose(box, "ni hao")
    assert changes == []
    for box in boxes:
        commit(box, "你好")
    preset = window.workspace.preset
    task = preset.task
    for text in (task.constraint.source, task.prompt, task.system, preset.test_strings[-1]):
        assert "你好" in text
        assert "ni hao" not in text
