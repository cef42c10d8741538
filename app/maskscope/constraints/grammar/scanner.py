"""The scanner that the regex and grammar parsers share."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

# Maps a range of the parsed text to a span in the user's original text.
Locate = Callable[[int, int], Span | None]


class SourceScanner:
    """A position in a text that is being parsed. Its errors point at the user's source."""

    def __init__(self, text: str, locate: Locate) -> None:
        self.text = text
        self.at = 0
        self._locate = locate
        self._depth = 0

    @property
    def done(self) -> bool:
        return self.at >= len(self.text)

    def sees(self, *literals: str) -> bool:
        return self.text.startswith(literals, self.at)

    def skip(self, literal: str) -> bool:
        seen = self.sees(literal)
        self.at += len(literal) if seen else 0
        return seen

    def peek(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self.text, self.at)

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := self.peek(pattern):
            self.at = match.end()
        return match

    def take_char(self) -> str:
        self.at += 1
        return self.text[self.at - 1]

    def since(self, start: int) -> str:
        return self.text[start : self.at]

    def span(self, start: int, end: int | None = None) -> Span | None:
        """The span from `start` to `end`, or to the current position (at least one character)."""
        end = max(self.at, start + 1) if end is None else end
        return self._locate(min(start, len(self.text)), min(end, len(self.text)))

    def error(self, start: int, message: str, hint: str = "") -> ConstraintError:
        return ConstraintError(message, hint, self.span(start))

    def unclosed(self, start: int, hint: str = "") -> ConstraintError:
        message = msg("This `{char}` is never closed.", char=self.text[start])
        return ConstraintError(message, hint, self.span(start, start + 1))

    @contextmanager
    def nested(self, start: int) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            message = msg("Brackets are nested deeper than the limit of {n}.", n=MAX_NESTING)
            raise self.error(start, message)
        yield
        self._depth -= 1

    def take_count(self, pattern: str) -> tuple[int, int | None] | None:
        """Reads `*`, `+`, `?` or bounds. `pattern` captures the minimum, separator and maximum."""
        start = self.at
        if sign := self.take(r"[*+?]"):
            return {"*": (0, None), "+": (1, None), "?": (0, 1)}[sign[0]]
        if not (bounds := self.take(pattern)):
            return None
        first, separator, second = (part or "" for part in bounds.groups())
        if max(len(first), len(second)) > 18:
            raise self.error(start, msg("This repeat count is too large."))
        least = int(first or 0)
        most = (int(second) if second else None) if separator else least
        if most is not None and most < least:
            message = msg("The minimum in `{text}` exceeds the maximum.", text=bounds[0])
            raise self.error(start, message)
        return least, most
