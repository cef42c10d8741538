"""The result of a test. `maskscope test --json` prints the same fields."""

from dataclasses import asdict, dataclass, field
from typing import Any

from maskscope.batches.evaluation.statistics import Score


@dataclass(frozen=True, slots=True)
class Mistake:
    """A value that is wrong or missing, as text. `row` is the row's number in the results."""

    row: int
    field: str
    expected: str
    written: str

    def __str__(self) -> str:
        return f"Row {self.row}, {self.field}: expected {self.expected}, got {self.written}"


@dataclass(frozen=True, slots=True)
class BaselineReport:
    """A comparison on the `rows` that both results have. `low` and `high` bound the `change`.

    `fixed` and `broken` are the numbers of the rows that now have fewer errors, and more.
    """

    rows: int
    before: Score
    after: Score
    change: float
    low: float
    high: float
    p_value: float
    significant: bool
    verdict: str
    fixed: list[int]
    broken: list[int]


@dataclass(frozen=True)
class ScoreReport:
    """How right a task's outputs are. `failures` says why it has not `passed`.

    `rows` were scored, and `failed` of those have no valid output. `confusions` counts the rows of
    each label field by expected and then by written value. `mistakes` has the first 1,000.
    """

    passed: bool
    failures: list[str] = field(repr=False)
    min_score: float | None = field(repr=False)
    rows: int
    failed: int
    f1: float
    low: float
    high: float
    precision: float | None
    recall: float | None
    auroc: float | None = field(repr=False)
    fields: dict[str, Score] = field(repr=False)
    confusions: dict[str, dict[str, dict[str, int]]] = field(repr=False)
    mistakes: list[Mistake] = field(repr=False)
    baseline: BaselineReport | None = field(repr=False)
    warnings: list[str] = field(repr=False)
    title: str = field(repr=False)
    seconds: float = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `maskscope test --json` prints."""
        return asdict(self)
