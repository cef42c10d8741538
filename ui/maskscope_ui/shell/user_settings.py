"""The preferences, kept in step with their file."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from maskscope.documents.preferences import KEPT_RECENT, PREFERENCES, Preferences
from maskscope.domain.errors import DocumentError, StorageError
from maskscope_ui.task.workspace import replaced
from maskscope_ui.theme import theme_switch
from maskscope_ui.widgets.banner import Banner


class UserSettings(QObject):
    """A file that cannot be read is left alone, and changes then last until the window closes."""

    changed = Signal()

    def __init__(self, home: Path, banner: Banner, parent: QObject) -> None:
        super().__init__(parent)
        self._path = home / "preferences.json"
        self._banner = banner
        self.values = Preferences()
        try:
            self.values = self._stored()
        except DocumentError as error:
            message = self.tr("{} The default preferences are in use.").format(error)
            banner.show_message(message, "warning", [(self.tr("Replace the file"), self._reset)])
        self._apply()

    def update(self, **fields: object) -> None:
        """Only these fields are written, so that another window's changes stand."""
        values = replaced(self.values, **fields)
        if values == self.values:
            return
        self.values = values
        try:
            stored = self._stored()
        except DocumentError:
            pass  # said at launch
        else:
            self._write(replaced(stored, **fields))
        self._apply()

    def remember(self, path: Path) -> None:
        others = (other for other in self.values.recent if other != path)
        self.update(recent=(path, *others)[:KEPT_RECENT])

    def _stored(self) -> Preferences:
        return PREFERENCES.load(self._path) if self._path.is_file() else Preferences()

    def _write(self, values: Preferences) -> None:
        try:
            PREFERENCES.save(self._path, values)
        except StorageError as error:
            self._banner.show_message(str(error), "warning")

    def _reset(self) -> None:
        self._banner.hide()
        self._write(self.values)

    def _apply(self) -> None:
        theme_switch().choose(self.values.theme, self.values.font_size)
        self.changed.emit()
