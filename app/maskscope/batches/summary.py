"""Counts over a batch's rows, kept up as they come."""

import re
from collections import Counter
from dataclasses import dataclass, field

from maskscope.batches.plans import counts
from maskscope.batches.rows import BatchRow, RowStatus
from maskscope.batches.spec import BatchSpec

_LIST_INDEX = re.compile(r"(?<![^.])\d+(?![^.])")


@dataclass
class VariantCounts:
    """One variant's figures. A duplicate also counts as valid or closed."""

    statuses: Counter[RowStatus] = field(default_factory=Counter)
    duplicates: int = 0
    crashed: int = 0
    cut_off: int = 0
    tokens: int = 0
    seconds: float = 0.0
    forced: Counter[str] = field(default_factory=Counter)
    scored: Counter[str] = field(default_factory=Counter)
    correct: Counter[str] = field(default_factory=Counter)

    def add(self, row: BatchRow) -> None:
        self.statuses[row.status] += 1
        self.duplicates += row.duplicate_of is not None
        self.crashed += row.finish is None and not row.plan
        self.cut_off += bool(row.finish and row.finish.cut_off)
        self.tokens += row.tokens
        self.seconds += row.seconds
        owner = f"{row.item}: " if row.item else ""
        for name in dict.fromkeys(_LIST_INDEX.sub("*", name) for name in row.forced):
            self.forced[owner + name] += 1
        for name, right in row.correct.items():
            self.scored[name] += 1
            self.correct[name] += right

    @property
    def rows(self) -> int:
        return self.statuses.total()

    @property
    def accuracy(self) -> dict[str, float]:
        return {name: self.correct[name] / count for name, count in self.scored.items()}

    @property
    def tokens_per_second(self) -> float | None:
        """With the time spent reading prompts, which is part of what a variant costs."""
        return self.tokens / self.seconds if self.seconds else None

    @property
    def seconds_per_row(self) -> float | None:
        return self.seconds / (self.rows - self.crashed) if self.seconds else None


class BatchSummary:
    """`whole` counts outputs: a plan that worked is not one. `total` grows as plans are made."""

    def __init__(self, spec: BatchSpec) -> None:
        self._spec = spec
        self.whole = VariantCounts()
        self.variants = {variant.name: VariantCounts() for variant in spec.variants}
        self.planned: Counter[str] = Counter()
        self.fields: dict[str, None] = {}
        self.inputs: dict[str, None] = {}

    @property
    def total(self) -> int:
        return self._spec.cases * len(self._spec.variants) + self.planned.total()

    def add(self, row: BatchRow) -> None:
        self.fields.update(dict.fromkeys(() if row.plan else row.cells))
        self.inputs.update(dict.fromkeys(row.inputs))
        if row.plan and row.valid:
            self.planned.update(counts(row, self._spec.items))
        else:
            self.whole.add(row)
            self.variants.setdefault(row.variant, VariantCounts()).add(row)

    def comparison(self) -> list[list[str]]:
        """A table with a column for each variant, and the names of its measures first."""
        tallies = list(self.variants.values())

        def share(part: int, whole: int) -> str:
            return f"{part / whole:.0%} ({part:,}/{whole:,})" if whole else "–"

        def figure(value: float | None, digits: int) -> str:
            return "–" if value is None else f"{value:.{digits}f}"

        table = [["", *(name or "result" for name in self.variants)]]
        table.append(["Valid", *(share(t.statuses[RowStatus.VALID], t.rows) for t in tallies)])
        if self.whole.statuses[RowStatus.CLOSED]:
            table.append(
                ["Closed", *(share(t.statuses[RowStatus.CLOSED], t.rows) for t in tallies)]
            )
        if self.whole.cut_off:
            table.append(["Cut off", *(share(t.cut_off, t.rows) for t in tallies)])
        for name in self.whole.scored:
            table.append(
                [f"Right: {name}", *(share(t.correct[name], t.scored[name]) for t in tallies)]
            )
        table.append(["Seconds a row", *(figure(t.seconds_per_row, 2) for t in tallies)])
        table.append(["Tokens a second", *(figure(t.tokens_per_second, 1) for t in tallies)])
        return table

    @property
    def compares(self) -> bool:
        return len(self.variants) > 1 or bool(self.whole.scored)
