"""Builds requests for the server engine, and collects their events."""

import json
from dataclasses import dataclass

from maskscope.domain.events import Failed, Notice, Progress
from maskscope.domain.request import ConstraintSpec, ModelChoice, Request, Task
from maskscope.domain.servers import ServerChoice
from maskscope.runs.recording import Recording

SECRET = "sk-test-0123456789abcdef"
CITY = {
    "type": "object",
    "properties": {"city": {"type": "string"}},
    "required": ["city"],
    "additionalProperties": False,
}
BERLIN = '{"city": "Berlin"}'


def server_request(url, source=CITY, of="json_schema", task=(), **server):
    text = source if isinstance(source, str) else json.dumps(source)
    fields = {"prompt": "Where?", "describe": False, **dict(task)}
    return Request(
        task=Task(constraint=ConstraintSpec(kind=of, source=text), **fields),
        model=ModelChoice(name="not/installed"),
        engine="server",
        server=ServerChoice(url=url, **server),
    )


@dataclass
class Ran:
    recording: Recording
    events: list

    @property
    def outcome(self):
        assert self.recording.branch.outcome, self.recording.branch.error
        return self.recording.branch.outcome

    @property
    def error(self):
        assert isinstance(self.events[-1], Failed), self.events[-1]
        return self.events[-1].error

    @property
    def said(self):
        return "\n".join(e.message for e in self.events if isinstance(e, Notice | Progress))


async def follow(runner, request, paused=False):
    run = runner.start(Recording(request, "Test"), paused)
    return Ran(run.recording, [event async for event in run])
