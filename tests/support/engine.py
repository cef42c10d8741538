"""Drives the model worker's engine inside the test process."""

import json

from maskscope.domain.events import Finished, Stepped
from maskscope.domain.model_calls import Diagnose, Generate, Measure, ModelLoadConfig, Priority
from maskscope.domain.outcome import Outcome
from maskscope.domain.request import (
    EXACT_PRECISION,
    ConstraintSpec,
    ModelChoice,
    Request,
    Sampling,
    Task,
)
from maskscope.engine.worker import ModelWorker
from maskscope.runs.recording import Recording
from maskscope.workers import wire
from maskscope.workers.host import CallContext

EXACT = (EXACT_PRECISION,)
STATEFUL = (*EXACT, ("ATTENTION_BACKEND", "SDPA"))
NPU_ON_CPU = (("NPUW_DEVICES", "CPU"), ("NPUW_ONLINE_PIPELINE", "NONE"))


def strict_object(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def task(constraint, prompt="Go.", kind=None, layout="indented", sampling=None, **settings):
    """A task whose constraint is a schema given as data, or a regex given as text."""
    source = constraint if isinstance(constraint, str) else json.dumps(constraint)
    kind = kind or ("regex" if isinstance(constraint, str) else "json_schema")
    spec = ConstraintSpec(kind=kind, source=source, layout=layout)
    settings = {"describe": False, "sampling": Sampling(**sampling or {}), **settings}
    return Task(constraint=spec, prompt=prompt, **settings)


class Result:
    def __init__(self, recording, events, generated):
        self.recording = recording
        self.events = events
        self.steps = recording.steps
        self.tokens = [step.chosen.token for step in recording.steps]
        self.text, self.finish, self.stats = generated.text, generated.finish, generated.stats
        self.retries = recording.branch.retries
        self.prompt = recording.started.prompt

    def of_type(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


class EngineHarness:
    def __init__(self, path, cache, device="CPU", properties=EXACT):
        self.choice = ModelChoice(name=str(path), device=device, properties=properties)
        self.config = ModelLoadConfig(path, path.name, False, self.choice, cache)
        self.engine = ModelWorker()

    @property
    def model(self):
        return self.engine.model(self.config, quiet_caller())

    def request(self, task, **settings):
        return Request(task=task, model=self.choice, **settings)

    def run(self, task, fresh=False, on_event=None, **settings):
        return self.record(Recording(self.request(task, **settings), "Test"), fresh, on_event)

    def record(self, recording, fresh=False, on_event=None):
        events = []

        def on_message(message):
            for event in events_in(message):
                events.append(event)
                recording.apply(event)
                if on_event:
                    on_event(event, caller)

        caller = CallContext(on_message)
        request = recording.request
        call = Measure(self.config, request, True) if fresh else Generate(self.config, request)
        generated = self.ask(call, caller)
        recording.apply(Finished(Outcome(generated.text, generated.finish, generated.stats)))
        return Result(recording, events, generated)

    def ask(self, call, caller=None):
        answer = self.engine(call, caller or quiet_caller())
        while not answer.done():
            self.engine.step()
        return answer.result()

    def diagnose(self, result):
        return self.ask(Diagnose(self.config, result.recording.request, tuple(result.steps)))


def events_in(message):
    return message.events if isinstance(message, wire.Emitted) else ()


def in_company(rig, tasks):
    """Runs the tasks at once, as a batch does, and returns each one's tokens."""
    outputs = [[] for _ in tasks]

    def caller(tokens):
        def on_message(message):
            steps = (each.step for each in events_in(message) if isinstance(each, Stepped))
            tokens.extend(step.chosen.token for step in steps)

        return CallContext(on_message)

    calls = (Generate(rig.config, rig.request(each), priority=Priority.BATCH) for each in tasks)
    answers = list(map(rig.engine, calls, map(caller, outputs)))
    while rig.engine.step():
        pass
    return outputs, answers


def quiet_caller():
    return CallContext(lambda message: None)
