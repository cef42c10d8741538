"""Saves unsaved edits in the background, and restores them after a crash."""

from pathlib import Path

from PySide6.QtCore import QObject

from maskscope.documents.autosave import AutosaveSlot
from maskscope.domain.errors import DocumentError, StorageError
from maskscope_ui.language.translation import localised
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.debounce import debounce

AUTOSAVE_DELAY_MS = 700


class Autosave(QObject):
    def __init__(self, workspace: Workspace, home: Path, banner: Banner) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self._banner = banner
        self._slot = AutosaveSlot(home)
        self._failing = False
        self._timer = debounce(self, self._write, AUTOSAVE_DELAY_MS)
        workspace.changed.connect(self._notice_change)

    def recover(self) -> bool:
        try:
            draft = self._slot.recover()
        except DocumentError as error:
            message = self.tr("Some unsaved edits cannot be recovered. {}")
            self._banner.show_message(message.format(localised(str(error))), "warning")
            return False
        if draft:
            self._workspace.restore(draft)
            message = self.tr(
                "Maskscope did not close properly. Your unsaved edits were recovered."
            )
            self._banner.show_message(message)
        return draft is not None

    def discard(self) -> None:
        self._timer.stop()
        self._slot.discard()

    def _notice_change(self) -> None:
        if not self._workspace.modified:
            self.discard()
        elif not self._timer.isActive():  # so that continuous typing cannot delay it
            self._timer.start()

    def _write(self) -> None:
        try:
            self._slot.keep(self._workspace.autosave_state())
        except StorageError as error:
            if not self._failing:
                message = self.tr(
                    "Autosave failed, so save often: unsaved edits would be lost in a crash. {}"
                )
                self._banner.show_message(message.format(localised(str(error))), "warning")
            self._failing = True
        else:
            self._failing = False
