"""Computes each token's position once, as it arrives, so that painting only looks it up."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF

from maskscope.domain.steps import Mark, Step, Token, answer_start
from maskscope.runs.token_cells import TokenCell, TokenCells, token_label, visible
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.wording import origin_tag, part_tag
from maskscope_ui.theme import Theme

INSET = 3.0  # between a chip's edge and its text
_CHIP_GAP = 2.0
_ROW_GAP = 6.0
_ANSWER_GAP = 16.0  # between the reasoning and the answer
_LABEL_GAP = 6.0
_NARROWEST_PART = 7.0
_WIDEST_LABEL = 150.0
RETRY_SIGN = "↺"


class MeasuredFont:
    """A font that caches text widths, since a long output repeats its tokens."""

    def __init__(self, font: QFont) -> None:
        self.font = font
        self.metrics = QFontMetricsF(font)
        self._widths: dict[str, float] = {}

    def width(self, text: str) -> float:
        if text not in self._widths:
            self._widths[text] = self.metrics.horizontalAdvance(text)
        return self._widths[text]

    def fitted(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return self.metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)


@dataclass(frozen=True, slots=True)
class ChipPart:
    """One token's part of a chip. `tag` and the struck-through text `struck` go above it."""

    width: float
    tag: str
    struck: str


@dataclass(frozen=True, slots=True)
class Chip:
    """A positioned `TokenCell`. It is at least as wide as its labels, so they never overlap."""

    cell: TokenCell
    text: str
    left: float
    parts: tuple[ChipPart, ...]

    @property
    def width(self) -> float:
        return sum(part.width for part in self.parts)


@dataclass(frozen=True, slots=True, eq=False)
class LayoutLine:
    """A row of chips that starts at index `first`. `baseline` is their top, below any labels.

    A changed row is a new object, so its identity can be the key of a cached picture.
    """

    first: int
    top: float
    baseline: float


