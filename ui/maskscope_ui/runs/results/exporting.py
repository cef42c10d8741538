"""Copies and saves outputs and traces. Exporting an invalid output needs confirmation."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from maskscope.documents import traces
from maskscope.documents.files import write_text
from maskscope.documents.history import HistoryEntry
from maskscope.domain.outcome import Finish
from maskscope.domain.shortening import slug
from maskscope.export import page
from maskscope.export.outputs import Dataset, OutputFormat, UnvalidatedError, dataset, render
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.widgets.dialogs import ask, ask_save_path


class Exporter(QObject):
    """`menu` holds the export actions for the displayed run. Dialogs open over `parent`."""

    code_requested = Signal()

    def __init__(self, controller: RunController, parent: QWidget) -> None:
        super().__init__(parent)
        self._controller = controller
        self._widget = parent
        self.menu = QMenu(self.tr("Export"), parent)
        self.code_action = self.menu.addAction(self.tr("As code…"), self.code_requested.emit)
        self.code_action.setShortcut("Ctrl+E")
        self.menu.addSeparator()
        self._output_actions = [self.menu.addAction(self.tr("Copy the output"), self.copy)] + [
            self.menu.addAction(title, partial(self.export_output, form))
            for title, form in (
                (self.tr("Output as JSON…"), OutputFormat.JSON),
                (self.tr("Output as JSONL…"), OutputFormat.JSONL),
                (self.tr("Output as text…"), OutputFormat.TEXT),
            )
        ]
        self.menu.addSeparator()
        self._trace_actions = [
            self.menu.addAction(self.tr("Save trace…"), self.save_trace),
            self.menu.addAction(self.tr("Trace as an HTML page…"), self.export_page),
        ]
        controller.view.branch_changed.connect(self._enable)
        controller.started.connect(self._enable)
        self._enable()

    def copy(self) -> None:
        def put(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._controller.noticed.emit(self.tr("Copied the output."))

        self._with_output(OutputFormat.TEXT, self.tr("Copy anyway"), put)

    def export_output(self, form: OutputFormat) -> None:
        def save(text: str) -> None:
            self._save(self.tr("Export the output"), form, lambda path: write_text(path, text))

        self._with_output(form, self.tr("Export anyway"), save)

    def save_trace(self) -> None:
        if trace := self._controller.trace:
            write = partial(traces.TRACES.save, content=trace)
            self._save(self.tr("Save the trace"), traces.SUFFIX, write)
        else:
            self._controller.noticed.emit(self.tr("There is no trace to save until you run."))

    def export_page(self) -> None:
        if trace := self._controller.trace:
            title = self.tr("Export the trace as a page")
            self._save(title, page.SUFFIX, lambda path: write_text(path, page.trace_page(trace)))

    def export_runs(self, entries: list[HistoryEntry]) -> None:
        """Exports one line of JSONL for each valid run."""
        closed = sum(entry.valid and entry.finish is Finish.CLOSED for entry in entries)
        if not closed:
            self._gather(entries, with_closed=False)
            return
        question = self.tr("Closed at the token limit: {} of these runs.").format(closed)
        detail = self.tr("They are valid, but Maskscope wrote their endings, not the model.")
        answers = (
            (self.tr("Leave them out"), partial(self._gather, entries, False)),
            (self.tr("Include them"), partial(self._gather, entries, True)),
        )
        ask(self._widget, question, detail, answers)

    def _gather(self, entries: list[HistoryEntry], with_closed: bool) -> None:
        archive = self._controller.archive
        runs = (archive.history.load(entry.id) for entry in entries)
        archive.submit(partial(dataset, runs, with_closed), self._save_dataset)

    def _save_dataset(self, found: Dataset) -> None:
        summary = self.tr("Runs written: {0}. Left out: {1} not valid, {2} closed.").format(
            found.written, found.invalid, found.closed
        )
        if found.written:
            write = partial(write_text, text=found.text)
            self._save(self.tr("Export the runs"), OutputFormat.JSONL, write, "runs", summary)
        else:
            self._controller.noticed.emit(summary)

    def _with_output(self, form: OutputFormat, anyway: str, use: Callable[[str], None]) -> None:
        outcome, request = self._controller.view.outcome, self._controller.view.request
        if outcome is None or request is None:
            return
        rendered = partial(render, outcome, request.task.constraint.kind, form)
        try:
            use(rendered())
        except UnvalidatedError as error:
            ask(self._widget, error.message, "", [(anyway, lambda: use(rendered(anyway=True)))])

    def _save(
        self, title: str, suffix: str, write: Callable[[Path], None], name: str = "", note: str = ""
    ) -> None:
        def start(path: Path) -> None:
            saved = self.tr("Saved {}.").format(path)
            done = f"{saved} {note}".strip()
            noticed = self._controller.noticed
            self._controller.archive.submit(partial(write, path), lambda _: noticed.emit(done))

        ask_save_path(self._widget, title, f"*{suffix}", (name or self._name()) + suffix, start)

    def _name(self) -> str:
        trace = self._controller.trace
        return slug(trace.title if trace else "") or "run"

    def _enable(self) -> None:
        view = self._controller.view
        for action in self._output_actions:
            action.setEnabled(view.outcome is not None)
        has_trace = view.trace is not None
        for action in self._trace_actions:
            action.setEnabled(has_trace)
