"""Builds a task's chat messages, for every engine and export."""

import re
from collections.abc import Iterator, Sequence

from maskscope.answers.example_set import examples_of
from maskscope.answers.field_list import OPENING, field_list
from maskscope.answers.outline import outline_of
from maskscope.constraints.pasted.exported import without_description
from maskscope.domain.conversation import Turn, conversation, paragraphs, with_instruction
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.request import Task
from maskscope.domain.templates import template_of

_FIELD_LIST = re.compile(rf"(\A|\n\n)(.+\n)?{OPENING}.* these fields:(\n *- .*)+\Z")


def chat_turns(task: Task, description: str) -> Sequence[Turn]:
    """`description` gives the whole constraint. The task may replace it with a field list."""
    if not task.describe:
        description = ""
    elif task.describe_as == "fields":
        spec = task.constraint
        description = field_list(outline_of(spec), spec.layout) or description
    turns = (*_example_turns(task), *task.turns)
    if task.describe_at == "end":
        return with_instruction(conversation(task.system, turns, task.prompt), description)
    # What all rows share goes first, so that the model reads it once.
    parts = [task.system, description]
    system = paragraphs(*(reversed(parts) if template_of(task).system_has_input else parts))
    return conversation(system, turns, task.prompt)


def without_descriptions(
    imported: ImportedPrompt | None, description: str
) -> ImportedPrompt | None:
    """Removes the description from a pasted request's messages, as a run adds it again."""
    if imported is None:
        return None
    system = _FIELD_LIST.sub("", imported.system)
    in_system = without_description(ImportedPrompt(system), description)
    assert in_system
    return without_description(ImportedPrompt(imported.prompt, in_system.prompt), description)


def _example_turns(task: Task) -> Iterator[Turn]:
    template = template_of(task)
    for example in examples_of(task).shown(task) if task.examples else ():
        prompt, system = task.prompt, ""
        if example.inputs:
            prompt, system = template.replace(inputs=example.inputs).filled()
        asked = paragraphs("" if system == template.system else system, prompt)
        yield Turn(role="user", content=asked)
        yield Turn(role="assistant", content=example.answer)
