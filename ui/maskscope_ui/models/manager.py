"""The dialog that lists, downloads and removes models."""

from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.request import Weights
from maskscope.models.acquire import DownloadSizeClient, install
from maskscope.models.calls import Download
from maskscope.models.catalogue import ENTRIES, CatalogueEntry
from maskscope.models.errors import ConverterNeededError
from maskscope.models.folders import size_text
from maskscope.models.names import Repository
from maskscope.models.store import ALL_WEIGHTS, InstalledModel, ModelStore
from maskscope.workers.threads import in_thread
from maskscope_ui.language.translation import localised
from maskscope_ui.models.download_progress import DownloadProgress
from maskscope_ui.models.rows import ModelRow
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog, ask, ask_folder, ask_open_path
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import clear, column, holder, row, scrolled
from maskscope_ui.widgets.panel import Panel


class ModelManager(Dialog):
    """Show it with `open()`. Closing it cancels any download or conversion."""

    chosen = Signal(InstalledModel)
    changed = Signal()

    def __init__(self, store: ModelStore, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._store = store
        self._getting = LatestTask(self)
        self._measuring = LatestTask(self)
        self._sizing_converter = LatestTask(self)
        self._converter_bytes = 0
        self.converter_row: ModelRow | None = None
        self._downloads: dict[str, Download | MaskscopeError] = {}
        self.installed_rows: dict[InstalledModel, ModelRow] = {}
        self.catalogue_rows: dict[str, ModelRow] = {}
        self.name_field = QLineEdit()
        self.weights_box = QComboBox()
        self.banner = Banner(closable=True, inline=True)
        self.activity = DownloadProgress(self._cancel)
        self._list = column(spacing=0)
        self._another = self._another_model_panel()

        models = Panel(self.tr("Choose a model"))
        models.set_body(scrolled(column(self._list, None)))
        footer = row(self._weights_choice(), None, button(self.tr("Close"), self.reject))
        page = column(models, self._another, self.activity, self.banner, footer, margin=PADDING)
        page.setStretch(0, 1)
        self.setLayout(page)
        self.setWindowTitle(self.tr("Models"))
        self.resize_in_ems(58, 50)

    def get(self, name: str, may_install_converter: bool = False) -> None:
        """Downloads and converts a model, with the weight format selected in the dialog."""
        if self._getting.busy or not name.strip():
            return
        self.banner.hide()
        work = install(self._store, name, self._weights(), self._report, may_install_converter)
        self._getting.start(work, self._got, partial(self._failed, name))
        self.activity.show_progress(Progress(self.tr("Starting")))
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._refresh_all()
            self.name_field.setFocus()
            self._measuring.start(self._measure())

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():  # minimising the window does not cancel
            self._measuring.cancel()
            self._getting.cancel()
            self.banner.hide()

    def _another_model_panel(self) -> Panel:
        self.name_field.setPlaceholderText(self.tr("A Hugging Face id, modelscope:ID or a path"))
        self.name_field.setAccessibleName(self.tr("Model id or path"))
        self.name_field.returnPressed.connect(self._get_typed)
        pick_folder = partial(ask_folder, self, self.tr("Choose a model's folder"), self._picked)
        pick_gguf = partial(
            ask_open_path, self, self.tr("Choose a GGUF model"), "GGUF (*.gguf)", self._picked
        )
        controls = row(
            self.name_field,
            button(self.tr("Get"), self._get_typed, "primary"),
            button(self.tr("Folder…"), pick_folder),
            button(self.tr("GGUF file…"), pick_gguf),
            margin=PADDING,
        )
        panel = Panel(self.tr("Any other model"))
        panel.set_body(holder(controls))
        return panel

    def _weights_choice(self) -> QWidget:
        texts = {
            "int8": self.tr("int8: closest to the original"),
            "int4": self.tr("int4: smaller, less exact"),
            "int4-npu": self.tr("int4 for the NPU"),
        }
        self.weights_box.addItems([texts[weights] for weights in ALL_WEIGHTS])
        self.weights_box.currentIndexChanged.connect(self._refresh)
        label = plain_label(self.tr("Convert safetensors to"), "muted")
        self.weights_box.setAccessibleName(label.text())
        return holder(row(label, self.weights_box))

    def _weights(self) -> Weights:
        return ALL_WEIGHTS[self.weights_box.currentIndex()]

    def _refresh_all(self) -> None:
        """Also measures the converter, which has too many files to count on this thread."""
        self._refresh()
        sizing = in_thread(self._store.converter.size_bytes)
        self._sizing_converter.start(sizing, self._show_converter)

    def _show_converter(self, size: int) -> None:
        if size != self._converter_bytes:
            self._converter_bytes = size
            self._refresh()

    def _refresh(self) -> None:
        idle = not self._getting.busy
        missing = [e for e in ENTRIES if not self._store.find(e.name, self._weights())]
        self.installed_rows = {m: self._installed_row(m) for m in self._store.installed()}
        self.catalogue_rows = {entry.name: self._catalogue_row(entry) for entry in missing}
        clear(self._list)
        self._add_section(self.tr("ON THIS COMPUTER"), list(self.installed_rows.values()), idle)
        self.converter_row = self._converter_row() if self._converter_bytes else None
        if self.converter_row:
            self._add_section(self.tr("CONVERTER"), [self.converter_row], idle)
        self._add_section(self.tr("TO DOWNLOAD"), list(self.catalogue_rows.values()), idle)
        self._show_sizes()
        self._another.setEnabled(idle)
        self.weights_box.setEnabled(idle)
        self.activity.setVisible(not idle)

    def _add_section(self, title: str, rows: list[ModelRow], enabled: bool) -> None:
        if rows:
            heading = plain_label(title, "section")
            heading.setContentsMargins(PADDING, PADDING, PADDING, GAP // 2)
            heading.setIndent(0)
            self._list.addWidget(heading)
        for model_row in rows:
            self._list.addWidget(model_row, alignment=Qt.AlignmentFlag.AlignTop)
            for action in model_row.buttons.values():
                action.setEnabled(enabled)

    def _installed_row(self, model: InstalledModel) -> ModelRow:
        removal = self.tr("Forget") if model.external else self.tr("Remove")
        actions = [
            (removal, partial(self._confirm_removal, model, removal)),
            (self.tr("Use"), partial(self._use, model)),
        ]
        made = ModelRow(model.title, model.name, model.suits_npu, actions)
        made.show_size(size_text(model.size_bytes))
        return made

    def _converter_row(self) -> ModelRow:
        detail = self.tr("Converts safetensors for OpenVINO. Installed models run without it.")
        actions = [(self.tr("Remove"), self._confirm_converter_removal)]
        made = ModelRow(self.tr("Model converter"), detail, False, actions)
        made.show_size(size_text(self._converter_bytes))
        return made

    def _catalogue_row(self, entry: CatalogueEntry) -> ModelRow:
        actions = [(self.tr("Get"), partial(self.get, entry.name))]
        return ModelRow(entry.title, localised(entry.note), entry.suits_npu, actions, entry.name)

    async def _measure(self) -> None:
        with closing(DownloadSizeClient()) as client:
            for name in list(self.catalogue_rows):
                try:
                    self._downloads[name] = await client.measure(Repository(name))
                except MaskscopeError as error:
                    self._downloads[name] = error
                self._show_sizes()

    def _show_sizes(self) -> None:
        for name, model_row in self.catalogue_rows.items():
            match self._downloads.get(name):
                case Download(size_bytes=size, converts=True):
                    model_row.show_size(self.tr("{}, then converted").format(size_text(size)))
                case Download(size_bytes=size):
                    model_row.show_size(size_text(size))
                case MaskscopeError() as error:
                    model_row.show_size(self.tr("unavailable"), str(error))

    def _get_typed(self) -> None:
        self.get(self.name_field.text())

    def _picked(self, path: Path) -> None:
        self.name_field.setText(str(path))
        self._get_typed()

    def _report(self, event: Event) -> None:
        match event:
            case Progress():
                self.activity.show_progress(event)
            case Notice(message):
                self.banner.show_message(message)

    def _got(self, model: InstalledModel) -> None:
        self.name_field.clear()
        self._refresh_all()
        use = (self.tr("Use it"), partial(self._use, model))
        self.banner.show_message(self.tr("{} is ready.").format(model.title), actions=[use])
        self.changed.emit()

    def _failed(self, name: str, error: MaskscopeError) -> None:
        self._refresh_all()
        if isinstance(error, ConverterNeededError):
            answers = [(self.tr("Download"), partial(self.get, name, True))]
            ask(self, self.tr("Download the converter?"), str(error), answers)
        else:
            self.banner.show_error(error)

    def _cancel(self) -> None:
        self._getting.cancel()
        self._refresh_all()
        self.banner.show_message(self.tr("Cancelled. If you try again, the download resumes."))

    def _use(self, model: InstalledModel) -> None:
        self.chosen.emit(model)
        self.accept()

    def _confirm_removal(self, model: InstalledModel, verb: str) -> None:
        if model.external:
            question = self.tr("Forget {}?")
            detail = self.tr("It is removed from this list. Your files are not deleted.")
        else:
            question = self.tr("Remove {}?")
            detail = self.tr("This deletes Maskscope's copy ({}). You can get it again later.")
        answers = [(verb, partial(self._remove, model))]
        ask(self, question.format(model.title), detail.format(size_text(model.size_bytes)), answers)

    def _confirm_converter_removal(self) -> None:
        detail = self.tr("This frees {}. It is downloaded again when a model needs it.")
        answers = [(self.tr("Remove"), self._remove_converter)]
        size = size_text(self._converter_bytes)
        ask(self, self.tr("Remove the converter?"), detail.format(size), answers)

    def _remove_converter(self) -> None:
        self.banner.hide()
        removal = in_thread(self._store.converter.remove)
        self._getting.start(removal, lambda _: self._refresh_all(), partial(self._failed, ""))
        self._refresh()
        self.activity.hide()  # a removal cannot be cancelled

    def _remove(self, model: InstalledModel) -> None:
        self.banner.hide()
        try:
            self._store.remove(model.name, model.weights)
        except MaskscopeError as error:
            self.banner.show_error(error)
        self._refresh()
        self.changed.emit()
