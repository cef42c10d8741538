"""The dialog that benchmarks the traced and native engines on a chosen device."""

from collections.abc import Sequence

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QSpinBox, QWidget

from maskscope.bench.batch_bench import BatchWorkload
from maskscope.bench.bench import Bench, BenchResults, BenchSettings
from maskscope.bench.table import HEADINGS, summary, table
from maskscope.documents.workloads import Workload
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Progress
from maskscope.domain.model_calls import Device
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session
from maskscope_ui.language.translation import localised
from maskscope_ui.models.download_progress import DownloadProgress
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.tables import Table


class BenchmarkDialog(Dialog):
    """Keeps the latest results of each device, for comparison. Closing it cancels the run."""

    def __init__(
        self,
        session: Session,
        choice: ModelChoice,
        devices: Sequence[Device],
        workloads: Sequence[Workload],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._session, self._choice, self._workloads = session, choice, workloads
        self._measuring = LatestTask(self)
        self._results: dict[str, BenchResults] = {}
        self.device_box = QComboBox()
        self.device_box.setAccessibleName(self.tr("Device"))
        for device in devices or [Device(choice.device, "")]:
            self.device_box.addItem(f"{device.name}: {device.title}".strip(": "), device.name)
        self.device_box.setCurrentIndex(max(self.device_box.findData(choice.device), 0))
        self.repeats = QSpinBox(minimum=1, maximum=20, value=3)
        self.repeats.setAccessibleName(self.tr("Repeats"))
        self.with_batch = QCheckBox(self.tr("Also time a batch"))
        self.with_batch.setChecked(True)
        self.start_button = button(self.tr("Start"), self._start, "primary")
        self.activity = DownloadProgress(self._cancel)
        self.banner = Banner(closable=True, inline=True)
        self.summary = plain_label(wrap=True)
        self.summary.hide()
        self.copy_button = button(self.tr("Copy"), self._copy)
        self.copy_button.setEnabled(False)
        empty = self.tr(
            "Press Start to time the traced engine against OpenVINO GenAI's own structured output, "
            "on a first run and again after an edit to the schema. It takes a few minutes."
        )
        headings = (self.tr("Device"), *map(localised, HEADINGS))
        self.table = Table(self.tr("Timings"), headings, (3, 4), empty)
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._cancel()

    def _lay_out(self) -> None:
        timings = Panel(self.tr("Median time to the finished output"))
        timings.set_body(self.table)
        controls = row(
            plain_label(self.tr("Device"), "muted"),
            self.device_box,
            plain_label(self.tr("Repeats"), "muted"),
            self.repeats,
            self.with_batch,
            None,
            self.start_button,
        )
        footer = row(None, self.copy_button, button(self.tr("Close"), self.reject))
        parts = (controls, timings, self.summary, self.activity, self.banner, footer)
        page = column(*parts, margin=PADDING)
        page.setStretch(1, 1)
        self.setLayout(page)
        self.setWindowTitle(self.tr("Benchmark"))
        self.resize_in_ems(72, 40)

    def _start(self) -> None:
        choice = self._choice.replace(device=self.device_box.currentData())
        bench = Bench(self._session, BenchSettings(choice, self.repeats.value()), self._on_event)
        batch = BatchWorkload.bundled() if self.with_batch.isChecked() else None
        self._measuring.start(bench.run(self._workloads, batch), self._show, self._failed)
        self.banner.hide()
        self.start_button.setEnabled(False)
        self.activity.show_progress(Progress(self.tr("Starting")))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.activity.show_progress(event)

    def _cancel(self) -> None:
        self._measuring.cancel()
        self.activity.hide()
        self.start_button.setEnabled(True)

    def _failed(self, error: MaskscopeError) -> None:
        self._cancel()
        self.banner.show_error(error)

    def _show(self, results: BenchResults) -> None:
        self._cancel()
        self._results[results.device] = results
        self.table.set_rows(self._rows())
        self.summary.setText("\n".join(localised(summary(each)) for each in self._results.values()))
        self.summary.show()
        self.copy_button.setEnabled(True)

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (device, workload, *map(localised, cells))
            for device, results in self._results.items()
            for workload, *cells in table(results)
        ]

    def _copy(self) -> None:
        lines = ["\t".join(cells) for cells in self._rows()]
        QApplication.clipboard().setText("\n".join([*lines, "", self.summary.text()]))
