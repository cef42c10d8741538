"""The dialog that fine-tunes a model on the task's examples."""

from collections.abc import Callable
from itertools import count

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.messages import sentences
from maskscope.domain.request import Task
from maskscope.finetuning.calls import TrainingStep
from maskscope.finetuning.plan import TuningPlan, plan_tuning
from maskscope.finetuning.result import TunedModel
from maskscope.finetuning.tuner import FineTuner
from maskscope.models.catalogue import FALLBACK
from maskscope.session.session import Session
from maskscope_ui.models.download_progress import DownloadProgress
from maskscope_ui.models.loss_curve import LossCurve
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.dialogs import Dialog, ask
from maskscope_ui.widgets.forms import form
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.panel import Panel

_TYPING_MS = 600


class FineTuneDialog(Dialog):
    """Shows the plan before it starts. `on_use` gets the tuned model's name and its task."""

    def __init__(
        self,
        session: Session,
        task: Task,
        on_use: Callable[[str, Task], object],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._session, self._store, self._task = session, session.runner.store, task
        self._on_use = on_use
        self._planning, self._tuning = LatestTask(self), LatestTask(self)
        self._plan: TuningPlan | None = None
        self.tuned: TunedModel | None = None
        self.base = QComboBox(editable=True)
        converted = (model.name for model in self._store.installed() if model.weights)
        self.base.addItems(list(dict.fromkeys([FALLBACK, *converted])))
        names = (f"tuned-{number}" for number in count(1))
        self.name = QLineEdit(next(name for name in names if not self._store.find(name)))
        self.summary = MessageLabel()
        self.curve = LossCurve()
        self.activity = DownloadProgress(self._cancel)
        self.banner = Banner()
        self.start_button = button(self.tr("Start"), self._start, "primary")
        self.use_button = button(self.tr("Use this model"), self._use, "primary")
        self.remove_button = button(self.tr("Remove this model"), self._remove)
        self._typing = debounce(self, self._make_plan, _TYPING_MS)
        self.base.currentTextChanged.connect(self._on_edit)
        self.name.textChanged.connect(self._on_edit)
        self._lay_out()
        self._make_plan()

    def reject(self) -> None:
        if self._tuning.busy:
            stop = self.tr("Stop fine-tuning"), lambda: self.done(0)
            ask(self, self.tr("Stop fine-tuning?"), self.tr("Nothing will be installed."), [stop])
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._typing.stop()
        self._planning.cancel()
        self._tuning.cancel()
        super().done(result)

    def _lay_out(self) -> None:
        chart = Panel(self.tr("Training loss"))
        chart.set_body(self.curve)
        about = self.tr(
            "Trains a copy of a small model on your examples, on this computer. The examples are "
            "not sent anywhere."
        )
        fields = form((self.tr("Base model"), self.base), (self.tr("New name"), self.name))
        fields.setContentsMargins(0, 0, 0, 0)
        close = button(self.tr("Close"), self.reject)
        footer = row(self.remove_button, None, close, self.start_button, self.use_button)
        top = MessageLabel(about, "muted"), fields, self.summary
        page = column(*top, chart, self.activity, self.banner, footer, margin=PADDING)
        page.setStretch(len(top), 1)
        self.setLayout(page)
        self.setWindowTitle(self.tr("Fine-tune"))
        self.resize_in_ems(50, 38)

    def _refresh(self) -> None:
        is_open = not (self._tuning.busy or self.tuned)
        self.base.setEnabled(is_open)
        self.name.setEnabled(is_open)
        self.start_button.setEnabled(is_open and self._plan is not None)
        self.start_button.setVisible(not self.tuned)
        self.use_button.setVisible(bool(self.tuned))
        self.remove_button.setVisible(bool(self.tuned))
        self.activity.setVisible(self._tuning.busy)

    def _on_edit(self) -> None:
        self._plan = None
        self._planning.cancel()
        self._typing.start()
        self._refresh()

    def _make_plan(self) -> None:
        # The weight format of the model in use may not suit the base, or the device.
        model = self._session.options.model.replace(name=self.base.currentText(), weights=None)
        request = self._session.request(self._task, model=model, engine="traced")
        planning = plan_tuning(self._store, request, self.name.text().strip())
        self._planning.start(planning, self._show_plan, self._refused)
        self.summary.set_message(self.tr("Estimating the download, the memory and the time…"))
        self.banner.hide()
        self._refresh()

    def _show_plan(self, plan: TuningPlan) -> None:
        self._plan = plan
        self.summary.set_message(plan.summary)
        if plan.notes:
            self.banner.show_message(sentences(*plan.notes), "warning")
        self._refresh()

    def _refused(self, error: MaskscopeError) -> None:
        self.summary.set_message("")
        self.banner.show_error(error, [(self.tr("Try again"), self._make_plan)])

    def _start(self) -> None:
        assert self._plan
        tuner = FineTuner(self._store, self._plan, self._on_event)
        self._tuning.start(tuner.run(), self._show_result, self._failed)
        self.curve.clear()
        self.banner.hide()
        self.activity.show_progress(Progress(self.tr("Starting")))
        self._refresh()

    def _on_event(self, event: Event) -> None:
        if not self._tuning.busy:
            return
        if isinstance(event, TrainingStep):
            self.curve.add(event.loss, event.steps)
        if isinstance(event, Progress):
            self.activity.show_progress(event)
        elif isinstance(event, Notice):
            self.banner.show_message(event.message)

    def _cancel(self) -> None:
        self._tuning.cancel()
        self._refresh()

    def _failed(self, error: MaskscopeError) -> None:
        self.banner.show_error(error)
        self._refresh()

    def _show_result(self, tuned: TunedModel) -> None:
        self.tuned = tuned
        self.summary.set_message(tuned.summary)
        self.banner.show_message(tuned.verdict, "info" if tuned.helped else "warning")
        self._refresh()

    def _use(self) -> None:
        assert self.tuned
        self._on_use(self.tuned.name, self.tuned.task)
        self.accept()

    def _remove(self) -> None:
        assert self.tuned
        try:
            self._store.remove(self.tuned.name)
        except MaskscopeError as error:
            self.banner.show_error(error)
        else:
            self.reject()
