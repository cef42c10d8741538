"""Fills the `{{column}}` placeholders in a task's prompts."""

from collections.abc import Mapping

from maskscope.domain.conversation import WHOLE_PROMPT, PromptTemplate, fold
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.request import QuotableText, Task

__all__ = [
    "filled",
    "fold",
    "placeholders",
    "template_of",
    "unfilled",
    "with_inputs",
    "with_known_input",
]


def placeholders(task: Task) -> list[str]:
    return PromptTemplate(prompt=task.prompt, system=task.system).names


def filled(task: Task, values: Mapping[str, str]) -> Task:
    """The values that are used become the task's input, for `x-quote` and for its examples."""
    columns = {fold(name): name for name in values}
    used = dict.fromkeys(columns[fold(name)] for name in placeholders(task))
    if not used:
        return task
    inputs = {column: values[column] for column in used}
    template = PromptTemplate(prompt=task.prompt, system=task.system, inputs=inputs)
    prompt, system = template.filled()
    cells = (QuotableText(column=column, text=text) for column, text in inputs.items())
    return task.replace(prompt=prompt, system=system, template=template).with_quotable(cells)


def unfilled(task: Task) -> Task:
    """Gives a task that was saved from a row its placeholders back."""
    if (template := template_of(task)) is not task.template:
        return task
    return task.replace(prompt=template.prompt, system=template.system, template=None)


def with_inputs(task: Task, values: Mapping[str, str]) -> Task:
    """Like `filled`, but first checks that `values` are exactly those that the prompts use."""
    task = unfilled(task)
    names, given = placeholders(task), set(map(fold, values))
    for name in (name for name in names if fold(name) not in given):
        raise InputError(msg("The prompt uses {name}, which has no value.", name=_shown(name)))
    for name in (name for name in values if fold(name) not in map(fold, names)):
        hint = msg("It has {names}.", names=[*map(_shown, names)]) if names else ""
        raise InputError(msg("The prompt has no placeholder {name}.", name=_shown(name)), hint)
    return filled(task, values)


def template_of(task: Task) -> PromptTemplate:
    """What the prompts were filled from, unless they have been edited since.

    A prompt without a placeholder is all input.
    """
    if task.template and task.template.filled() == (task.prompt, task.system):
        return task.template
    unfilled = PromptTemplate(prompt=task.prompt, system=task.system)
    if unfilled.names:
        return unfilled
    return unfilled.replace(prompt=WHOLE_PROMPT, inputs={"prompt": task.prompt})


def _shown(name: str) -> str:
    return "`{{" + name + "}}`"


def with_known_input(task: Task, text: str | None = None) -> Task:
    """Sets the input for `x-quote`: `text`, or else the task's prompt if that is complete."""
    if text is not None:
        return task.with_constraint(quotable=(QuotableText(text=text),))
    return task.with_input() if task.prompt and not placeholders(task) else task
