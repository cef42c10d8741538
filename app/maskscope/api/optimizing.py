"""The result of a search for better settings. `maskscope optimize --json` prints the same."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from maskscope.api.tasks import LoadedTask
from maskscope.batches.evaluation.statistics import Difference, Score
from maskscope.batches.optimization.result import Ending, Optimization, Trial
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event
from maskscope.domain.request import Task


@dataclass(frozen=True)
class OptimizeResult:
    """The best `task`, with its scores on the `scoring_rows`, which played no part in choosing it.

    A score is None if the search ended before it was measured.
    """

    task: LoadedTask = field(repr=False)
    before: Score | None
    after: Score | None
    difference: Difference | None = field(repr=False)
    verdict: str = field(repr=False)
    trials: list[Trial] = field(repr=False)
    tuning_rows: int
    scoring_rows: int
    notes: list[str] = field(repr=False)
    ending: str
    seconds: float

    @staticmethod
    def of(found: Optimization, preset: Preset, cls: type[BaseModel] | None) -> "OptimizeResult":
        return OptimizeResult(
            task=LoadedTask.of(preset.replace(task=found.task), cls),
            before=found.before,
            after=found.after,
            difference=found.difference,
            verdict=found.verdict,
            trials=list(found.trials),
            tuning_rows=found.tuning_rows,
            scoring_rows=found.scoring_rows,
            notes=list(found.notes),
            ending=found.ending.value,
            seconds=found.seconds,
        )

    def to_dict(self) -> dict[str, Any]:
        """The object that `maskscope optimize --json` prints."""
        plain = asdict(self)
        del plain["task"]
        return plain


class PresetKeeper:
    """Writes each better task to `out` once it has a score, so that a crash loses nothing."""

    def __init__(self, preset: Preset, out: Path | None, on_event: Callable[[Event], None]) -> None:
        if preset.items:
            raise InputError("A two-stage preset cannot be optimized: it has no right answer.")
        self._preset, self._out, self._on_event = preset, out, on_event
        self._saved: Task | None = None

    def on_event(self, event: Event | Optimization) -> None:
        if not isinstance(event, Optimization):
            self._on_event(event)
        elif event.after and event.ending is Ending.RUNNING:
            self.save(event.task)

    def save(self, task: Task) -> None:
        if self._out and task is not self._saved:
            PRESETS.save(self._out, self._preset.replace(task=task))
            self._saved = task


def check_preset_path(out: Path) -> None:
    """Refuses to replace a file that is not a preset, such as the examples or the constraint."""
    if out.is_file() and out.stat().st_size:
        try:
            PRESETS.load(out)
        except InputError as error:
            raise InputError(
                f"{out} exists, and is not a preset.", "Choose another name."
            ) from error
