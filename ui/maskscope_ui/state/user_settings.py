"""Loads and saves the user's preferences."""

import contextlib
import os.path
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from maskscope.documents.preferences import KEPT_RECENT, PREFERENCES, Preferences
from maskscope.domain.errors import DocumentError, StorageError
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import theme_switch
from maskscope_ui.widgets.banner import Banner


class UserSettings(QObject):
    """An unreadable file is not overwritten, and changes then last until the window closes."""

    changed = Signal()

    def __init__(self, home: Path, banner: Banner, parent: QObject) -> None:
        super().__init__(parent)
        self._path = home / "preferences.json"
        self._banner = banner
        self._failing = False
        self.values = Preferences()
        try:
            self.values = self._stored()
        except DocumentError as error:
            message = self.tr("{} The default preferences are in use.").format(
                localised(str(error))
            )
            banner.show_message(message, "warning", [(self.tr("Replace the file"), self._reset)])
        self._apply()

    def update(self, **fields: object) -> None:
        """Writes only these fields, to preserve changes made by another window."""
        values = self.values.replace(**fields)
        if values == self.values:
            return
        self.values = values
        with contextlib.suppress(DocumentError):  # reported at launch
            self._write(self._stored().replace(**fields))
        self._apply()

    def remember(self, path: Path) -> None:
        """Adds a recent file, keeping those that another window has added meanwhile."""
        stored: tuple[Path, ...] = ()
        with contextlib.suppress(DocumentError):
            stored = self._stored().recent
        recent = dict.fromkeys((path, *stored, *self.values.recent))
        self.update(recent=tuple(recent)[:KEPT_RECENT])

    def _stored(self) -> Preferences:
        found = os.path.isfile(self._path)  # noqa: PTH113 (Path's raises in an unreadable folder)
        return PREFERENCES.load(self._path) if found else Preferences()

    def _write(self, values: Preferences) -> None:
        try:
            PREFERENCES.save(self._path, values)
        except StorageError as error:
            if not self._failing:
                message = self.tr("Your preferences last only until the window closes. {}")
                self._banner.show_message(message.format(localised(str(error))), "warning")
            self._failing = True
        else:
            self._failing = False

    def _reset(self) -> None:
        self._banner.hide()
        self._write(self.values)

    def _apply(self) -> None:
        theme_switch().choose(self.values.theme, self.values.font_size)
        self.changed.emit()
