"""The progress bar and Cancel button of a download, conversion or benchmark."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from maskscope.domain.events import Progress
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, plain_label
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.progress_bar import ProgressBar


class DownloadProgress(QWidget):
    """Hidden until there is progress to show."""

    def __init__(self, on_cancel: Callable[[], object]) -> None:
        super().__init__()
        self.label = ElidedLabel()
        self.bar = ProgressBar(self.tr("Progress"))
        self.cancel = button(self.tr("Cancel"), on_cancel)
        self._percent = plain_label(role="muted")
        stage = row(self.bar, self._percent, self.cancel, spacing=PADDING)
        self.setLayout(column(self.label, stage, spacing=GAP // 4))
        self.hide()

    def show_progress(self, progress: Progress) -> None:
        fraction = progress.fraction
        self.label.setText(localised(progress.message))
        self._percent.setText("" if fraction is None else f"{fraction:.0%}")
        self.bar.show_fraction(fraction)
        self.show()
