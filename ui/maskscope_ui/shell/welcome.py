"""The card that offers a model while there is none."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from maskscope.documents.locations import bundled
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.models.acquire import ModelSuggestion, install, suggest_model
from maskscope.models.folders import size_text
from maskscope.models.store import InstalledModel
from maskscope_ui.language.translation import localised
from maskscope_ui.models.download_progress import DownloadProgress
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.theme import PADDING, current_theme
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import MessageLabel, plain_label
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder, row, scrolled

_ICON_SIZE = 32
_WIDEST = 36  # in font sizes


class WelcomeCard(QWidget):
    """Uses the network only after `find_model`. Emits `ready` once its model is selected."""

    ready = Signal()
    noticed = Signal(object)  # a message, which `Signal(str)` would make untranslatable

    def __init__(self, models: ModelPicker, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()
        self.offer: ModelSuggestion | None = None
        self._models = models
        self._work = LatestTask(self)
        self._searched_device = ""
        self.detail = MessageLabel(role="muted")
        self.banner = Banner()
        self.activity = DownloadProgress(self._cancel)
        self.get_button = button("", self.accept, "primary")
        self._buttons = holder(
            row(self.get_button, button(self.tr("Choose another…"), models.manage), None)
        )
        self.setLayout(column(scrolled(column(None, row(self._content()), None, margin=PADDING))))
        self._show_offer()
        models.changed.connect(self._follow_device)

    def find_model(self) -> None:
        """Asks the hub which model is available, and how large it is."""
        self._searched_device = self._models.choice.device
        self._work.start(suggest_model(self._models.store, self._searched_device), self._offered)
        self.banner.hide()
        self.detail.set_message(self.tr("Looking up a model and its size…"))
        self.get_button.setEnabled(False)

    def accept(self) -> None:
        if self._work.busy:
            return
        if self.offer is None:
            self.find_model()
            return
        work = install(self._models.store, self.offer.name, self.offer.weights, self._on_event)
        self._work.start(work, self._got, self._failed)
        self._buttons.hide()
        self.activity.show_progress(Progress(self.tr("Starting")))
        self.activity.show()

    def stop(self) -> None:
        self._work.cancel()
        self._show_offer()

    def _content(self) -> QWidget:
        icon = plain_label()
        icon.setPixmap(QIcon(str(bundled("assets") / "icon.svg")).pixmap(_ICON_SIZE))
        title = plain_label(self.tr("See what the mask does"), "figure")
        pitch = MessageLabel(
            self.tr(
                "Run the constraint on a model to watch each token being chosen or masked. "
                "The model runs on this computer. The editor and its checks work without one."
            )
        )
        heading = row(icon, title, None, spacing=PADDING)
        parts = (heading, pitch, self.detail, self.banner, self._buttons, self.activity)
        content = holder(column(*parts, spacing=PADDING))
        content.setMaximumWidth(current_theme().scaled(_WIDEST))
        self.detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return content

    def _follow_device(self) -> None:
        """Searches again when the device changes, because the NPU needs a different model."""
        moved = self._searched_device not in ("", self._models.choice.device)
        if moved and self._models.needs_model and self.activity.isHidden():
            self.find_model()

    def _offered(self, offered: ModelSuggestion) -> None:
        self.offer = offered
        self._show_offer()
        if offered.download_bytes is None:
            self.banner.show_message(offered.reason, "warning")
        elif offered.reason:
            message = self.tr(
                "The default model is unavailable, so a fallback model is offered. {}"
            )
            self.banner.show_message(message.format(localised(offered.reason)))

    def _show_offer(self) -> None:
        self.activity.hide()
        self._buttons.show()
        self.get_button.setEnabled(True)
        if self.offer is None:
            self.detail.set_message(self.tr("No model is ready yet."))
            self.get_button.setText(self.tr("Find a model"))
            return
        size = self.offer.download_bytes
        if size == 0:
            self.detail.set_message(self.tr("is on this computer."), self.offer.title)
            self.get_button.setText(self.tr("Use it and run"))
            return
        if size is None:
            detail = self.tr("has to be downloaded. Its size could not be looked up.")
        elif self.offer.converter_bytes:
            detail = self.tr(
                "is a download of {}. It is converted once for OpenVINO, by a converter that is "
                "another download of about {}."
            )
        elif self.offer.converts:
            detail = self.tr("is a download of {}, converted once for OpenVINO.")
        else:
            detail = self.tr("is a download of {}.")
        sizes = size_text(size or 0), size_text(self.offer.converter_bytes)
        self.detail.set_message(detail.format(*sizes), self.offer.title)
        self.get_button.setText(self.tr("Download and run"))

    def _on_event(self, event: Event) -> None:
        match event:
            case Progress():
                self.activity.show_progress(event)
            case Notice(message):
                self.noticed.emit(message)

    def _got(self, model: InstalledModel) -> None:
        self.offer = None
        self.banner.hide()
        self._models.use(model)
        self.ready.emit()

    def _failed(self, error: MaskscopeError) -> None:
        self._show_offer()
        self.banner.show_error(error)

    def _cancel(self) -> None:
        self.stop()
        self.banner.show_message(self.tr("Cancelled. If you try again, the download resumes."))
