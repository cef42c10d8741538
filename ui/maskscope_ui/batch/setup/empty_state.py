"""The instructions that the Batch tab shows until there is a batch."""

from PySide6.QtWidgets import QStackedWidget

from maskscope_ui.batch.setup.setup_bar import SetupBar
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.empty_page import EmptyPage


class BatchEmptyState(QStackedWidget):
    def __init__(self, setup: SetupBar) -> None:
        super().__init__()
        self._setup = setup
        heading = self.tr("Run the task on many inputs")
        about = self.tr(
            "Choose inputs, put a `{{column}}` in the prompt, and press Start.\n"
            "Without inputs, the same prompt is sampled many times.\n"
            "Each row is saved as it finishes."
        )
        table = button(self.tr("Choose a table…"), setup.picker.choose_file)
        folder = button(self.tr("Choose a folder…"), setup.picker.choose_folder)
        self.next_step = EmptyPage("", heading)
        self.addWidget(EmptyPage(about, heading, table, folder))
        self.addWidget(self.next_step)
        setup.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        chips = self._setup.chips.values()
        self.setCurrentIndex(int(bool(chips)))
        self.next_step.advice.set_message(
            self.tr("Press Start to run the prompt on each row. Each is saved as it finishes.")
            if any(chip.isChecked() for chip in chips)
            else self.tr("Click a column above to put it in the prompt, at the cursor.")
        )
