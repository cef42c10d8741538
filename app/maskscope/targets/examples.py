"""What an export keeps of a task's examples, and of its way of choosing values."""

from collections.abc import Iterator

from maskscope.answers.example_set import examples_of
from maskscope.answers.outline import outline_of
from maskscope.answers.purpose import TaskPurpose
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.request import Task
from maskscope.domain.templates import placeholders

_NAMES_SHOWN = 5


def with_shown_examples(task: Task) -> Task:
    """An optimized task may show none of its examples, but a target has no other use for them."""
    is_fitted_only = task.shots == 0 and task.choose == "whole" and task.weights
    return task.replace(shots=None) if is_fitted_only else task


def caveats_of_examples(task: Task, generates: bool) -> Iterator[Caveat]:
    if not task.examples:
        return
    if not generates:
        message = msg("This file holds only the constraint, so the examples are not exported.")
        yield Caveat(CaveatSeverity.DROPPED, "examples", message)
        return
    examples, sent = examples_of(task), with_shown_examples(task)
    for problem in examples.problems[:1]:
        yield Caveat(CaveatSeverity.NOTE, "examples", problem)
    count = len(examples.shown(sent))
    if not count:
        message = msg(
            "No example is in the prompt, and only Maskscope learns from the others. Set how many "
            "to show with `--shots`, or in the run settings."
        )
        yield Caveat(CaveatSeverity.DROPPED, "examples", message)
    elif task.nearest and placeholders(task):
        message = msg(
            "Only Maskscope finds the examples nearest to each input. The messages hold a fixed "
            "set of {count} instead.",
            count=count,
        )
        yield Caveat(CaveatSeverity.DROPPED, "nearest", message)
    elif sent is not task:
        message = msg(
            "Only Maskscope learns from examples that the prompt does not show, so the messages "
            "hold {count} of them.",
            count=count,
        )
        yield Caveat(CaveatSeverity.CHANGED, "shots", message)
    else:
        message = msg(
            "The messages hold {count} of the {total:,} examples.",
            count=count,
            total=len(task.examples),
        )
        yield Caveat(CaveatSeverity.NOTE, "examples", message)


def caveats_of_choosing(task: Task) -> Iterator[Caveat]:
    """It is only a note for a task without examples, where it is the default."""
    if task.choose != "whole" or task.sampling.temperature:
        return
    fields = outline_of(task.constraint).walk(items=False)
    listed = [each for each in fields if each.options and len(each.candidates) > 1]
    if chosen := [*listed, *TaskPurpose(task).span_fields()]:
        names = [f"`{each.pointer}`" if each.pointer else msg("the output") for each in chosen]
        message = msg(
            "Only Maskscope chooses among whole options and spans of the input, as it does for "
            "{names}. The target writes token by token, so test its answers again.",
            names=names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN),
        )
        severity = CaveatSeverity.DROPPED if task.examples else CaveatSeverity.NOTE
        yield Caveat(severity, "choose", message)
