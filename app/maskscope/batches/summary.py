"""Running totals over a batch's rows."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from maskscope.batches.common_values import CommonValues
from maskscope.batches.experiments import BASELINE
from maskscope.batches.inputs.table import document_name
from maskscope.batches.plans import counts
from maskscope.batches.rows import BatchRow, RowStatus
from maskscope.batches.spec import BatchSpec
from maskscope.domain.messages import msg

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
    values: CommonValues = field(default_factory=CommonValues)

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
        """Includes the prefill time, which is part of a variant's cost."""
        return self.tokens / self.seconds if self.seconds else None

    @property
    def seconds_per_row(self) -> float | None:
        return self.seconds / (self.rows - self.crashed) if self.seconds else None


class BatchSummary:
    """Totals per variant, and for the `whole` batch. A valid plan is not counted as an output.

    `total` grows as plans add items. `errors` says why a row could not be run, such as a damaged
    document or a prompt that is too long, by the document's name or else the row's number.
    """

    def __init__(self, spec: BatchSpec) -> None:
        self._spec = spec
        self.whole = VariantCounts()
        self.variants = {variant.name: VariantCounts() for variant in spec.variants}
        self.planned: Counter[str] = Counter()
        self.fields: dict[str, None] = {}
        self.inputs: dict[str, None] = {}
        self.errors: dict[str, str] = {}

    @property
    def total(self) -> int:
        return self._spec.cases * len(self._spec.variants) + self.planned.total()

    def add(self, row: BatchRow) -> None:
        self.fields.update(dict.fromkeys(() if row.plan else row.cells))
        self.inputs.update(dict.fromkeys(row.inputs))
        if row.finish is None:
            self.errors[document_name(row.inputs) or f"row {row.row}"] = " ".join(row.errors)
        if row.plan and row.valid:
            self.planned.update(counts(row, self._spec.items))
        else:
            self.whole.add(row)
            counted = self.variants.setdefault(row.variant, VariantCounts())
            counted.add(row)
            if self._spec.input_rows > 1 and not row.item:
                counted.values.add(row)

    def warnings(self) -> list[str]:
        """Names each field that is the same on nearly every row, unless that was expected."""
        return [
            msg("In `{name}`: {text}", name=name, text=warning) if name else warning
            for name, counted in self.variants.items()
            for warning in counted.values.warnings()
        ]

    def variant_title(self, name: str) -> str:
        """A variant's label. The baseline is "constrained" only if no other variant is."""
        if name == "unconstrained":
            return msg("unconstrained")
        if name != BASELINE:
            return name or msg("Result")
        is_only_one = self.variants.keys() <= {BASELINE, "unconstrained"}
        return msg("constrained") if is_only_one else msg("current task")

    def comparison(self) -> list[list[str]]:
        """A table with a row for each measure and a column for each variant, with headings."""
        tallies = list(self.variants.values())

        def shares(title: str, parts: Iterable[int], wholes: Iterable[int]) -> list[str]:
            pairs = zip(parts, wholes, strict=True)
            return [title, *(f"{n / of:.0%} ({n:,}/{of:,})" if of else "–" for n, of in pairs)]

        def figure(value: float | None, digits: int) -> str:
            return "–" if value is None else f"{value:.{digits}f}"

        rows = [t.rows for t in tallies]
        table = [["", *map(self.variant_title, self.variants)]]
        table.append(shares(msg("Valid"), (t.statuses[RowStatus.VALID] for t in tallies), rows))
        if any(closed := [t.statuses[RowStatus.CLOSED] for t in tallies]):
            table.append(shares(msg("Closed"), closed, rows))
        if self.whole.cut_off:
            table.append(shares(msg("Cut off"), (t.cut_off for t in tallies), rows))
        for name in self.whole.scored:
            correct, scored = [t.correct[name] for t in tallies], [t.scored[name] for t in tallies]
            table.append(shares(msg("Accuracy of “{name}”", name=name), correct, scored))
        table.append([msg("Seconds per row"), *(figure(t.seconds_per_row, 2) for t in tallies)])
        table.append([msg("Tokens per second"), *(figure(t.tokens_per_second, 1) for t in tallies)])
        return table

    @property
    def compares(self) -> bool:
        return len(self.variants) > 1 or bool(self.whole.scored)
