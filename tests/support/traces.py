"""Small made-up steps and traces, for the code that shows and exports them."""

from maskscope.domain.events import Diagnosed, Finished, LoadedModel, Started, Stepped
from maskscope.domain.outcome import Finish, Outcome, Stats
from maskscope.domain.request import ConstraintSpec, ModelChoice, Request, Task
from maskscope.domain.steps import Candidate, Step, output_text
from maskscope.runs.recording import Recording

STARTED = Started(LoadedModel("Tiny", "print", "CPU", 1000, 2048), "the prompt", 3)


def make_request(source='{"type": "object"}', kind="json_schema", **task):
    constraint = ConstraintSpec(kind=kind, source=source)
    return Request(task=Task(constraint=constraint, **task), model=ModelChoice(name="tiny"))


def make_step(text, wanted=None, special=False, **fields):
    """A step that writes `text`, in place of the masked token `wanted` if there is one."""
    data = text if isinstance(text, bytes) else text.encode()
    if wanted is None:
        chosen = Candidate(1, data, 0.75, True, special)
        return Step(chosen, (chosen, Candidate(2, b"else", 0.25, True)), 1.0, 2, **fields)
    chosen = Candidate(1, data, 0.06, True, special)
    candidates = (Candidate(3, wanted.encode(), 0.9, False), chosen, Candidate(2, b"M", 0.04, True))
    return Step(chosen, candidates, 0.1, 2, **fields)


def make_steps(*texts):
    return [make_step(text) for text in texts]


def make_outcome(text, finish=Finish.COMPLETE, violations=()):
    return Outcome(text, finish, Stats(3, 1.5), tuple(violations))


def run_events(steps, finish=Finish.COMPLETE, violations=(), insight=None):
    ending = [Finished(make_outcome(output_text(steps), finish, violations))]
    return [STARTED, *map(Stepped, steps), *ending, *([Diagnosed(insight)] if insight else [])]


def record(events, request=None, title="Example"):
    recording = Recording(request or make_request(), title)
    for event in events:
        recording.apply(event)
    return recording.trace()


def make_trace(steps, **ending):
    return record(run_events(steps, **ending))
