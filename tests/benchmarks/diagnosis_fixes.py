"""Tries each fix that the recorded runs are offered, and says whether it changes the blamed value.

python -m tests.benchmarks.diagnosis_fixes [NAME]...
"""

import asyncio
import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses import diagnose
from maskscope.diagnoses.interventions import TracedOutput
from maskscope.documents.traces import SUFFIX, TRACES
from maskscope.domain.events import Failed
from maskscope.domain.request import ModelChoice, OutputPrefix, Request
from maskscope.domain.source import apply_edits
from maskscope.runs.recording import Recording
from maskscope.runs.runner import Runner
from tests.diagnoses.record import FOLDER, TASKS, model_of
from tests.support.models import converted


def fixed(task, fix):
    task = task.with_constraint(source=apply_edits(task.constraint.source, fix.edits))
    task = task.with_constraint(layout=fix.layout) if fix.layout else task
    task = task.with_constraint(key_order=fix.key_order) if fix.key_order else task
    task = task.replace(describe=True) if fix.describe else task
    penalty = fix.repetition_penalty
    return task.with_sampling(repetition_penalty=penalty) if penalty else task


def blamed(task, steps, diagnosis):
    """The text at the diagnosis's pointer, without white space. For a key, it is all the output."""
    output = TracedOutput(read_constraint(task.constraint), steps)
    values = (p for p in output.pieces if p.kind != "key" and p.pointer == diagnosis.pointer)
    piece = None if diagnosis.cause == "key" else next(values, None)
    return "".join((output.text_of(piece) if piece else output.data).decode().split())


async def rerun(runner, name, task, typed):
    """The steps of a run that starts with `typed`, less any value that the fix no longer allows."""
    model = ModelChoice(name=str(converted(model_of(name))), device="CPU")
    start = OutputPrefix(typed=re.sub(r" [0-9,]+$", "", typed))
    run = runner.start(Recording(Request(task=task, model=model, start=start, diagnose=False), ""))
    async for event in run:
        if isinstance(event, Failed):
            raise event.error
    return run.recording.steps


async def try_fixes(runner, name):
    trace = TRACES.load(FOLDER / f"{name}{SUFFIX}")
    task, branch = trace.request.task, trace.branches[0]
    steps = trace.steps(branch.tip)
    for found in diagnose(read_constraint(task.constraint), task, steps, branch.insight.probes):
        before = blamed(task, steps, found)
        for fix in found.fixes:
            changed = fixed(task, fix)
            after = blamed(
                changed, await rerun(runner, name, changed, trace.request.start.typed), found
            )
            result = "SAME" if before == after else f"-> {after[:50]}"
            print(f"{name}, {found.cause}, {fix.label}: {before[:50]} {result}")
            yield before != after


async def main(names):
    with tempfile.TemporaryDirectory() as home, closing(Runner(Path(home))) as runner:
        results = [each for name in names async for each in try_fixes(runner, name)]
    print(f"{sum(results)} of {len(results)} fixes change the value.")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or TASKS))
