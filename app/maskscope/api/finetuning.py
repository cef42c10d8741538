"""`finetune`, and its result. `maskscope finetune --json` prints the same."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, Unpack, overload

from pydantic import BaseModel

from maskscope.api.classes import class_validator
from maskscope.api.event_loop import SessionThread
from maskscope.api.optimizing import check_preset_path
from maskscope.api.progress import progress_display
from maskscope.api.tasks import (
    LoadedTask,
    PathLike,
    TaskKeywords,
    TaskLike,
    check_keywords,
    model_class,
    resolve,
)
from maskscope.batches.evaluation.statistics import Difference, Score
from maskscope.documents.files import check_writable
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.errors import InputError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.request import ModelChoice, Weights
from maskscope.finetuning.calls import TrainingStep
from maskscope.finetuning.dataset import write_dataset
from maskscope.finetuning.plan import plan_tuning
from maskscope.finetuning.tuner import FineTuner
from maskscope.models.catalogue import FALLBACK
from maskscope.session.overrides import changed
from maskscope.session.session import RunOptions, Session

_BARS = "▁▂▃▄▅▆▇█"
_CURVE_POINTS = 20


@dataclass(frozen=True)
class FinetuneResult:
    """The model `name`, and the `task` to run on it. Both scores are on held-out examples."""

    name: str
    path: Path
    task: LoadedTask = field(repr=False)
    before: Score
    after: Score
    difference: Difference = field(repr=False)
    helped: bool
    verdict: str = field(repr=False)
    _facts: dict[str, Any] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The object that `maskscope finetune --json` prints."""
        return {**self._facts, "path": str(self.path)}


@overload
def finetune(
    task: TaskLike,
    *,
    name: str,
    model: PathLike = FALLBACK,
    out: PathLike | None = None,
    weights: Weights | None = None,
    device: str = "auto",
    allow_code: bool = False,
    **options: Unpack[TaskKeywords],
) -> FinetuneResult: ...
@overload
def finetune(
    task: TaskLike, *, dataset: PathLike, allow_code: bool = False, **options: Unpack[TaskKeywords]
) -> None: ...
def finetune(
    task: TaskLike,
    *,
    name: str = "",
    model: PathLike = FALLBACK,
    out: PathLike | None = None,
    dataset: PathLike | None = None,
    weights: Weights | None = None,
    device: str = "auto",
    allow_code: bool = False,
    **options: Unpack[TaskKeywords],
) -> FinetuneResult | None:
    """Trains `model` on the task's `examples`, and installs the result for `open_model(name)`.

    `out` saves the task as it was trained. With `dataset`, the examples are only written to that
    file, as chat JSONL.
    """
    check_keywords(options, TaskKeywords)
    if bool(name) == bool(dataset):
        raise InputError("Give either `name=`, to train a model, or `dataset=`.")
    choice = changed(ModelChoice(name=os.fspath(model)), {"weights": weights, "device": device})

    async def work(session: Session) -> FinetuneResult | None:
        preset = await resolve(session, task, options, allow_code)
        if dataset:
            await save_dataset(preset, Path(dataset), options.get("examples"), show)
            return None
        path = Path(out) if out else None
        return await tune_preset(session, preset, name, path, show, model_class(task))

    with progress_display() as show, closing(SessionThread(RunOptions(model=choice))) as thread:
        return thread.call(work)


async def tune_preset(
    session: Session,
    preset: Preset,
    name: str,
    out: Path | None,
    show: Callable[[Event], None],
    cls: type[BaseModel] | None = None,
) -> FinetuneResult:
    """Shows the plan, carries it out, and saves the preset."""
    _check_trainable(preset)
    if out:
        check_preset_path(out)
        check_writable(out)
    store = session.runner.store
    plan = await plan_tuning(store, session.request(preset.task), name)
    for text in (plan.summary, *plan.notes):
        show(Notice(text))
    tuned = await FineTuner(store, plan, _with_loss_curve(show), class_validator(cls)).run()
    trained = preset.replace(task=tuned.task)
    if out:
        PRESETS.save(out, trained)
    return FinetuneResult(
        tuned.name,
        tuned.path,
        LoadedTask.of(trained, cls),
        tuned.before,
        tuned.after,
        tuned.difference,
        tuned.helped,
        tuned.verdict,
        tuned.facts(),
    )


async def save_dataset(
    preset: Preset, path: Path, examples: object, show: Callable[[Event], None]
) -> None:
    """`examples` is where the task's examples came from, which must not be overwritten."""
    _check_trainable(preset)
    if path.suffix.lower() != ".jsonl":
        raise InputError(f"A data set's name must end with .jsonl, and {path} does not.")
    if isinstance(examples, str | os.PathLike) and Path(examples).resolve() == path.resolve():
        raise InputError(f"{path} holds the examples themselves.", "Choose another name.")
    found = await write_dataset(preset.task, path)
    for text in (*found.problems, f"Wrote {len(found.chats):,} examples to {path}."):
        show(Notice(text))


def _check_trainable(preset: Preset) -> None:
    if preset.items:
        raise InputError("A two-stage preset cannot be fine-tuned: it has no right answer.")
    if not (preset.task.prompt or preset.task.system):
        raise InputError("This task has no prompt.", "Give one, such as `{{text}}`.")


def _with_loss_curve(show: Callable[[Event], None]) -> Callable[[Event], None]:
    """Draws the loss in the progress message, with one bar for each twentieth of the steps."""
    curve, recent, message = list[float](), list[float](), ""

    def on_event(event: Event) -> None:
        nonlocal message
        if isinstance(event, TrainingStep):
            recent.append(event.loss)
            if event.step * _CURVE_POINTS > len(curve) * event.steps:
                curve.append(fmean(recent))
                recent.clear()
                scale = (len(_BARS) - 1) / (max(curve) or 1)
                bars = "".join(_BARS[round(loss * scale)] for loss in curve)
                message = f"{event.message}. Loss {bars} {curve[-1]:.3f}"
            event = Progress(message, event.fraction)
        show(event)

    return on_event
