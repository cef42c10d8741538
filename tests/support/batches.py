"""Batches over a runner whose answers a test writes."""

import asyncio
import json
import re

from maskscope.batches import writing
from maskscope.batches.batch import Batch, RetryPolicy
from maskscope.batches.experiments import variants
from maskscope.batches.inputs import InputSource
from maskscope.batches.results import BatchFiles
from maskscope.batches.rows import BatchRow
from maskscope.batches.spec import BatchSpec
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Failed, Notice
from maskscope.domain.outcome import Finish
from maskscope.domain.report import Violation
from maskscope.session.session import Session
from tests.support.run_panels import ScriptedRun, ScriptedRunner
from tests.support.traces import make_request, make_step, run_events


def echo(request):
    return json.dumps({"said": request.task.prompt})


class AnsweringRunner(ScriptedRunner):
    """`answer(request)` gives a text, a list of events or an error. None leaves the run waiting."""

    def __init__(self, answer=echo):
        super().__init__()
        self.answer = answer
        self.requests = []

    async def acquire(self, choice, on_event):
        pass

    async def runs_together(self, choice, on_event):
        return False

    def start(self, recording, paused=False):
        self.requests.append(recording.request)
        run, answer = ScriptedRun(recording), self.answer(recording.request)
        if isinstance(answer, MaskscopeError):
            run.finish(Failed(answer))
        elif isinstance(answer, str):
            violations = [] if re.fullmatch(r"\{.*\}", answer) else [Violation("It is no object.")]
            run.finish(*run_events([make_step(answer)], violations=violations))
        elif answer:
            run.finish(*answer)
        return run


def make_job(prompt="{{text}}", inputs=None, count=1, changes=(), items=(), **task):
    source = inputs and InputSource(path=inputs)
    tried = variants(make_request(prompt=prompt, **task), changes)
    return BatchSpec(title="Test", variants=tried, items=items, source=source, count=count)


def run_batch(job, out, runner=None, redo=None, notices=None):
    def on_event(event):
        if isinstance(event, Notice) and notices is not None:
            notices.append(event.message)

    return asyncio.run(
        Batch(
            Session(out.parent, runner=runner or AnsweringRunner()),
            job,
            out,
            redo or RetryPolicy(),
            on_event,
        ).run()
    )


def lines_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def make_row(number, text, **fields):
    usual = {"valid": True, "inputs": {}, "finish": Finish.COMPLETE, "kind": "json_schema"}
    return BatchRow(row=number, text=text, **usual | fields)


def record_rows(path, rows, count=1):
    """A results file as a batch of `count` samples would have left it."""
    files = BatchFiles(path)
    writing.begin(files, make_job("Write.", count=count))
    with path.open("wb") as file:
        file.writelines(row.line() for row in rows)
    return files
