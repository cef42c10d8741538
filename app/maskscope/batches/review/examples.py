"""Turns reviewed rows into examples of a task."""

from collections.abc import Mapping, Sequence

from maskscope.batches.examples import with_example_rows
from maskscope.batches.review.index import ReviewState, RowIndex
from maskscope.batches.review.steps import Steps, filtered
from maskscope.batches.scoring import expected_path
from maskscope.domain.examples import Example
from maskscope.domain.messages import msg
from maskscope.domain.request import Task
from maskscope.session.session import Session


def reviewed_rows(index: RowIndex) -> Steps[list[dict[str, str]]]:
    """The inputs of each reviewed row, with its checked output as `expected`."""
    positions = range(len(index))
    rows = []
    for position in (
        yield from filtered(positions, lambda at: index.states[at] is ReviewState.REVIEWED)
    ):
        shown = index.reviewed(position).shown
        inputs = {name: cell for name, cell in shown.inputs.items() if expected_path(name) is None}
        rows.append(inputs | {"expected": shown.text.strip()})
        yield
    return rows


async def with_reviewed_rows(
    session: Session, task: Task, rows: Sequence[Mapping[str, str]]
) -> tuple[Task, tuple[str, ...]]:
    """The task with these examples too, and notes for the user."""
    read, notes = await with_example_rows(session, task, rows, msg("the review"))
    return with_more_examples(task, read.examples), notes


def with_more_examples(task: Task, examples: Sequence[Example]) -> Task:
    """A new example replaces an old one of the same input."""
    merged = {tuple(each.inputs.items()): each for each in (*task.examples, *examples)}
    if tuple(merged.values()) == task.examples:
        return task
    choose = task.choose if task.examples else "whole"  # as `--examples` does
    return task.with_examples(merged.values()).replace(choose=choose)
