"""What Maskscope does around a mask, and no target does."""

import re
from collections.abc import Iterator

from maskscope.constraints.plugins import installed_plugins
from maskscope.constraints.pydantic_classes.kind import ClassesConstraint
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.domain.templates import placeholders
from maskscope.targets.capabilities import ConvertedConstraint
from maskscope.targets.export_source import ExportSource

_CONTROL_TOKEN = re.compile(r"<[|\uff5c][^\s<>]+[|\uff5c]>|</?s>|<(start|end)_of_turn>|\[/?INST\]")


def of_constraint(spec: ConstraintSpec) -> Iterator[Caveat]:
    roles = (
        {switch.name: switch.role for switch in installed_plugins().switches()}
        if spec.plugins
        else {}
    )
    for name in spec.plugins:
        message = f"The {roles.get(name, 'plug-in')} `{name}` runs only in Maskscope."
        yield Caveat(CaveatSeverity.DROPPED, name, message)
    source = ExportSource(spec)
    if isinstance(source.inner, ClassesConstraint):
        for finding in source.whole.findings():
            if finding.status is FindingStatus.IGNORED:
                message = f"Only the class runs this `{finding.keyword}`: validate replies with it."
                yield Caveat(CaveatSeverity.DROPPED, finding.keyword, message, finding.span)
    if files := source.inner.files:
        names = "`, `".join(file.name for file in files)
        yield Caveat(
            CaveatSeverity.NOTE, "$ref", f"What the schema takes from `{names}` is copied into it."
        )


def of_run(task: Task, converted: ConvertedConstraint | None) -> Iterator[Caveat]:
    if task.think:
        message = (
            f"The {task.think} tokens of thinking are left out: the model must answer at once."
        )
        yield Caveat(CaveatSeverity.DROPPED, "think", message)
    if task.close:
        message = f"An output that reaches {task.max_tokens} tokens is cut off, not closed."
        yield Caveat(CaveatSeverity.NOTE, "close", message)
    if names := placeholders(task):
        placeholder = "{{" + names[0] + "}}"
        yield Caveat(
            CaveatSeverity.NOTE, "prompt", f"`{placeholder}` is left for your code to fill in."
        )
    texts = (task.system, *(turn.content for turn in task.turns), task.prompt)
    if found := _CONTROL_TOKEN.search("\n".join(texts)):
        message = f"The target may read `{found[0]}` as a control token. Maskscope keeps it text."
        yield Caveat(CaveatSeverity.NOTE, "prompt", message)
    if converted and converted.language == "schema":
        if task.constraint.layout != "free":
            yield Caveat(
                CaveatSeverity.NOTE, "layout", "The model chooses the white space in the JSON."
            )
        if task.constraint.extra_keys:
            message = "Keys that an object does not declare need `additionalProperties` there."
            yield Caveat(CaveatSeverity.NOTE, "extra_keys", message)
