"""`Scoreboard`: scores rows one at a time, and keeps a few numbers for each."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from maskscope.batches.evaluation.expectations import Expectation, expected_in, output_value
from maskscope.batches.evaluation.matching import (
    FAILED,
    Basis,
    ValuePair,
    field_key,
    paired_values,
    value_key,
    value_text,
)
from maskscope.batches.evaluation.statistics import Score, ValueCounts, auroc, score_of, total
from maskscope.batches.results import BatchResults
from maskscope.batches.rows import BatchRow
from maskscope.batches.scoring import expected_path
from maskscope.batches.spec import BatchSpec

_MOST_LABELS = 300
_FEW_LABELS = 12


class _FieldCounts(NamedTuple):
    key: str
    is_omitted: bool
    counts: ValueCounts


_RowCounts = tuple[_FieldCounts, ...]


@dataclass(frozen=True, slots=True)
class Confusion:
    """A cell of a confusion matrix, with the positions of its rows."""

    expected: str
    written: str
    positions: "array[int]"


@dataclass(slots=True)
class _FieldValues:
    """`sureness` has the confidences of wrong and right values, by whether they were omitted."""

    labels: dict[str, str] = field(default_factory=dict)
    cells: dict[tuple[str, str], "array[int]"] = field(default_factory=dict)
    may_be_label: bool = True
    sureness: defaultdict[tuple[bool, bool], "array[float]"] = field(
        default_factory=lambda: defaultdict(lambda: array("d"))
    )

    def count_label(self, pair: ValuePair, position: int) -> None:
        keys = value_key(pair.expected), value_key(pair.expected if pair.is_right else pair.written)
        if keys not in self.cells:
            self.labels.setdefault(keys[0], value_text(pair.expected))
            self.labels.setdefault(keys[1], value_text(pair.written))
            self.cells[keys] = array("q")
        self.cells[keys].append(position)
        if len(self.labels) > _MOST_LABELS:
            self.may_be_label, self.labels, self.cells = False, {}, {}


class Scoreboard:
    """The scores of one variant's rows. `positions` are the caller's, in the order added.

    A field that no row's expected output states is not scored, such as one for reasoning.
    `unscored` counts the values that were written where an expected cell is empty.
    """

    def __init__(self, spec: BatchSpec | None = None) -> None:
        self._columns = {field_key(name) for name in (spec.columns if spec else ())}
        self._constraint = (
            " ".join(spec.tasks[0].constraint.source.casefold().split()) if spec else ""
        )
        self.positions = array("q")
        self.keys = array("q"), array("q")
        self.unscored = 0
        self._rows = array("q")  # indices into `_patterns`
        self._patterns: dict[_RowCounts, int] = {}
        self._names: dict[str, str] = {}
        self._stated: set[str] = set()
        self._values = defaultdict[str, _FieldValues](_FieldValues)

    def __len__(self) -> int:
        return len(self.positions)

    def add(self, row: BatchRow, position: int, expected: Expectation | None) -> None:
        """Skips a row of which nothing is expected, and the rows of a two-stage preset."""
        if expected is None or row.plan or row.item:
            return
        counts = dict[tuple[str, bool], ValueCounts]()
        for pair in paired_values(expected, row.text, row.valid):
            key, is_omitted = field_key(pair.field), pair.basis is Basis.OMITTED
            if key not in self._stated:
                self._names[key] = pair.field
                self._stated.update([key] * (pair.basis is Basis.STATED))
            earlier, values = counts.get((key, is_omitted)), self._values[key]
            counts[key, is_omitted] = total([earlier, pair.counts]) if earlier else pair.counts
            if pair.pointer in row.confidence:
                values.sureness[is_omitted, pair.is_right].append(row.confidence[pair.pointer])
            if values.may_be_label and not (pair.expected is None and pair.pointer is None):
                values.count_label(pair, position)
        pattern = tuple(_FieldCounts(*key, own) for key, own in counts.items())
        self._rows.append(self._patterns.setdefault(pattern, len(self._patterns)))
        self.positions.append(position)
        for keys, row_key in zip(self.keys, self.keys_of(row.inputs), strict=True):
            keys.append(row_key)
        if expected.blank and row.valid:
            written = output_value(row.text)
            self.unscored += sum(_has_value(written, path) for path in expected.blank)

    def keys_of(self, inputs: Mapping[str, str]) -> tuple[int, int]:
        """Identifies a row's input in this process: by all its cells, and by the prompt's."""
        cells = {n: cell for n, cell in inputs.items() if expected_path(n) is None}
        used = [cell for name, cell in cells.items() if field_key(name) in self._columns]
        return hash(tuple(sorted(cells.values()))), hash(tuple(sorted(used or cells.values())))

    def row_counts(self) -> list[ValueCounts]:
        """The counts of each row, in the order of `positions`."""
        totals = self._totals()
        return [totals[index] for index in self._rows]

    def overall(self) -> Score:
        return score_of(_frequencies(self._totals(), Counter(self._rows)))

    def fields(self) -> dict[str, Score]:
        """By names such as `address.city`, `tags` for its items, or `lines.*.price`."""
        rows = Counter(self._rows)
        found = defaultdict[str, Counter[ValueCounts]](Counter)
        for pattern, index in self._patterns.items():
            own: dict[str, ValueCounts] = {}
            for key, _, counts in filter(self._is_scored, pattern):
                own[key] = total([own[key], counts]) if key in own else counts
            for key, counts in own.items():
                found[key][counts] += rows[index]
        return {
            name: score_of(found[key])
            for key, name in self._names.items()
            if any(map(any, found.get(key, ())))
        }

    def confusions(self) -> dict[str, list[Confusion]]:
        """The cells that are not empty, for each field whose values are labels. Largest first."""
        return {
            name: [
                Confusion(values.labels[expected], values.labels[written], positions)
                for (expected, written), positions in sorted(
                    values.cells.items(), key=lambda cell: -len(cell[1])
                )
            ]
            for key, name in self._names.items()
            if key in self._stated and self._are_labels(values := self._values[key])
        }

    def confidences(self) -> tuple[list[float], list[float]]:
        """Those of the right values, and those of the wrong ones. Nulls are included."""
        found: tuple[list[float], list[float]] = [], []
        for key, values in self._values.items():
            for (is_omitted, is_right), sureness in values.sureness.items():
                if key in self._stated or not is_omitted:
                    found[not is_right].extend(sureness)
        return found

    def auroc(self) -> float | None:
        return auroc(*self.confidences())

    def is_scored(self, pair: ValuePair) -> bool:
        return pair.basis is not Basis.OMITTED or field_key(pair.field) in self._stated

    def _is_scored(self, each: _FieldCounts) -> bool:
        return not each.is_omitted or each.key in self._stated

    def _totals(self) -> list[ValueCounts]:
        return [total(each.counts for each in p if self._is_scored(each)) for p in self._patterns]

    def _are_labels(self, values: _FieldValues) -> bool:
        """Whether a few values repeat, or the constraint spells out all that were written."""
        nothing = {value_key(None), value_key(FAILED)}
        written = {label for _, label in values.cells} - nothing
        if len(values.labels) <= min(_FEW_LABELS, sum(map(len, values.cells.values())) / 2):
            return bool(values.labels.keys() - nothing)
        is_wordy = any(map(str.isalpha, "".join(written)))
        return is_wordy and all(label in self._constraint for label in written)


def scoreboard_of(
    results: BatchResults,
    variant: str | None = None,
    expected: Callable[[BatchRow], Expectation | None] = lambda row: expected_in(row.inputs),
) -> Scoreboard:
    """Reads all the rows of a variant, by default the first."""
    board = Scoreboard(results.spec)
    name = results.spec.variants[0].name if variant is None else variant
    for position, (row, _) in enumerate(results.files.read()):
        if row.variant == name:
            board.add(row, position, expected(row))
    return board


def _frequencies(totals: Iterable[ValueCounts], rows: Mapping[int, int]) -> Counter[ValueCounts]:
    found = Counter[ValueCounts]()
    for index, counts in enumerate(totals):
        found[counts] += rows[index]
    return found


def _has_value(value: Any, path: Collection[str]) -> bool:
    for step in path:
        members = value.items() if isinstance(value, dict) else ()
        value = next((each for key, each in members if field_key(key) == field_key(step)), None)
    return value not in (None, "", [], {})
