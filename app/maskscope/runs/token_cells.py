"""Tokens as people read them: whole characters, visible whitespace, short probabilities."""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from maskscope.domain.steps import Alternative, Candidate, Token

END_LABEL = "end"
WHITESPACE_SIGNS = {" ": "·", "\n": "↵", "\t": "→", "\r": "␍"}

_GRAPHEME = regex.compile(r"\X")
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Zl", "Zp", "Zs")
# A new byte can complete a character begun three cells back, which can join the one before it.
_REGROUPED_CELLS = 5


@dataclass(frozen=True, slots=True)
class TokenCell:
    """The characters that begin in the step `first`, and the `count` steps that spell them.

    The first `skip` bytes of that step finish a character of the cell before.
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
        """Follow steps that differ from index `changed` on. Returns the first cell affected."""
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
    """The text on one line, with a sign or an escape for all that would otherwise not show."""
    if text.isprintable():
        return text.replace(" ", WHITESPACE_SIGNS[" "])
    return "".join(map(_visible_grapheme, _GRAPHEME.findall(text)))


def _visible_grapheme(grapheme: str) -> str:
    # Joiners and tags are unseen too, but inside an emoji they are what makes it one picture.
    if unicodedata.category(grapheme[0]) in (*_INVISIBLE_CATEGORIES, "Cs"):
        return "".join(map(_sign, grapheme))
    return grapheme


def _sign(character: str) -> str:
    if unicodedata.category(character) == "Cs":
        return f"\\x{ord(character) & 0xFF:02x}"
    return WHITESPACE_SIGNS.get(character) or character.encode("unicode_escape").decode()


def token_label(candidate: Candidate | Alternative) -> str:
    """One token alone, with any part of a character as `\\xNN`."""
    return visible(candidate.data.decode(errors="surrogateescape"))


def token_count(count: int) -> str:
    return "1 token" if count == 1 else f"{count:,} tokens"


def percent(probability: float) -> str:
    """Never rounds a possibility to 0%, or a doubt to 100%."""
    if probability <= 0:
        return "0%"
    if probability < 0.0001:
        return "<0.01%"
    if probability >= 1:
        return "100%"
    if probability > 0.9999:
        return ">99.99%"
    return f"{probability:.1%}" if 0.1 <= probability <= 0.99 else f"{probability:.2%}"
