"""Text boxes that return exactly the text that they were given."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import nullcontext
from functools import cached_property

from PySide6.QtCore import QEvent, QMimeData, QSignalBlocker, Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QTextCharFormat,
    QTextCursor,
    QTextOption,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from maskscope.domain.source import Edit
from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.highlighter import LONGEST_COLORED_LINE, Highlighter

# Qt would turn each of these into a line break, so the document holds a noncharacter in its place.
_STAND_INS = {"\r": "\ufde0", "\u2029": "\ufde1", "\ufdd0": "\ufde2", "\ufdd1": "\ufde3"}
# Keys that an input method uses. If it passes one on while composing, it is ignored.
_COMPOSING_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


def _to_document(text: str, newline: str) -> str:
    text = text.replace(newline, "\n")
    for character, stand_in in _STAND_INS.items():
        text = text.replace(character, stand_in)
    return text


def _from_document(raw: str, newline: str) -> str:
    text = raw.replace("\u2029", newline)
    for character, stand_in in _STAND_INS.items():
        text = text.replace(stand_in, character)
    return text


def _has_long_line(text: str) -> bool:
    return max(map(len, text.split("\n"))) > LONGEST_COLORED_LINE


def selection(cursor: QTextCursor, fill: QColor) -> QTextEdit.ExtraSelection:
    made = QTextEdit.ExtraSelection()
    made.cursor = cursor
    made.format.setBackground(fill)
    return made


def underline(cursor: QTextCursor) -> QTextEdit.ExtraSelection:
    """An extra selection that marks an error with a wavy underline."""
    colors = current_theme().colors
    made = selection(cursor, colors.error_fill)
    made.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
    made.format.setUnderlineColor(colors.error)
    return made


class _Snapshot:
    """A text, with the mapping from its code point offsets to Qt's UTF-16 positions."""

    def __init__(self, text: str, newline: str) -> None:
        self.text = text
        self._newline = newline

    def position(self, offset: int) -> int:
        offset = min(offset, len(self.text))
        return offset + bisect_left(self._astral, offset) - bisect_left(self._returns, offset)

    @cached_property
    def _astral(self) -> list[int]:
        return [match.start() for match in re.finditer("[\U00010000-\U0010ffff]", self.text)]

    @cached_property
    def _returns(self) -> list[int]:
        if self._newline == "\n":
            return []
        return [match.start() for match in re.finditer("\r\n", self.text)]


class TextEdit(QPlainTextEdit):
    """Use `text` and `set_text`: Qt's own pair changes no-break spaces and line ends.

    Offsets are in code points of `text`.
    """

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self._newline = "\n"
        self._cached: _Snapshot | None = None
        self._hidden_placeholder = ""
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(GAP)
        self.setViewportMargins(PADDING - GAP, 0, 0, 0)
        self.document().contentsChange.connect(self._clear_cache)

    @property
    def composing(self) -> bool:
        """Whether an input method is showing text that is not yet part of `text`."""
        layout = self.textCursor().block().layout()
        return layout is not None and bool(layout.preeditAreaText())

    def text(self) -> str:
        return self._snapshot().text

    def set_text(self, text: str) -> None:
        """Replaces the text, and clears the undo history."""
        if self.composing:
            QGuiApplication.inputMethod().reset()
            self.inputMethodEvent(QInputMethodEvent())
        self._newline = "\r\n" if 0 < text.count("\n") == text.count("\r\n") else "\n"
        self._clear_cache()
        self._adjust_wrapping(text)
        self.setPlainText(_to_document(text, self._newline))
        if not _has_long_line(text):
            self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)

    def replace_text(self, text: str) -> None:
        """Like `set_text`, but it can be undone."""
        self.apply_edits([Edit(0, len(self.text()), text)])

    def apply_edits(self, edits: Iterable[Edit]) -> None:
        """Applies non-overlapping edits as one undo step."""
        before = self._snapshot()
        cursor = self.textCursor()
        cursor.beginEditBlock()
        for edit in sorted(edits, key=lambda edit: edit.start, reverse=True):
            self._adjust_wrapping(edit.text)
            cursor.setPosition(before.position(edit.start))
            cursor.setPosition(before.position(edit.end), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(_to_document(edit.text, self._newline))
        cursor.endEditBlock()

    def cursor_at(self, start: int, end: int | None = None) -> QTextCursor:
        snapshot = self._snapshot()
        cursor = QTextCursor(self.document())
        cursor.setPosition(snapshot.position(start))
        if end is not None:
            cursor.setPosition(snapshot.position(end), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def visible_cursor(self, start: int, end: int) -> QTextCursor:
        """Like `cursor_at`, but an invisible range is replaced by the character before it."""
        text = self.text()
        if not text[start:end].strip("\r\n"):
            end = len(text[:start].rstrip())
            start = max(0, end - 1)
        return self.cursor_at(start, end)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        """A dragged file is left to the window, which opens it."""
        return source.hasText() and not any(url.isLocalFile() for url in source.urls())

    def insertFromMimeData(self, source: QMimeData) -> None:
        if source.hasText() and not self.isReadOnly():
            self._adjust_wrapping(source.text())
            self.insertPlainText(_to_document(source.text(), "\r\n"))
            self.ensureCursorVisible()

    def createMimeDataFromSelection(self) -> QMimeData:
        data = super().createMimeDataFromSelection()
        data.text()  # makes Qt fill in its own versions now, and not over ours later
        data.clear()
        data.setText(_from_document(self.textCursor().selectedText(), "\n"))
        return data

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """Keeps Qt from reporting composition as an edit, and from drawing the placeholder."""
        edits = event.commitString() or event.replacementLength()
        with nullcontext() if edits or self.textCursor().hasSelection() else QSignalBlocker(self):
            super().inputMethodEvent(event)
        if placeholder := self.placeholderText() or self._hidden_placeholder:
            self._hidden_placeholder = placeholder if self.composing else ""
            self.setPlaceholderText("" if self.composing else placeholder)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in _COMPOSING_KEYS and self.composing:
            event.accept()  # which also keeps it from the window's shortcuts
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        shifted = event.modifiers() == Qt.KeyboardModifier.ShiftModifier
        if shifted and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.setModifiers(Qt.KeyboardModifier.NoModifier)  # or Qt would insert U+2028
        super().keyPressEvent(event)

    def _adjust_wrapping(self, coming: str) -> None:
        """Turns off word wrap for a long line, where its cost is quadratic in the word length."""
        if _has_long_line(coming):
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)

    def _snapshot(self) -> _Snapshot:
        if self._cached is None:
            text = _from_document(self.document().toRawText(), self._newline)
            self._cached = _Snapshot(text, self._newline)
        return self._cached

    def _clear_cache(self) -> None:
        self._cached = None


class CodeView(TextEdit):
    """Read-only, highlighted text."""

    def __init__(self, name: str, language: str = "", placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.setProperty("mono", True)
        self.setReadOnly(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.highlighter = Highlighter(self, language)