class StreamLayout:
    def __init__(self, theme: Theme) -> None:
        self.text = MeasuredFont(theme.mono(1.2))
        self.small = MeasuredFont(theme.mono(0.88))
        self.tag = MeasuredFont(theme.font(0.82, bold=True))
        self.chip_height = float(theme.scaled(2.2))
        self.label_height = float(theme.scaled(1.3))
        self.width = 0.0
        self.chips: list[Chip] = []
        self.rows: list[LayoutLine] = []
        self._cells = TokenCells()
        self._answer_start = 0

    @property
    def height(self) -> float:
        return self.rows[-1].baseline + self.chip_height if self.rows else 0.0

    def update(self, steps: Sequence[Token], changed: int, discarded: Mapping[int, str]) -> None:
        """Lays out again the steps from index `changed` onwards."""
        self._answer_start = answer_start(steps)
        kept = self._cells.update(steps, changed)
        cells = self._cells.cells[kept:]
        self.chips[kept:] = [self._measure(cell, steps, discarded) for cell in cells]
        self._flow(kept)

    def rows_between(self, top: float, bottom: float) -> range:
        first = max(0, bisect_right(self.rows, top, key=lambda row: row.top) - 1)
        return range(first, bisect_left(self.rows, bottom, key=lambda row: row.top))

    def chips_in(self, row: int) -> list[Chip]:
        end = self.rows[row + 1].first if row + 1 < len(self.rows) else len(self.chips)
        return self.chips[self.rows[row].first : end]

    def row_of(self, step: int) -> int:
        return self._row_of_chip(self._cells.cell_of(step))

    def rect_of(self, step: int) -> QRectF:
        chip = self.chips[self._cells.cell_of(step)]
        *before, part = chip.parts[: step - chip.cell.first + 1]
        left = chip.left + sum(earlier.width for earlier in before)
        return QRectF(left, self.rows[self.row_of(step)].baseline, part.width, self.chip_height)

    def step_at(self, point: QPointF) -> int | None:
        """The token under a point, or under the label that the point is on."""
        for row in self.rows_between(point.y(), point.y() + 1):
            step = self.nearest(row, point.x())
            rect = self.rect_of(step).adjusted(0, -self.label_height, _CHIP_GAP, 0)
            if rect.contains(point):
                return step
        return None

    def nearest(self, row: int, x: float) -> int:
        chips = self.chips_in(row)
        chip = chips[max(0, bisect_right(chips, x, key=lambda chip: chip.left) - 1)]
        right = chip.left
        for step, part in zip(chip.cell.steps, chip.parts, strict=True):
            right += part.width
            if x < right:
                return step
        return chip.cell.steps[-1]

    def _row_of_chip(self, chip: int) -> int:
        return bisect_right(self.rows, chip, key=lambda row: row.first) - 1

    def _measure(
        self, cell: TokenCell, steps: Sequence[Token], discarded: Mapping[int, str]
    ) -> Chip:
        face = self.small if cell.special else self.text
        text = face.fitted(localised(cell.label), self.width - 2 * INSET)
        share = max(_NARROWEST_PART, (face.width(text) + 2 * INSET) / cell.count)
        parts = tuple(self._part(steps, at, discarded.get(at), share) for at in cell.steps)
        return Chip(cell, text, 0.0, parts)

    def _part(
        self, steps: Sequence[Token], index: int, taken: str | None, share: float
    ) -> ChipPart:
        step = steps[index]
        tag, struck = origin_tag(step), ""
        if isinstance(step, Step):
            if tag and index and not step.disputed and tag == origin_tag(steps[index - 1]):
                tag = ""  # consecutive typed or closing tokens share one label
            struck = token_label(step.wanted) if step.mark is Mark.SUBSTITUTED else ""
        if taken is not None:
            tag, struck = f"{RETRY_SIGN} {tag}".strip(), visible(taken)
        tag = " · ".join(filter(None, (part_tag(steps, index), tag)))
        if not (tag or struck):
            return ChipPart(share, "", "")
        struck = self.small.fitted(struck, _WIDEST_LABEL)
        labels = self.tag_width(tag) + self.small.width(struck) + _LABEL_GAP
        return ChipPart(max(share, labels), tag, struck)

    def tag_width(self, tag: str) -> float:
        return self.tag.width(tag + " ") if tag else 0.0

    def _flow(self, changed: int) -> None:
        kept = max(0, self._row_of_chip(changed - 1))
        first = self.rows[kept].first if kept else 0
        del self.rows[kept:]
        while first < len(self.chips):
            end = self._fill_row(first)
            parts = (part for chip in self.chips[first:end] for part in chip.parts)
            labels = self.label_height if any(part.tag or part.struck for part in parts) else 0.0
            gap = _ANSWER_GAP if self._opens_answer(first) else _ROW_GAP
            top = self.height + gap if self.rows else 0.0
            self.rows.append(LayoutLine(first, top, top + labels))
            first = end

    def _fill_row(self, first: int) -> int:
        """Places as many chips as fit on a row, and returns the index of the next chip."""
        left = self._indent(first)
        for index in range(first, len(self.chips)):
            chip = self.chips[index]
            if index > first and self._opens_answer(index):
                return index
            width = chip.width
            if left + width > self.width:
                if index > first:
                    return index
                left = 0.0
            if chip.left != left:
                self.chips[index] = Chip(chip.cell, chip.text, left, chip.parts)
            left += width + _CHIP_GAP
            if "\n" in chip.cell.text:
                return index + 1
        return len(self.chips)

    def _opens_answer(self, chip: int) -> bool:
        return self.chips[chip].cell.first == self._answer_start

    def _indent(self, first: int) -> float:
        """A row's indent, taken from the spaces that end the previous line-break token."""
        _, newline, spaces = self.chips[first - 1].cell.text.rpartition("\n")
        if not (first and newline and spaces.isspace()):
            return 0.0
        return min((len(spaces) + 1) * self.text.width(" "), self.width / 2)
