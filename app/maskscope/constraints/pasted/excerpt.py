"""A part of the source text, possibly unquoted, that maps back to source positions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from maskscope.domain.errors import ConstraintError
from maskscope.domain.source import Edit, Source, Span

Escape = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """`text` taken from `source`. `offsets` maps each character, and the end, to the source.

    `escapes` re-quote new text for each enclosing string, innermost first. It is None if the text
    cannot be edited.
    """

    source: Source
    text: str
    offsets: Sequence[int]
    escapes: tuple[Escape, ...] | None = ()

    @staticmethod
    def whole(text: str) -> "Excerpt":
        return Excerpt(Source(text), text, range(len(text) + 1))

    def part(self, start: int, end: int) -> "Excerpt":
        offsets = self.offsets[start : end + 1]
        return Excerpt(self.source, self.text[start:end], offsets, self.escapes)

    def stripped(self) -> "Excerpt":
        start = len(self.text) - len(self.text.lstrip())
        return self.part(start, max(start, len(self.text.rstrip())))

    def decoded(self, text: str, places: Sequence[int], escape: Escape | None) -> "Excerpt":
        """A new excerpt of `text`. `places` maps its characters and end to this excerpt."""
        escapes = None if escape is None or self.escapes is None else (escape, *self.escapes)
        return Excerpt(self.source, text, [self.offsets[place] for place in places], escapes)

    def span(self, start: int, end: int | None = None) -> Span:
        last = len(self.text)
        end = start + 1 if end is None else end
        return self.source.span(self.offsets[min(start, last)], self.offsets[min(end, last)])

    def error(
        self, start: int, message: str, hint: str = "", end: int | None = None
    ) -> ConstraintError:
        return ConstraintError(message, hint, self.span(start, end))

    def edit(self, start: int, end: int, text: str) -> Edit | None:
        """Converts an edit of the excerpt to an edit of the source, if that is possible."""
        if self.escapes is None:
            return None
        for escape in self.escapes:
            text = escape(text)
        return Edit(self.offsets[start], self.offsets[end], text)

    def edits(self, *changes: tuple[int, int, str]) -> tuple[Edit, ...]:
        """Like `edit`, for several changes. Empty if the source cannot express them."""
        return tuple(filter(None, (self.edit(*change) for change in changes)))
