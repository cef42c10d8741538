"""The text area in which a constraint is written."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Protocol

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit, QToolTip

from maskscope.domain.source import Span, Suggestion
from maskscope_ui.editor import indentation
from maskscope_ui.editor.completer import SuggestionList
from maskscope_ui.editor.gutter import Gutter, GutterMark, Severity
from maskscope_ui.theme import current_theme, on_theme_change
from maskscope_ui.widgets.highlighter import Highlighter
from maskscope_ui.widgets.text_edit import TextEdit, selection, underline

Annotation = tuple[Span, Severity, str]

_CONTROL = Qt.KeyboardModifier.ControlModifier
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class EditorAssistant(Protocol):
    """What the editor asks about the language of its text."""

    def suggest(self, text: str, caret: int) -> Sequence[Suggestion]: ...

    def explain(self, text: str, offset: int) -> str: ...


class CodeEditor(TextEdit):
    """A code editor. `replacing` is emitted just before a paste or drop replaces all text."""

    replacing = Signal()
    needs_showing = Signal()

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.setProperty("mono", True)
        self.setTabChangesFocus(False)
        self.setAccessibleDescription(self.tr("Tab indents. F6 leaves the editor."))
        self.assistant: EditorAssistant | None = None
        self.indents = True
        self.indent_step = indentation.INDENT
        self.highlighter = Highlighter(self)
        self.gutter = Gutter(self)
        self.blockCountChanged.connect(self._fit_gutter)
        self.updateRequest.connect(self._repaint_gutter)
        self.cursorPositionChanged.connect(self._decorate)
        self.highlighter.lexed.connect(self._decorate)
        self.textChanged.connect(self._clear_highlight)
        on_theme_change(self._decorate)

    @cached_property
    def completer(self) -> SuggestionList:
        return SuggestionList(self)

    @property
    def highlighted_line(self) -> int | None:
        return self.gutter.highlighted.blockNumber() + 1 if self.gutter.highlighted else None

    def set_annotations(self, annotations: Iterable[Annotation]) -> None:
        """Marks each annotation in the gutter, and also underlines errors."""
        self.gutter.marks = [
            GutterMark(self.visible_cursor(span.start, span.end), severity, message)
            for span, severity, message in annotations
        ]
        self._decorate()

    def highlight(self, span: Span | None) -> None:
        """Highlights a span's first line and scrolls to it, without moving the caret."""
        self.gutter.highlighted = self.cursor_at(span.start) if span else None
        if self.gutter.highlighted and not self.viewport().rect().contains(
            self.cursorRect(self.gutter.highlighted)
        ):
            bar = self.verticalScrollBar()
            bar.setValue(self.gutter.highlighted.block().firstLineNumber() - bar.pageStep() // 2)
        self.viewport().update()
        self.gutter.update()

    def go_to(self, span: Span) -> None:
        self.needs_showing.emit()
        self.setTextCursor(self.cursor_at(span.start))
        self.highlight(span)
        self.setFocus()

    def suggest(self) -> None:
        """Offers what could be written at the caret."""
        caret = self._offset(self.textCursor())
        found = self.assistant.suggest(self.text(), caret) if self.assistant else ()
        if found or self._is_suggesting:
            self.completer.offer(found)

    def explain_at_caret(self) -> None:
        self.needs_showing.emit()
        self._explain(
            self.textCursor(), self.viewport().mapToGlobal(self.cursorRect().bottomLeft())
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._explain(self.cursorForPosition(event.pos()), event.globalPos())
            return True
        return super().viewportEvent(event)

    def matched_brackets(self) -> tuple[int, ...]:
        """The positions of the bracket beside the caret and of its matching bracket."""
        caret = self.textCursor().position()
        for position in (caret - 1, caret):
            if (partner := self.highlighter.partner(position)) is not None:
                return position, partner
        return ()

    def insertFromMimeData(self, source: QMimeData) -> None:
        cursor = self.textCursor()
        covered = cursor.selectionEnd() - cursor.selectionStart()
        whole = covered == self.document().characterCount() - 1 or self.text().isspace()
        if whole and source.text():
            self.replacing.emit()
        super().insertFromMimeData(source)
        if whole:
            self.verticalScrollBar().setValue(0)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """If Tab brought the focus here, Tab moves on again, until the user types or clicks."""
        self.setTabChangesFocus(event.reason() in _TABBING)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setTabChangesFocus(False)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_suggesting and self.completer.takes(event):
            return
        if event.key() == Qt.Key.Key_Space and event.modifiers() == _CONTROL:
            self.suggest()
        elif event.key() == Qt.Key.Key_Tab and self.assistant and self.document().isEmpty():
            self.window().focusNextPrevChild(True)  # to the buttons that say how to begin
        else:
            self._type(event)
            if self._is_suggesting or event.text() == '"' or event.text().isalpha():
                self.suggest()

    def _type(self, event: QKeyEvent) -> None:
        cursor, key = self.textCursor(), event.key()
        if key != Qt.Key.Key_Shift:
            self.setTabChangesFocus(False)
        plain = not event.modifiers() & _CONTROL
        if key == Qt.Key.Key_Backtab and plain:
            indentation.shift_lines(cursor, self.indent_step, deeper=False)
        elif key == Qt.Key.Key_Tab and plain and cursor.hasSelection():
            indentation.shift_lines(cursor, self.indent_step, deeper=True)
        elif key == Qt.Key.Key_Tab and plain:
            cursor.insertText(self.indent_step)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and plain and self.indents:
            indentation.break_line(cursor, self.indent_step)
        elif event.text() in indentation.CLOSERS and self.indents:
            indentation.close_bracket(cursor, self.indent_step, event.text())
        else:
            super().keyPressEvent(event)
            return
        self.setTextCursor(cursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.gutter.tint_highlighted_line(self.viewport())
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_gutter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setTabStopDistance(self.fontMetrics().horizontalAdvance("    "))
            self._fit_gutter()

    @property
    def _is_suggesting(self) -> bool:
        return "completer" in vars(self) and self.completer.view.isVisible()

    def _offset(self, cursor: QTextCursor) -> int:
        offsets = range(len(self.text()))
        return bisect_left(offsets, cursor.position(), key=lambda at: self.cursor_at(at).position())

    def _explain(self, cursor: QTextCursor, place: QPoint) -> None:
        text = self.assistant.explain(self.text(), self._offset(cursor)) if self.assistant else ""
        QToolTip.showText(place, text, self)

    def _fit_gutter(self) -> None:
        width = self.gutter.needed_width()
        if width != self.viewportMargins().left():
            self.setViewportMargins(width, 0, 0, 0)
        self.gutter.setGeometry(0, 0, width, self.viewport().height())

    def _repaint_gutter(self) -> None:
        self.gutter.update()

    def _clear_highlight(self) -> None:
        if self.gutter.highlighted:
            self.highlight(None)

    def _decorate(self) -> None:
        self.setExtraSelections(list(self._decorations()))
        self.gutter.update()

    def _decorations(self) -> Iterator[QTextEdit.ExtraSelection]:
        for mark in self.gutter.marks:
            if mark.severity == "error":
                yield underline(mark.cursor)
        for position in self.matched_brackets():
            bracket = QTextCursor(self.document())
            bracket.setPosition(position)
            bracket.setPosition(position + 1, QTextCursor.MoveMode.KeepAnchor)
            yield selection(bracket, current_theme().colors.selection)
