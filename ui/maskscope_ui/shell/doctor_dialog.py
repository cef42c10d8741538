"""The dialog that checks this computer, as `maskscope doctor` does."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QGridLayout, QWidget

from maskscope.doctor.checks import run_checks
from maskscope.doctor.report import CheckResult, report_text
from maskscope.documents.locations import home
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Progress
from maskscope.domain.request import ModelChoice
from maskscope_ui.language.translation import localised
from maskscope_ui.models.download_progress import DownloadProgress
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.labels import MessageLabel, plain_label, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import clear, column, holder, row, scrolled
from maskscope_ui.widgets.panel import Panel


class DoctorDialog(Dialog):
    """Checks the computer when it opens. Trying `model` can take minutes, so it has a button."""

    def __init__(self, model: ModelChoice | None, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.results: Sequence[CheckResult] = ()
        self._model = model
        self._checking = LatestTask(self)
        self._list = column()
        self.summary = plain_label()
        self.activity = DownloadProgress(self._cancel)
        self.banner = Banner(closable=True, inline=True)
        self.again_button = button(self.tr("Check again"), lambda: self._start(None))
        self.model_button = button(self.tr("Check the model too"), lambda: self._start(model))
        self.copy_button = button(self.tr("Copy the report"), self._copy)
        self.copy_button.setToolTip(self.tr("For a bug report. It contains none of your text."))
        close = button(self.tr("Close"), self.reject, "primary")
        close.setDefault(True)

        panel = Panel(self.tr("This computer"))
        panel.add_trailing(self.summary)
        panel.set_body(scrolled(column(self._list, None, margin=PADDING)))
        footer = row(self.again_button, self.model_button, None, self.copy_button, close)
        page = column(panel, self.activity, self.banner, footer, margin=PADDING)
        page.setStretch(0, 1)
        self.setLayout(page)
        self.setWindowTitle(self.tr("Check this computer"))
        self.resize_in_ems(62, 42)
        self.finished.connect(self._checking.cancel)
        self.finished.connect(self.deleteLater)
        self._start(None)
        close.setFocus()

    def _start(self, model: ModelChoice | None) -> None:
        self.banner.hide()
        self._checking.start(run_checks(home(), model, self._on_event), self._show, self._failed)
        self.activity.show_progress(Progress(self.tr("Starting")))
        self._refresh()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.activity.show_progress(event)

    def _refresh(self) -> None:
        idle = not self._checking.busy
        self.activity.setVisible(not idle)
        self.again_button.setEnabled(idle)
        self.model_button.setEnabled(idle and self._model is not None)
        self.copy_button.setEnabled(bool(self.results))
        self.copy_button.setText(self.tr("Copy the report"))

    def _cancel(self) -> None:
        self._checking.cancel()
        self._refresh()

    def _failed(self, error: MaskscopeError) -> None:
        self._refresh()
        self.banner.show_error(error)

    def _show(self, results: Sequence[CheckResult]) -> None:
        self.results = results
        self._refresh()
        problems = sum(result.status != "ok" for result in results)
        text = self.tr("Problems: {}").format(problems) if problems else self.tr("No problems")
        self.summary.setText(text)
        set_role(self.summary, "warning" if problems else "good")
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(PADDING)
        grid.setVerticalSpacing(GAP)
        grid.setColumnStretch(2, 1)
        for line, result in enumerate(results):
            subject = plain_label(localised(result.subject), "strong")
            grid.addWidget(self._status(result), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(subject, line, 1, Qt.AlignmentFlag.AlignTop)
            texts = [MessageLabel(result.detail, "" if result.remedy else "muted")]
            texts += [MessageLabel(result.remedy)] if result.remedy else []
            for label in texts:
                label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            grid.addLayout(column(*texts, spacing=GAP // 4), line, 2)
        clear(self._list)
        self._list.addWidget(holder(grid))

    def _status(self, result: CheckResult) -> QWidget:
        if result.status == "ok":
            return plain_label(self.tr("✓ OK"), "good")
        if result.status == "warning":
            return plain_label(self.tr("! Warning"), "warning")
        return plain_label(self.tr("✗ Failed"), "error")

    def _copy(self) -> None:
        QApplication.clipboard().setText(report_text(self.results))
        self.copy_button.setMinimumWidth(self.copy_button.width())
        self.copy_button.setText(self.tr("✓ Copied"))
