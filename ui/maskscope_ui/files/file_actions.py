"""The New, Open and Save commands. None discards unsaved edits without asking."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from maskscope.documents.presets import FIRST, PRESETS, SUFFIX, Preset, bundled_presets, is_bundled
from maskscope.domain.errors import MaskscopeError, StorageError
from maskscope.domain.request import Task, new_task
from maskscope.domain.shortening import slug
from maskscope.domain.trace import Trace
from maskscope.session.documents import ConstraintFile, read_document
from maskscope_ui.files.disk_watch import DiskWatch
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.banner import Banner, BannerAction
from maskscope_ui.widgets.dialogs import ask, ask_open_path, ask_save_path

Then = Callable[[], object]


class FileActions(QObject):
    """`used` is emitted for each file opened or saved, except the bundled presets.

    `task_replaced` is emitted when another task is loaded, then `preset_opened` if it is a preset
    and not the task of a run, and then `created` if it is a new, empty one.
    """

    task_replaced = Signal()
    preset_opened = Signal()
    created = Signal()
    samples_wanted = Signal()
    trace_opened = Signal(Trace)
    used = Signal(Path)
    saved = Signal(Path)

    def __init__(
        self, workspace: Workspace, checker: Checker, banner: Banner, window: QWidget
    ) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._checker = checker
        self._banner = banner
        self._window = window
        self._disk = DiskWatch(workspace, banner, self)
        self._disk.save_requested.connect(self.save)
        self._disk.save_as_requested.connect(self.save_as)
        self._disk.undo_requested.connect(self.confirm_discard)

    def new(self) -> None:
        self._replace(Preset(task=new_task()), None, self.preset_opened, self.created)

    def new_for_samples(self) -> None:
        self._replace(
            Preset(task=new_task()), None, self.preset_opened, self.created, self.samples_wanted
        )

    def open_example(self) -> None:
        path = bundled_presets()[FIRST]
        self._workspace.load(PRESETS.load(path), path)

    def choose_and_open(self) -> None:
        filters = self.tr("Presets, traces and constraints (*)")
        ask_open_path(self._window, self.tr("Open"), filters, self.open)

    def open(self, path: Path) -> None:
        """Opens a preset, a trace or a constraint, depending on the file's contents."""
        path = path.resolve()
        try:
            match read_document(path):
                case ConstraintFile() as file:
                    self._open_constraint(file, path)
                case Trace() as trace:
                    self._open_trace(trace)
                case preset:
                    self._replace(preset, path, self.preset_opened)
        except MaskscopeError as error:
            self._banner.show_error(error)
            return
        if not is_bundled(path):
            self.used.emit(path)

    def restore(self, task: Task, title: str) -> None:
        """Loads the task of an earlier run."""
        if task != self._workspace.task:
            self._replace(Preset(title=title, task=task), None)

    def save(self, then: Then | None = None) -> None:
        path = self._workspace.path
        if path is None or is_bundled(path):
            self.save_as(then)
        else:
            self._checker.when_ready(partial(self._write_unless_changed, path, then))

    def save_as(self, then: Then | None = None) -> None:
        path = self._workspace.path
        if path is None or is_bundled(path):
            path = Path((slug(self._workspace.title) or "untitled") + SUFFIX)
        elif self._disk.would_overwrite(path):
            path = path.with_name(f"{path.name.removesuffix(SUFFIX)}-mine{SUFFIX}")
        filters = self.tr("Presets (*{})").format(SUFFIX)
        write = partial(self._write_when_ready, then=then)
        ask_save_path(self._window, self.tr("Save the preset"), filters, str(path), write)

    def confirm_discard(self, then: Then) -> None:
        """Calls `then`, after asking whether to save or discard any unsaved edits."""
        self._checker.task_needed.emit()
        if not self._workspace.modified:
            then()
            return
        question = self.tr("Save the changes to “{}”?").format(self._workspace.caption)
        answers: list[BannerAction] = [
            (self.tr("Save"), partial(self.save, then)),
            (self.tr("Discard"), then),
        ]
        ask(self._window, question, self.tr("The changes are lost if you discard them."), answers)

    def _replace(self, preset: Preset, path: Path | None, *signals: SignalInstance) -> None:
        def load() -> None:
            self._workspace.load(preset, path)
            for signal in (self.task_replaced, *signals):
                signal.emit()

        self.confirm_discard(load)

    def _open_constraint(self, file: ConstraintFile, path: Path) -> None:
        """Replaces only the constraint, and keeps the prompt and the settings."""

        def load() -> None:
            spec = self._workspace.spec.replace(source=file.text, files=(), root="", derived=None)
            task = self._workspace.task.replace(constraint=spec)
            self._workspace.load(Preset(title=path.name, task=task), folder=path.parent)
            self._checker.detect_and_check(path.name)
            for note in file.notes:
                self._banner.show_message(note, "warning")

        self.confirm_discard(load)

    def _open_trace(self, trace: Trace) -> None:
        restore = partial(self.restore, trace.request.task, trace.title)
        if not self._workspace.modified:
            restore()
        elif trace.request.task != self._workspace.task:
            message = self.tr(
                "The trace is open, but its task was not loaded because you have unsaved edits."
            )
            self._banner.show_message(message, actions=[(self.tr("Load its task"), restore)])
        self.trace_opened.emit(trace)

    def _write_unless_changed(self, path: Path, then: Then | None) -> None:
        if not self._disk.would_overwrite(path):
            self._write(path, then)
            return
        question = self.tr("{} has changed since it was opened here.").format(path.name)
        answers = [
            (self.tr("Save as…"), partial(self.save_as, then)),
            (self.tr("Overwrite"), partial(self._write, path, then)),
        ]
        ask(self._window, question, self.tr("Overwriting loses those changes."), answers)

    def _write_when_ready(self, path: Path, then: Then | None) -> None:
        self._checker.when_ready(partial(self._write, path.resolve(), then))

    def _write(self, path: Path, then: Then | None) -> None:
        preset = self._workspace.preset
        if path != self._workspace.path:
            preset = preset.replace(title=path.name.removesuffix(SUFFIX))
        if is_bundled(path):
            message = self.tr("That folder holds the bundled presets, which are read-only.")
            self._banner.show_error(StorageError(message, self.tr("Choose another folder.")))
            return
        try:
            PRESETS.save(path, preset)
        except StorageError as error:
            self._banner.show_error(error, [(self.tr("Save as…"), partial(self.save_as, then))])
            return
        self._workspace.mark_saved(preset, path)
        self.used.emit(path)
        self.saved.emit(path)
        if then:
            then()
