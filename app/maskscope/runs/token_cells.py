"""Formats tokens for display, with whole characters, visible whitespace and percentages."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from maskscope.domain.messages import msg
from maskscope.domain.steps import Alternative, Candidate, Token

END_LABEL = msg("end")
WHITESPACE_SIGNS = {" ": "·", "\n": "↵", "\t": "→", "\r": "␍"}

_GRAPHEME = regex.compile(r"\X")
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Zl", "Zp", "Zs")
# A new byte can complete a character that began three cells back, which may then combine with
# the character before it.
_REGROUPED_CELLS = 5


@dataclass(frozen=True, slots=True)
class TokenCell:
    """The characters that begin in the step `first`, and the `count` steps that encode them.

    The first `skip` bytes of that step complete a character of the previous cell.
    """

    first: int
    count: int
    skip: int
    text: str
    special: bool = False

    @property
    def steps(self) -> range:
        return range(self.first, self.first + self.count)

    @property
    def label(self) -> str:
        return END_LABEL if self.special else visible(self.text)


class TokenCells:
    """Steps grouped into cells, so that no character or emoji sequence is shown in pieces."""

    def __init__(self) -> None:
        self.cells: list[TokenCell] = []

    def update(self, steps: Sequence[Token], changed: int = 0) -> int:
        """Regroups after the steps changed from index `changed`. Returns the first changed cell."""
        holder = max(0, self.cell_of(changed))
        kept = max(0, holder - _REGROUPED_CELLS)
        first, skip = (self.cells[kept].first, self.cells[kept].skip) if kept else (0, 0)
        before = self.cells[kept:holder]
        self.cells[kept:] = _cells(steps, first, skip)
        differing = (
            at for at, cell in enumerate(before, kept) if [cell] != self.cells[at : at + 1]
        )
        return next(differing, holder)

    def cell_of(self, step: int) -> int:
        return bisect_right(self.cells, step, key=lambda cell: cell.first) - 1


def _cells(steps: Sequence[Token], first: int, skip: int) -> list[TokenCell]:
    tail = steps[first:]
    graphemes = _graphemes(b"".join(step.output for step in tail)[skip:])
    cells: list[TokenCell] = []
    consumed, written = skip, 0
    for index, step in enumerate(tail, first):
        overhang, text = consumed - written, ""
        written += len(step.output)
        while consumed < written:
            grapheme, size = next(graphemes)
            text, consumed = text + grapheme, consumed + size
        if text or step.special or not cells:
            cells.append(TokenCell(index, 1, overhang, text, step.special))
        else:
            last = cells[-1]
            cells[-1] = TokenCell(last.first, last.count + 1, last.skip, last.text, last.special)
    return cells


def _graphemes(data: bytes) -> Iterator[tuple[str, int]]:
    for grapheme in _GRAPHEME.findall(data.decode(errors="surrogateescape")):
        yield grapheme, len(grapheme.encode(errors="surrogateescape"))


def visible(text: str) -> str:
    """The text on one line, with a symbol or an escape for each invisible character."""
    if text.isprintable():
        return text.replace(" ", WHITESPACE_SIGNS[" "])
    return "".join(map(_visible_grapheme, _GRAPHEME.findall(text)))


def _visible_grapheme(grapheme: str) -> str:
    # Joiners and tags are invisible too, but they are kept inside an emoji, which needs them.
    if unicodedata.category(grapheme[0]) in (*_INVISIBLE_CATEGORIES, "Cs"):
        return "".join(map(_sign, grapheme))
    return grapheme


def _sign(character: str) -> str:
    if unicodedata.category(character) == "Cs":
        return f"\\x{ord(character) & 0xFF:02x}"
    return WHITESPACE_SIGNS.get(character) or character.encode("unicode_escape").decode()


def token_label(candidate: Candidate | Alternative) -> str:
    """The display text of a single token, with `\\xNN` for any part of a character."""
    return visible(candidate.data.decode(errors="surrogateescape"))


def token_count(count: int) -> str:
    return msg("1 token") if count == 1 else msg("{count:,} tokens", count=count)


def percent(probability: float) -> str:
    """Formats a probability, without ever rounding it to 0% or 100%."""
    if probability <= 0:
        return "0%"
    if probability < 0.0001:
        return "<0.01%"
    if probability >= 1:
        return "100%"
    if probability > 0.9999:
        return ">99.99%"
    return f"{probability:.1%}" if 0.1 <= probability <= 0.99 else f"{probability:.2%}"
