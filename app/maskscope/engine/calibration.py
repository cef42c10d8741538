"""Fits a task's weights, by running some of its examples as if they were new rows.

That takes as long as a few dozen runs, so the result is kept beside the compiled model.
"""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from maskscope import __version__
from maskscope.answers.confidence import scored_output
from maskscope.answers.example_set import CheckedExample
from maskscope.answers.fitting.weights import HeldOutRow, fit_weights
from maskscope.answers.output_values import output_values
from maskscope.documents.files import write_text
from maskscope.domain.errors import InputError, StorageError
from maskscope.domain.events import Event, Progress, Rewound, Stepped
from maskscope.domain.examples import FittedWeights
from maskscope.domain.limits import LEAST_EXAMPLES
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix, Request, Task
from maskscope.domain.steps import Step
from maskscope.domain.templates import filled, template_of
from maskscope.engine.choosing.task_state import TaskState
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.decoding.sequence import DecodeSequence, chooses_whole
from maskscope.engine.meter import RunMeter
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, Stopped, result_of, together
from maskscope.engine.scheduler import Scheduler
from maskscope.workers.host import CallContext

# Examples are run until there are this many values, within the limits on rows and bytes.
_ENOUGH_VALUES = 240
_MOST_ROWS = 100
_MOST_BYTES = 30_000
_FIRST_SHOTS = 2  # an example that would be shown fewer than these is not like a real row

ByFold = dict[int | None, FittedWeights]
_STORED = TypeAdapter(list[tuple[int | None, FittedWeights]])


def weights_for(
    model: EngineModel, scheduler: Scheduler, request: Request, caller: CallContext
) -> Decoding[FittedWeights | None]:
    """The task's own weights if they are for this model, or else those from its examples."""
    task = request.task
    if not request.constrained or task.sampling.temperature:
        return None
    if task.choose == "whole" and not chooses_whole(request, scheduler):
        return None
    if task.weights and task.weights.model in ("", model.folder.fingerprint):
        return task.weights
    if not (task.calibrate and task.examples):
        return None
    state = model.task_states.of(task)
    if len(state.examples.labelled) < LEAST_EXAMPLES:
        return None
    calibration = _Calibration(model, scheduler, state, request, caller)
    by_fold = yield from state.calibration.result(calibration.run)
    return by_fold.get(state.examples.fold_of(template_of(task).inputs))


class _StepCollector(CallContext):
    def __init__(self) -> None:
        super().__init__(lambda message: None)
        self.steps: list[Step] = []

    def emit(self, event: Event) -> None:
        if isinstance(event, Stepped):
            self.steps.append(event.step)
        elif isinstance(event, Rewound):
            del self.steps[event.keep :]


class _Calibration:
    def __init__(
        self,
        model: EngineModel,
        scheduler: Scheduler,
        state: TaskState,
        request: Request,
        caller: CallContext,
    ) -> None:
        self._model, self._scheduler, self._state, self._caller = model, scheduler, state, caller
        self._request = request.replace(start=OutputPrefix())

    def run(self) -> Decoding[ByFold]:
        """The weights for a new row, under None, and for the rows of each fold."""
        with suppress(OSError, ValidationError):
            return dict(_STORED.validate_json(self._path.read_bytes()))
        chosen, rows = list(self._held_out()), dict[CheckedExample, HeldOutRow]()
        self._show_progress(0.0)

        def score(example: CheckedExample, task: Task) -> Decoding[None]:
            with suppress(InputError):  # such as an example that is too long for the model
                rows[example] = yield from self._scored(example, task)
            self._show_progress(len(rows) / len(chosen))

        yield from together(score(*each) for each in chosen)
        if len(rows) < LEAST_EXAMPLES - _FIRST_SHOTS:
            return {}
        in_order = [(example, rows[example]) for example, _ in chosen if example in rows]
        with ThreadPoolExecutor(1) as thread:
            by_fold = yield from result_of(thread.submit(self._fit, in_order))
        with suppress(StorageError):
            write_text(self._path, _STORED.dump_json(list(by_fold.items())).decode())
        return by_fold

    @property
    def _path(self) -> Path:
        config, task = self._model.config, self._state.task
        parts = (
            __version__,
            self._model.folder.fingerprint,
            list(self._state.fields),
            task.model_dump(),
        )
        digest = hashlib.sha256(ascii((*parts, config.choice.properties)).encode()).hexdigest()
        return config.cache / "calibrations" / f"{digest[:24]}.json"

    def _show_progress(self, share: float) -> None:
        self._caller.emit(Progress(msg("Calibrating on the examples"), share))

    def _held_out(self) -> Iterator[tuple[CheckedExample, Task]]:
        """Prefers examples that are not in the prompt. One that is sees only those before it."""
        examples, task = self._state.examples, self._state.task
        shown = [] if task.nearest else examples.fixed(task.shots)
        others = [each for each in examples.shuffled(examples.labelled) if each not in shown]
        values = size = 0
        for count, example in enumerate([*others, *reversed(shown[_FIRST_SHOTS:])]):
            is_enough = values >= _ENOUGH_VALUES or size >= _MOST_BYTES
            if count == _MOST_ROWS or (is_enough and count >= LEAST_EXAMPLES):
                return
            values, size = values + len(example.values), size + example.size
            own = task
            if example in shown and shown == examples.ordered[: len(shown)]:
                own = task.replace(shots=shown.index(example))
            if example.key:
                yield example, filled(own, example.inputs).with_input()

    def _scored(self, example: CheckedExample, task: Task) -> Decoding[HeldOutRow]:
        model, collector = self._model, _StepCollector()
        prepared = yield from prepare_request(model, self._request.replace(task=task), collector)
        sequence = DecodeSequence(
            model, prepared, collector, self._scheduler, RunMeter(), state=self._state
        )
        generated = yield from sequence.run()
        if generated.finish is Finish.STOPPED:
            raise Stopped
        values = output_values(task, prepared.constraint, generated.text)
        return HeldOutRow(scored_output(collector.steps, values), example.values)

    def _fit(self, rows: list[tuple[CheckedExample, HeldOutRow]]) -> ByFold:
        examples, fingerprint = self._state.examples, self._model.folder.fingerprint
        return {
            fold: fit_weights(
                [row for example, row in rows if examples.folds[example.key] != fold],
                len(examples.labelled),
                fingerprint,
            )
            for fold in (None, *set(examples.folds.values()))
        }
