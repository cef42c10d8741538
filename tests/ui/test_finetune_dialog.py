import shutil

from maskscope.documents.locations import home
from maskscope.session.session import Session
from maskscope_ui.models.finetune_dialog import FineTuneDialog
from tests.support.finetuning import labelled_task


def test_it_plans_before_it_starts_and_cancel_leaves_nothing(
    qtbot, until, tiny_qwen, tiny_qwen_source
):
    session = Session(home())
    store = session.runner.store
    base = shutil.copytree(tiny_qwen, store.root / tiny_qwen.name)
    dialog = FineTuneDialog(session, labelled_task(), print)
    qtbot.addWidget(dialog)
    dialog.base.setCurrentText(str(tiny_qwen))
    dialog.open()
    assert "no original weights" in until(lambda: dialog.banner.message)
    assert not dialog.start_button.isEnabled()

    dialog.base.setCurrentText(str(tiny_qwen_source))
    until(dialog.start_button.isEnabled)
    assert "16 examples" in dialog.summary.message
    dialog.start_button.click()

    def staged():
        return [path for path in store.staging.glob("*") if path.is_dir()]

    until(staged)
    dialog.activity.cancel.click()
    until(lambda: not staged())
    assert [model.path for model in store.installed()] == [base]
    assert dialog.start_button.isEnabled()
