"""Syntax highlighting with Pygments, for documents of any size."""

import time
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from pygments.token import (
    Comment,
    Keyword,
    Name,
    Number,
    Punctuation,
    String,
    _TokenType,
    is_token_subtype,
)
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextLayout
from PySide6.QtWidgets import QPlainTextEdit

from maskscope_ui.theme import Colors, current_theme, on_theme_change
from maskscope_ui.widgets.lexers import lexer_for

_SLICE_SECONDS = 0.008
LONGEST_COLORED_LINE = 10_000  # Qt's layout time grows with the square of a line's formats
_OPENERS = {")": "(", "]": "[", "}": "{"}


def utf16_length(text: str) -> int:
    """The length of a text as Qt counts it."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def visible_blocks(edit: QPlainTextEdit) -> Iterator[tuple[QTextBlock, float]]:
    """The visible lines, each with the y coordinate of its top."""
    block = edit.firstVisibleBlock()
    top = edit.blockBoundingGeometry(block).translated(edit.contentOffset()).top()
    while block.isValid() and top <= edit.viewport().height():
        yield block, top
        top += edit.blockBoundingRect(block).height()
        block = block.next()


class _Lexing:
    """The tokens of a text that have been lexed so far. Positions are in UTF-16 units."""

    def __init__(self, text: str, language: str) -> None:
        self.bounds = [0]  # token `i` lies between bounds `i` and `i + 1`
        self.types: list[_TokenType] = []
        self.partners: dict[int, int] = {}
        self.done = False
        self._open: list[tuple[str, int]] = []
        self._tokens = lexer_for(language, text).get_tokens_unprocessed(text)

    def advance(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _, token_type, text in self._tokens:
            start = self.bounds[-1]
            if is_token_subtype(token_type, Punctuation):
                self._pair_brackets(text, start)
            self.types.append(token_type)
            self.bounds.append(start + utf16_length(text))
            if time.perf_counter() > deadline:
                return
        self.done = True

    def _pair_brackets(self, text: str, start: int) -> None:
        for position, character in enumerate(text, start):
            if character in "([{":
                self._open.append((character, position))
            elif self._open and self._open[-1][0] == _OPENERS.get(character):
                _, opened = self._open.pop()
                self.partners |= {opened: position, position: opened}


class Highlighter(QObject):
    """Highlights an editor's text. For `language`, see `lexer_for`.

    A line cannot be lexed alone, so the whole document is, in short time slices that keep the
    window responsive. Only the visible lines are then formatted.
    """

    lexed = Signal()

    def __init__(self, edit: QPlainTextEdit, language: str = "") -> None:
        super().__init__(edit)
        self._edit = edit
        self._language = language
        self._revision = 0
        self._formats: dict[_TokenType, QTextCharFormat] = {}
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)
        # This signal comes before the caret's, whose listeners ask for brackets.
        edit.document().contentsChange.connect(self._restart)
        edit.updateRequest.connect(self._schedule)
        on_theme_change(self._recolor)
        self._recolor()

    def set_language(self, language: str) -> None:
        if language != self._language:
            self._language = language
            self._restart()

    def partner(self, position: int) -> int | None:
        """The position of the matching bracket. Brackets in strings and comments have none."""
        return self._lexing.partners.get(position)

    def _recolor(self) -> None:
        self._formats = _formats(current_theme().colors)
        self._restart()

    def _restart(self) -> None:
        text = self._edit.document().toRawText().replace("\u2029", "\n")
        self._lexing = _Lexing(text, self._language)
        self._revision += 1
        self._schedule()

    def _schedule(self) -> None:
        self._timer.start()

    def _work(self) -> None:
        lexing = self._lexing
        if not lexing.done:
            lexing.advance(_SLICE_SECONDS)
            if lexing.done:
                self.lexed.emit()
            else:
                self._schedule()
        for block, _ in visible_blocks(self._edit):
            reached = lexing.done or block.position() + block.length() <= lexing.bounds[-1]
            if reached and block.userState() != self._revision:
                self._color(block)

    def _color(self, block: QTextBlock) -> None:
        block.setUserState(self._revision)
        ranges = list(self._ranges(block)) if block.length() <= LONGEST_COLORED_LINE else []
        if block.layout().preeditAreaText():
            ranges = _around_composition(ranges, block.layout())
        if ranges or block.layout().formats():
            block.layout().setFormats(ranges)
            self._edit.document().markContentsDirty(block.position(), block.length())

    def _ranges(self, block: QTextBlock) -> Iterator[QTextLayout.FormatRange]:
        bounds, types = self._lexing.bounds, self._lexing.types
        start, end = block.position(), block.position() + block.length() - 1
        last = min(bisect_left(bounds, end), len(types))
        for index in range(bisect_right(bounds, start) - 1, last):
            for family, colored in self._formats.items():
                if is_token_subtype(types[index], family):
                    part = QTextLayout.FormatRange()
                    part.start = max(bounds[index], start) - start
                    part.length = min(bounds[index + 1], end) - start - part.start
                    part.format = colored
                    yield part


def _around_composition(
    ranges: list[QTextLayout.FormatRange], layout: QTextLayout
) -> list[QTextLayout.FormatRange]:
    """Shifts formats around an input method's text, which is in the layout but not the document."""
    start, length = layout.preeditAreaPosition(), utf16_length(layout.preeditAreaText())
    for part in ranges:
        if part.start >= start:
            part.start += length
        elif part.start + part.length > start:
            part.length += length
    own = (p for p in layout.formats() if start <= p.start <= start + length - p.length)
    return [*ranges, *own]


def _formats(colors: Colors) -> dict[_TokenType, QTextCharFormat]:
    formats = {}
    for family, color in (
        (Name.Tag, colors.syntax_key),
        (Name.Class, colors.syntax_key),
        (Name.Decorator, colors.syntax_number),
        (Name.Attribute, colors.syntax_keyword),
        (String, colors.syntax_string),
        (Number, colors.syntax_number),
        (Keyword, colors.syntax_keyword),
        (Comment, colors.syntax_comment),
    ):
        formats[family] = QTextCharFormat()
        formats[family].setForeground(color)
    return formats
