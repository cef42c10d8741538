"""What a search for better settings has found so far."""

from dataclasses import dataclass
from enum import StrEnum

from maskscope.batches.evaluation.statistics import Difference, Score
from maskscope.domain.messages import msg
from maskscope.domain.request import Task


class Ending(StrEnum):
    RUNNING = "running"
    DONE = "done"  # every change that applies was tried
    NOTHING_TO_GAIN = "nothing_to_gain"
    OUT_OF_TIME = "out_of_time"
    STOPPED = "stopped"


@dataclass(frozen=True, slots=True)
class Trial:
    """A change that was tried on the first `rows` tuning rows, where it added `gain` to F1.

    A change that was `kept` also has its `score` on the scoring rows. None is not measured.
    """

    change: str
    kept: bool
    rows: int
    gain: float | None
    score: Score | None = None


@dataclass(frozen=True, slots=True)
class Optimization:
    """The best `task` so far. The tuning rows chose it, and the scoring rows only score it.

    `before`, `after` and their `difference` are None until they have been measured.
    """

    task: Task
    tuning_rows: int
    scoring_rows: int
    before: Score | None = None
    after: Score | None = None
    difference: Difference | None = None
    trials: tuple[Trial, ...] = ()
    notes: tuple[str, ...] = ()
    ending: Ending = Ending.RUNNING
    seconds: float = 0.0

    @property
    def verdict(self) -> str:
        if self.difference:
            return self.difference.verdict
        if self.after:
            return msg("The search ended before the original task was scored.")
        return msg("The search ended before any score was measured.")

    @property
    def why_ended(self) -> str:
        return {
            Ending.RUNNING: "",
            Ending.DONE: msg("Every change that could help was tried."),
            Ending.NOTHING_TO_GAIN: msg(
                "Too few tuning rows are still wrong to show a further gain."
            ),
            Ending.OUT_OF_TIME: msg("The time ran out before every change was tried."),
            Ending.STOPPED: msg("The search was stopped. This is the best task so far."),
        }[self.ending]
