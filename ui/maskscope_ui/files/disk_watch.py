"""Detects that the open preset's file was changed or deleted by another program."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from maskscope.documents.autosave import AutosaveState
from maskscope.documents.presets import PRESETS, Preset, is_bundled
from maskscope.domain.errors import DocumentError
from maskscope_ui.language.translation import localised
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.banner import Banner, BannerAction, Level
from maskscope_ui.widgets.debounce import debounce

# A file's contents: a preset, the error from reading it, or None if it no longer exists.
OnDisk = Preset | str | None


class DiskWatch(QObject):
    """Reloads the preset if it has no unsaved edits. Otherwise asks the user, once a change."""

    save_requested = Signal()
    save_as_requested = Signal()
    undo_requested = Signal(object)  # a function that restores the edits

    def __init__(self, workspace: Workspace, banner: Banner, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._banner = banner
        self._followed: tuple[Path | None, Preset] | None = None
        self._seen: OnDisk = None
        self._last_message = ""
        self._timer = debounce(self, self._check)  # another program may still be writing
        self._watcher = QFileSystemWatcher(self)
        self._watcher.fileChanged.connect(self._check_soon)
        self._watcher.directoryChanged.connect(self._check_soon)
        workspace.changed.connect(self._follow)

    def would_overwrite(self, path: Path) -> bool:
        """Reads the file, and returns whether saving would overwrite an outside change."""
        return _on_disk(path) not in (None, self._workspace.saved)

    def _follow(self) -> None:
        followed = (self._workspace.path, self._workspace.saved)
        if followed != self._followed:
            self._followed, self._seen = followed, self._workspace.saved
            self._check_soon()

    def _check_soon(self) -> None:
        if not self._timer.isActive():  # so that frequent changes cannot delay it
            self._timer.start()

    def _check(self) -> None:
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        path = self._workspace.path
        if path is None or is_bundled(path):
            return
        # Replacing a file ends its watch, so the folder is watched to see it reappear.
        self._watcher.addPaths([str(path), str(path.parent)])
        found = _on_disk(path)
        if found != self._seen:
            self._seen = found
            self._hide_message()
            if found != self._workspace.saved:
                self._react(path, found)

    def _react(self, path: Path, found: OnDisk) -> None:
        save_as = (self.tr("Save mine as…"), self.save_as_requested.emit)
        if found is None:
            message = self.tr("`{}` was moved or deleted. Save it again to keep what you see.")
            save = (self.tr("Save"), self.save_requested.emit)
            self._show_message(message.format(path.name), "warning", save)
        elif isinstance(found, str):
            message = self.tr("The file has changed on disk, but cannot be reloaded. {}")
            self._show_message(message.format(localised(found)), "warning", save_as)
        elif self._workspace.modified:
            message = self.tr("`{}` has changed on disk. Your unsaved edits are still here.")
            reload = (self.tr("Reload it"), partial(self._reload, path, found))
            self._show_message(message.format(path.name), "warning", reload, save_as)
        else:
            self._reload(path, found)

    def _reload(self, path: Path, preset: Preset) -> None:
        back = partial(self._restore_edits, self._workspace.autosave_state())
        self._workspace.load(preset, path)
        message = self.tr("`{}` changed on disk, and was reloaded.").format(path.name)
        self._show_message(
            message, "info", (self.tr("Undo"), partial(self.undo_requested.emit, back))
        )

    def _restore_edits(self, earlier: AutosaveState) -> None:
        """Restores the earlier state as unsaved edits to the reloaded file."""
        self._workspace.restore(
            earlier.replace(saved=self._workspace.saved, path=self._workspace.path)
        )

    def _show_message(self, message: str, level: Level, *actions: BannerAction) -> None:
        self._banner.show_message(message, level, actions)
        self._last_message = self._banner.message

    def _hide_message(self) -> None:
        if self._banner.message == self._last_message:
            self._banner.hide()


def _on_disk(path: Path) -> OnDisk:
    try:
        return PRESETS.load(path)
    except DocumentError as error:
        gone = isinstance(error.__cause__, FileNotFoundError | NotADirectoryError)
        return None if gone else str(error)
