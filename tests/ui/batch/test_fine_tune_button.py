from types import SimpleNamespace

from maskscope.documents.presets import Preset
from maskscope.finetuning.dataset import as_trained
from maskscope_ui.models.finetune_dialog import FineTuneDialog
from tests.support.finetuning import ROWS, labelled_task
from tests.support.window import open_dialogs


def test_the_button_opens_the_dialog_and_a_tuned_model_is_used_with_its_task(
    launch, until, tiny_byte_fallback
):
    window = launch()
    assert not window.improve.fine_tune_button.isEnabled()
    task = labelled_task(ROWS[:5])
    window.workspace.load(Preset(task=task))
    window.improve.fine_tune_button.click()
    [dialog] = until(lambda: open_dialogs(window, FineTuneDialog))
    assert "Too few examples" in until(lambda: dialog.banner.message)

    dialog.tuned = SimpleNamespace(name=str(tiny_byte_fallback), task=as_trained(task))
    dialog.use_button.click()
    assert window.workspace.task == as_trained(task)
    assert window.models.installed.path == tiny_byte_fallback
    window.models.stop()  # or its loading would report to a deleted window
