"""Starts, stops, reopens and exports the window's batches."""

import asyncio
import shutil
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from maskscope.batches.batch import Batch, BatchProgress, RetryPolicy
from maskscope.batches.export import RowSelection, export
from maskscope.batches.results import SPEC_SUFFIX, BatchFiles, BatchResults
from maskscope.batches.spec import BatchSpec
from maskscope.batches.tables import TableLayout
from maskscope.batches.writing import locked
from maskscope.documents.files import matching, replacing, storage_error
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.shortening import slug
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread
from maskscope_ui.widgets.latest_task import LatestTask

ROWS_FILE = "rows.jsonl"


class BatchController(QObject):
    """Runs batches. Each is saved automatically in its own folder under the data folder.

    `replaced` is emitted when `results` becomes another object, and `advanced` whenever the results
    or the running state change.
    """

    replaced = Signal()
    advanced = Signal()
    activity_changed = Signal(object)  # what the current row is waiting for, or ""
    noticed = Signal(object)  # a message, which `Signal(str)` would make untranslatable
    failed = Signal(MaskscopeError)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.progress: BatchProgress | None = None
        self._folder = (session.home / "batches").resolve()
        self._running = LatestTask(self)
        self._opening = LatestTask(self)
        self._exporting = LatestTask(self)

    @property
    def results(self) -> BatchResults | None:
        return self.progress.results if self.progress else None

    @property
    def running(self) -> bool:
        return self._running.busy

    @property
    def exporting(self) -> bool:
        return self._exporting.busy

    @property
    def unfinished(self) -> bool:
        return self.results is not None and len(self.results) < self.results.summary.total

    @property
    def is_in_data_folder(self) -> bool:
        return self.results is not None and self.results.files.rows.parent.parent == self._folder

    def earlier(self) -> list[Path]:
        """The results files of the batches started from the window, newest first."""
        jobs = matching(self._folder, f"*/{ROWS_FILE}{SPEC_SUFFIX}")
        return sorted((job.with_name(ROWS_FILE) for job in jobs), reverse=True)

    def previous(self) -> Path | None:
        """The newest batch of the same inputs, other than the displayed one."""
        if self.results is None:
            return None
        others = (path for path in self.earlier() if path != self.results.files.rows)
        return _first_with_inputs_of(self.results.spec, others)

    def start(self, job: BatchSpec, limit: int | None = None) -> None:
        """Runs all rows, or the first `limit`. An earlier review of these inputs still applies."""
        stem = f"{datetime.now():%Y%m%d-%H%M%S}-{slug(job.title, 4)}".rstrip("-")
        while self._folder / stem in matching(self._folder, "*"):
            stem += "+"
        files = BatchFiles(self._folder / stem / ROWS_FILE)
        if reviewed := self._last_reviewed(job):
            with replacing(files.corrections) as temporary:
                shutil.copyfile(BatchFiles(reviewed).corrections, temporary)
        self._run(job, files.rows, RetryPolicy(), limit)

    def resume(self, job: BatchSpec, policy: RetryPolicy) -> None:
        if self.results is not None:
            self._run(job, self.results.files.rows, policy)

    def stop(self) -> None:
        if self.running:
            self._running.cancel()
            self._ended()

    def close(self) -> None:
        self._running.cancel()
        self._opening.cancel()

    def put_away(self) -> None:
        """Stops showing the batch, unless it is running. It stays among the `earlier` ones."""
        if not self.running:
            self._opening.cancel()
            self._show(None)

    def open(self, path: Path) -> None:
        """Opens a batch, given its results file or the settings file beside it."""
        self.stop()
        files = BatchFiles(path.with_name(path.name.removesuffix(SPEC_SUFFIX)).resolve())
        reading = in_thread(partial(BatchResults, files))
        self._opening.start(
            reading, lambda found: self._show(BatchProgress(found)), self.failed.emit
        )

    def export(
        self, path: Path, selection: RowSelection, layout: TableLayout | None = None
    ) -> None:
        if self.results is not None:
            writing = in_thread(partial(export, self.results.files, path, selection, layout))
            self._exporting.start(
                writing, lambda done: self._exported(done.message), self._export_failed
            )
            self.advanced.emit()

    def delete(self) -> None:
        if self.results is None or not self.is_in_data_folder:
            return
        files = self.results.files
        try:
            with locked(files):  # another window may be running it
                files.spec.unlink()
        except OSError as error:
            self.failed.emit(storage_error(files.spec, error))
        except MaskscopeError as error:
            self.failed.emit(error)
        else:
            self._show(None)
            shutil.rmtree(files.rows.parent, ignore_errors=True)

    def _last_reviewed(self, job: BatchSpec) -> Path | None:
        """The displayed batch or else the newest, if it has corrections for the same inputs."""
        shown = [] if self.results is None else [self.results.files.rows]
        paths = (
            path for path in (*shown, *self.earlier()) if BatchFiles(path).corrections.is_file()
        )
        return _first_with_inputs_of(job, paths) if job.source else None

    def _run(
        self, job: BatchSpec, out: Path, policy: RetryPolicy, limit: int | None = None
    ) -> None:
        if not self.running:
            self._opening.cancel()
            batch = Batch(self.session, job, out, policy, self._on_event, limit=limit)
            self._running.start(batch.run(), lambda _: self._ended(), self._ended)
            self.advanced.emit()

    def _on_event(self, event: Event | BatchProgress) -> None:
        if not isValid(self):
            raise asyncio.CancelledError
        match event:
            case BatchProgress():
                self._show(event)
            case Notice(message):
                self.noticed.emit(message)
            case _:
                self.activity_changed.emit(event.message if isinstance(event, Progress) else "")

    def _show(self, progress: BatchProgress | None) -> None:
        before, self.progress = self.results, progress
        if self.results is not before:
            self.replaced.emit()
        self.advanced.emit()

    def _ended(self, error: MaskscopeError | None = None) -> None:
        self.activity_changed.emit("")
        self._show(None if self.results is None else BatchProgress(self.results))
        if error:
            self.failed.emit(error)

    def _exported(self, message: str) -> None:
        self.noticed.emit(message)
        self.advanced.emit()

    def _export_failed(self, error: MaskscopeError) -> None:
        self.failed.emit(error)
        self.advanced.emit()


def _first_with_inputs_of(job: BatchSpec, paths: Iterable[Path]) -> Path | None:
    for path in paths:
        with suppress(MaskscopeError):  # a damaged batch must not get in the way of another
            source = BatchFiles(path).load_spec().source
            if source and job.source and source.path == job.source.path:
                return path
    return None
