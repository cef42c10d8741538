"""The selected model, and the device or server that runs it."""

from PySide6.QtCore import QObject, Signal

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event, Progress
from maskscope.domain.model_calls import Device
from maskscope.domain.request import ModelChoice
from maskscope.domain.servers import ServerChoice
from maskscope.models.catalogue import DEFAULT, FALLBACK
from maskscope.models.store import InstalledModel
from maskscope.session.session import Session
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.widgets.latest_task import LatestTask


class ModelPicker(QObject):
    """`installed` is the selected model, or None if none is installed."""

    changed = Signal()
    progressed = Signal(Progress)
    idle = Signal()
    manager_requested = Signal()
    failed = Signal(MaskscopeError)

    def __init__(self, session: Session, settings: UserSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.store = session.runner.store
        self.devices: tuple[Device, ...] = ()
        self.installed: InstalledModel | None = None
        self.runner = session.runner
        self._settings = settings
        self._loading = LatestTask(self)
        self._listing = LatestTask(self)
        self._place = self.on_server, self.server
        self.refresh()
        settings.changed.connect(self._follow_engine)

    @property
    def on_server(self) -> bool:
        return self._settings.values.engine == "server"

    @property
    def server(self) -> ServerChoice | None:
        """The server that runs are sent to, or None for a local engine."""
        return self._settings.values.server if self.on_server else None

    @property
    def needs_address(self) -> bool:
        return self.on_server and self.server is None

    @property
    def needs_model(self) -> bool:
        return self.installed is None and not self.on_server

    @property
    def choice(self) -> ModelChoice:
        kept = self._settings.values.model or ModelChoice(name=DEFAULT)
        if self.installed is None:
            return kept
        return kept.replace(name=self.installed.name, weights=self.installed.weights)

    @property
    def lost(self) -> str:
        """The name of a model that the user chose and that can no longer be found."""
        return self.choice.name if self.needs_model and self.choice.name != DEFAULT else ""

    def warm_up(self) -> None:
        """Lists the devices and loads the model, so that the first run waits for neither."""
        if not self.on_server:
            self.find_devices()
            self._load()

    def find_devices(self) -> None:
        if not self.devices and not self._listing.busy:
            self._listing.start(self.runner.devices(), self._listed, self.failed.emit)

    def stop(self) -> None:
        self._listing.cancel()
        self._loading.cancel()

    def use(self, model: InstalledModel) -> None:
        self.adjust(name=model.name, weights=model.weights)

    def adjust(self, **fields: object) -> None:
        """Changes fields of the `ModelChoice`, and loads the model."""
        self._settings.update(model=self.choice.replace(**fields))
        self.refresh()
        self._load()

    def manage(self) -> None:
        self.manager_requested.emit()

    def _follow_engine(self) -> None:
        before, self._place = self._place, (self.on_server, self.server)
        if before != self._place:
            self.changed.emit()
        if before[0] and not self.on_server:
            self.warm_up()

    def refresh(self) -> None:
        """Finds the selected model. If the user has not chosen one, any installed model is used."""
        kept = self._settings.values.model or ModelChoice(name=DEFAULT)
        self.installed = self.store.find(kept.name, kept.weights)
        if self.installed is None and kept.name == DEFAULT:
            self.installed = self.store.find(FALLBACK) or next(iter(self.store.installed()), None)
        self.changed.emit()

    def _load(self) -> None:
        if self.installed and not self.on_server:
            self.progressed.emit(Progress(self.tr("Loading {}").format(self.installed.title)))
            loading = self.runner.load(self.choice, self._on_event)
            self._loading.start(loading, lambda _: self.idle.emit(), self._not_loaded)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Progress):
            self.progressed.emit(event)

    def _not_loaded(self, error: MaskscopeError) -> None:
        self.idle.emit()
        self.failed.emit(error)

    def _listed(self, devices: tuple[Device, ...]) -> None:
        self.devices = devices
        self.changed.emit()
