"""The buttons that try, start, resume and stop a batch, and the checks made before it starts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from maskscope.batches.batch import RetryPolicy
from maskscope.batches.inputs import InputSource
from maskscope.domain.errors import InputError, MaskscopeError
from maskscope.domain.request import Request
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.setup.setup_bar import SetupBar
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.widgets.banner import Banner, BannerAction
from maskscope_ui.widgets.buttons import button, menu_button
from maskscope_ui.widgets.labels import restyle
from maskscope_ui.widgets.layouts import row

_SAMPLING_TEMPERATURE = 0.8
_FIRST_ROWS = (3, 10, 30, 100)


class RunButtons(QWidget):
    """`request` returns the window's current request. `banner` says why a batch cannot start."""

    def __init__(
        self,
        batches: BatchController,
        setup: SetupBar,
        checker: Checker,
        models: ModelPicker,
        request: Callable[[], Request],
        banner: Banner,
    ) -> None:
        super().__init__()
        self._batches = batches
        self._setup = setup
        self._checker = checker
        self._models = models
        self._request = request
        self._banner = banner
        self._limit: int | None = None
        self.try_row = button(self.tr("Try this row"))
        self.try_row.setToolTip(self.tr("Run the selected row, and watch its tokens (Ctrl+Enter)"))
        self.first_menu = QMenu(self)
        for count in _FIRST_ROWS:
            title = self.tr("Run the first {} rows").format(count)
            self.first_menu.addAction(title, partial(self.begin, count))
        self.first = menu_button(self.tr("First rows"), self.first_menu)
        self.start = button("", self.begin, "primary")
        self.resume = button(
            self.tr("▶ Resume"), partial(self.resume_with, RetryPolicy()), "primary"
        )
        self.resume.setToolTip(self.tr("Run the remaining rows with the batch's own settings"))
        self.stop = button(self.tr("■ Stop"), batches.stop)
        self.setLayout(row(self.try_row, self.first, self.start, self.resume, self.stop))
        batches.advanced.connect(self._refresh)
        setup.changed.connect(self._refresh)
        self._refresh()

    def resume_with(self, policy: RetryPolicy) -> None:
        """Resumes the batch with its stored settings, ignoring later edits in the window."""
        self._banner.hide()
        try:
            if self._batches.results is not None:
                self._batches.resume(self._batches.results.spec.for_resume(self._request()), policy)
        except InputError as error:
            self._banner.show_error(error)

    def begin(self, limit: int | None = None, source: InputSource | None = None) -> None:
        """Starts a new batch, which pauses after `limit` rows. `source` replaces its inputs."""
        self._limit = limit
        if source and source != self._setup.picker.source:
            self._setup.picker.use(source)
        if not self.has_model():
            return
        if self._setup.has_identical_samples:
            self._warn_of_greedy_samples()
        else:
            self._start_when_ready()

    def has_model(self) -> bool:
        """Whether there is a model or a server to run on. If not, the banner says so."""
        if self._models.needs_address:
            message = self.tr("No server is set. Enter its address in the run settings.")
            self._banner.show_message(message, "warning")
        elif self._models.needs_model:
            offer = (self.tr("Models…"), self._models.manage)
            self._banner.show_message(
                self.tr("No model is installed, and a batch needs one."), "warning", [offer]
            )
        return not (self._models.needs_address or self._models.needs_model)

    def _warn_of_greedy_samples(self) -> None:
        message = self.tr("Sampling is greedy, so all the samples of a prompt would be the same.")
        actions: list[BannerAction] = [
            (self.tr("Use temperature {}").format(_SAMPLING_TEMPERATURE), self._start_sampling),
            (self.tr("Start anyway"), self._start_when_ready),
        ]
        self._banner.show_message(message, "warning", actions)

    def _start_sampling(self) -> None:
        self._setup.sample_at(_SAMPLING_TEMPERATURE)
        self._start_when_ready()

    def _start_when_ready(self) -> None:
        self._banner.hide()
        self._checker.when_ready(self._start_now)

    def _start_now(self) -> None:
        try:
            self._batches.start(self._setup.job(self._request()), self._limit)
        except MaskscopeError as error:
            self._banner.show_error(error)

    def _refresh(self) -> None:
        running = self._batches.running
        may_resume = self._batches.unfinished and not running
        prefers_resume = may_resume and not self._setup.has_changed_since(self._batches.results)
        self.start.setText(self.tr("Start over") if prefers_resume else self.tr("▶ Run all rows"))
        restyle(self.start, "role", "" if prefers_resume else "primary")
        restyle(self.resume, "role", "primary" if prefers_resume else "")
        self.first.setVisible(not (running or prefers_resume or self._setup.has_items))
        pressed = self.focusWidget()
        had_focus = pressed is not None and pressed.hasFocus()
        self.start.setVisible(not running)
        self.resume.setVisible(may_resume)
        self.stop.setVisible(running)
        if had_focus and pressed and pressed.isHidden():  # keep the focus in these buttons
            (self.stop if running else self.resume if may_resume else self.start).setFocus()
