"""Gives a task the examples in a table."""

from collections.abc import Mapping, Sequence

from maskscope.batches.inputs import InputSource, read_inputs
from maskscope.domain.calls import ReadExamples
from maskscope.domain.request import Task
from maskscope.domain.templates import placeholders
from maskscope.session.session import Session
from maskscope.workers.threads import in_thread


async def with_examples_from(
    session: Session, task: Task, source: InputSource
) -> tuple[Task, tuple[str, ...]]:
    """The task with the file's examples in place of its own, and notes for the user."""
    inputs = await in_thread(lambda: read_inputs(source, [*placeholders(task), "expected"]))
    rows = [inputs.values(index) for index in range(len(inputs.rows))]
    task, notes = await with_example_rows(session, task, rows, source.path.name)
    return task, (*inputs.notes, *notes)


async def with_example_rows(
    session: Session, task: Task, rows: Sequence[Mapping[str, str]], place: str
) -> tuple[Task, tuple[str, ...]]:
    """The same for rows of cells. `place` names them in messages."""
    call = ReadExamples(task.with_examples(()), tuple(map(dict, rows)), place)
    table = await session.runner.grammar.ask(call)
    return task.with_examples(table.examples), table.notes
