"""Finds the fields that have the same value on nearly every row of a batch."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from maskscope.batches.rows import BatchRow, Cell, cell_text, field_name
from maskscope.domain.messages import msg
from maskscope.domain.templates import fold

_LEAST_ROWS = 10
_NEARLY_ALL = 0.9
_MOST_VALUES = 50  # for each field. One that fills nearly every row is among the first
_LONGEST_SHOWN = 40


class CommonValues:
    def __init__(self) -> None:
        self._rows = 0
        self._counts = defaultdict[str, Counter[Cell]](Counter)
        self._explained = Counter[str]()

    def add(self, row: BatchRow) -> None:
        if not row.valid:
            return
        self._rows += 1
        right = {fold(name) for name, is_right in row.correct.items() if is_right}
        fixed = {field_name(pointer) for pointer, sure in row.confidence.items() if sure == 1}
        for name, cell in row.cells.items():
            counts = self._counts[name]
            if cell in counts or len(counts) < _MOST_VALUES:
                counts[cell] += 1
            self._explained[name] += name in fixed or fold(name) in right

    def warnings(self) -> Iterator[str]:
        """A value is not suspect if the constraint fixed it, or if it is the expected one."""
        for name, counts in self._counts.items() if self._rows >= _LEAST_ROWS else ():
            [(cell, count)] = counts.most_common(1)
            if count >= _NEARLY_ALL * self._rows > self._explained[name]:
                yield msg(
                    "`{name}` is `{value}` in {count:,} of {rows:,} rows. The model may be "
                    "ignoring the input. Check some rows, and add examples.",
                    name=name,
                    value="null" if cell is None else cell_text(cell)[:_LONGEST_SHOWN],
                    count=count,
                    rows=self._rows,
                )
