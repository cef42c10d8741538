"""The Improve panel: reviewed rows become examples, `optimize` runs, and the rows run again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QMenu

from maskscope.batches.review.examples import reviewed_rows, with_reviewed_rows
from maskscope.batches.review.index import ReviewState
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.messages import sentences
from maskscope.domain.request import Task
from maskscope_ui.batch.improve.examples_dialog import ExamplesDialog, Outcome
from maskscope_ui.batch.improve.optimization_view import OptimizationView
from maskscope_ui.batch.improve.optimizing import OptimizeController
from maskscope_ui.batch.improve.task_edits import TaskEdits
from maskscope_ui.batch.page import BatchPage
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button, menu_button
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import FlowLayout, column, scrolled
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.progress_bar import ProgressBar
from maskscope_ui.widgets.stepped_task import SteppedTask
from maskscope_ui.widgets.text_edit import TextEdit

_MINUTES = (1, 5, 15)


class ImprovePanel(Panel):
    """`methods` holds a button for each way to improve the task."""

    # The task with the reviewed rows among its examples
    fine_tuning_requested = Signal(object)

    def __init__(self, page: BatchPage, workspace: Workspace, constraint_editor: TextEdit) -> None:
        super().__init__()
        self.set_title(self.tr("Improve"))
        self.setAccessibleName(self.tr("Improve"))
        self._page, self._batches, self._workspace = page, page.batches, workspace
        self._browser = page.table.browser
        self._news = ""
        self._collecting, self._reading = SteppedTask(self), LatestTask(self)
        self.edits = TaskEdits(workspace, constraint_editor)
        self.optimizer = OptimizeController(self)
        self.status = MessageLabel(role="muted")
        self.report = OptimizationView()
        self._bar = ProgressBar(self.tr("Progress of Optimize"))
        self.undo = button(self.tr("Undo"), self.edits.undo, "flat")
        self.examples = button("", self.edit_examples, "flat")
        self.use_reviewed = button(self.tr("Use as examples"), self._add_examples)
        self.use_reviewed.setToolTip(self.tr("Add the reviewed rows to the task's examples"))
        self.optimize_menu = QMenu(self)
        for minutes in _MINUTES:
            title = self.tr("For up to {} min").format(minutes)
            self.optimize_menu.addAction(title, partial(self.optimize, minutes))
        self.optimize_button = menu_button(self.tr("Optimize"), self.optimize_menu)
        self.optimize_button.setToolTip(
            self.tr("Find the settings that do best on the examples and the reviewed rows")
        )
        self.fine_tune_button = button(self.tr("Fine-tune…"), self._fine_tune)
        self.fine_tune_button.setToolTip(
            self.tr("Train a small model on the task's examples and the reviewed rows")
        )
        self.stop = button(self.tr("■ Stop"), self.optimizer.stop)
        self.apply = button(self.tr("Apply"), self._apply, "primary")
        self.discard = button(self.tr("Discard"), self.optimizer.discard)
        self.run_again = button(self.tr("Run again"), self._run_again, "primary")
        self.run_again.setToolTip(
            self.tr("Run this batch's inputs with the task as it is now. Reviewed values are kept")
        )
        self.methods = FlowLayout(GAP // 2)
        self._lay_out()
        self._connect()
        self._refresh()

    def focused_history(self) -> TaskEdits | None:
        focused = QApplication.focusWidget()
        return self.edits if focused is not None and self.isAncestorOf(focused) else None

    def edit_examples(self) -> None:
        task = self._workspace.task
        ExamplesDialog(self._batches.session, task, partial(self._set_examples, task), self).open()

    def optimize(self, minutes: float) -> None:
        def start(rows: list[dict[str, str]]) -> None:
            self.optimizer.start(self._batches.session, self._workspace.task, rows, minutes)

        if self._page.buttons.has_model():
            self._news = ""
            self._with_reviewed_rows(start)

    def _lay_out(self) -> None:
        methods = self.use_reviewed, self.optimize_button, self.fine_tune_button
        for control in (self.apply, self.discard, *methods, self.stop, self.run_again):
            self.methods.addWidget(control)
        text = column(self._bar, self.status, self.report, None, spacing=GAP // 2)
        text.setContentsMargins(PADDING, GAP, PADDING, 0)
        self.set_body(scrolled(text))
        self.body.setMinimumHeight(1)
        footer = column(self.methods)
        footer.setContentsMargins(PADDING, GAP // 2, GAP, GAP)
        self.add_footer(footer)
        self.add_trailing(self.undo)
        self.add_trailing(self.examples)

    def _connect(self) -> None:
        workspace, optimizer = self._workspace, self.optimizer
        self.edits.changed.connect(self._drop_news)
        sources = workspace.changed, self.edits.changed, optimizer.changed, self._browser.indexed
        for signal in (*sources, self._batches.advanced):
            signal.connect(self._refresh)
        workspace.loaded.connect(self._start_over)
        optimizer.noticed.connect(self._page.banner.show_message)
        optimizer.failed.connect(self._show_error)
        self._collecting.failed.connect(self._show_error)

    def _refresh(self) -> None:
        index, results, task = self._browser.index, self._batches.results, self._workspace.task
        reviewed = 0 if index is None else index.counts[ReviewState.REVIEWED]
        optimizing, result = self.optimizer.running, self.optimizer.result
        is_idle = not (optimizing or self._batches.running)
        has_inputs = results is not None and results.spec.source is not None
        self.examples.setText(self.tr("Examples ({})…").format(len(task.examples)))
        self.undo.setVisible(self.edits.can_undo)
        self.use_reviewed.setEnabled(bool(reviewed) and has_inputs)
        self.use_reviewed.setVisible(not optimizing and result is None)
        self.optimize_button.setEnabled(is_idle and bool(reviewed or task.examples))
        self.optimize_button.setVisible(not optimizing)
        self.fine_tune_button.setEnabled(self.optimize_button.isEnabled())
        self.fine_tune_button.setVisible(not optimizing and result is None)
        self.stop.setVisible(optimizing)
        for control in (self.apply, self.discard):
            control.setVisible(not optimizing and result is not None)
        is_edited = self.edits.can_undo and results is not None and results.spec.tasks[0] != task
        self.run_again.setVisible(is_idle and has_inputs and is_edited and not result)
        self._bar.setVisible(optimizing)
        self._bar.show_fraction(self.optimizer.progress.fraction if optimizing else 0)
        self.report.show_result(result)
        advice = self.tr("Review some rows. They can then teach the model, as examples.")
        if reviewed:
            advice = self.tr("Reviewed rows: {:,}. As examples, they teach the model.").format(
                reviewed
            )
        self.status.set_message(
            self.optimizer.progress.message if optimizing else self._news or advice
        )
        self.status.setVisible(optimizing or result is None or bool(self._news))

    def _with_reviewed_rows(self, then: Callable[[list[dict[str, str]]], object]) -> None:
        index = self._browser.index
        if index is None or index.results.spec.source is None:
            then([])
        else:
            self._collecting.start(reviewed_rows(index), then)

    def _add_examples(self) -> None:
        def read(rows: list[dict[str, str]]) -> None:
            task = self._workspace.task
            reading = with_reviewed_rows(self._batches.session, task, rows)
            self._reading.start(reading, partial(self._set_examples, task), self._show_error)

        self._with_reviewed_rows(read)

    def _fine_tune(self) -> None:
        def request(outcome: Outcome) -> None:
            self.fine_tuning_requested.emit(outcome[0])

        def read(rows: list[dict[str, str]]) -> None:
            task = self._workspace.task
            if rows:
                reading = with_reviewed_rows(self._batches.session, task, rows)
                self._reading.start(reading, request, self._show_error)
            else:
                request((task, ()))

        self._with_reviewed_rows(read)

    def _set_examples(self, before: Task, outcome: Outcome) -> None:
        task, notes = outcome
        self.optimizer.discard()
        self.edits.apply(before, task)
        self._news = self.tr("Examples in the task: {:,}.").format(len(task.examples))
        if notes:
            self._page.banner.show_message(sentences(*notes))
        self._refresh()

    def _apply(self) -> None:
        before, result = self.optimizer.before, self.optimizer.result
        if result and not self.edits.fits(before, result.task):
            self._news = self.tr("The constraint has been edited since, so optimize again.")
        elif result:
            self.edits.apply(before, result.task)
            self._news = self.tr("Applied. Run the rows again to see the effect.")
            self.undo.setFocus()  # so that Ctrl+Z undoes all of it
        self.optimizer.discard()

    def _drop_news(self) -> None:
        self._news = ""

    def _run_again(self) -> None:
        if self._batches.results is not None:
            self._news = ""
            self._page.buttons.begin(source=self._batches.results.spec.source)

    def _start_over(self) -> None:
        self._news = ""
        self._collecting.cancel()
        self._reading.cancel()
        self.optimizer.discard()

    def _show_error(self, error: MaskscopeError) -> None:
        self._page.banner.show_error(error)
