"""A row's input as plain text, with its values highlighted where they stand."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QTextEdit

from maskscope_ui.theme import current_theme, on_theme_change
from maskscope_ui.widgets.text_edit import TextEdit, selection

Places = Sequence[tuple[int, int]]


class SourceView(TextEdit):
    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("Source"))
        self.setReadOnly(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.places: Mapping[str, Places] = {}
        self._headings: Places = ()
        self._current = ""
        on_theme_change(self._highlight)

    @property
    def selected_text(self) -> str:
        return self.createMimeDataFromSelection().text() if self.textCursor().hasSelection() else ""

    def show_text(self, text: str, headings: Places = ()) -> None:
        self._headings = headings
        self.show_places({}, "")
        if text != self.text():
            self.set_text(text)
            self._highlight()

    def show_places(self, places: Mapping[str, Places], current: str) -> None:
        """Highlights the places of each field, and scrolls to those of the `current` one."""
        self.places, self._current = places, current
        self._highlight()
        for start, _ in places.get(current, ())[:1]:
            if not self.textCursor().hasSelection():
                self.setTextCursor(self.cursor_at(start))
                self.ensureCursorVisible()

    def _highlight(self) -> None:
        colors, marks = current_theme().colors, list[QTextEdit.ExtraSelection]()
        for place in self._headings:
            marks.append(selection(self.cursor_at(*place), QColor(Qt.GlobalColor.transparent)))
            marks[-1].format.setForeground(colors.muted)
        for name, places in sorted(self.places.items(), key=lambda each: each[0] == self._current):
            for place in places:
                is_current = name == self._current
                fill = colors.masked_fill if is_current else colors.chosen_fill
                marks.append(selection(self.cursor_at(*place), fill))
                if is_current:
                    marks[-1].format.setUnderlineStyle(
                        QTextCharFormat.UnderlineStyle.SingleUnderline
                    )
        self.setExtraSelections(marks)
