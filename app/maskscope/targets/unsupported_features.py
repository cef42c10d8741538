"""Reports the Maskscope features that a task uses and no export target supports."""

import re
from collections.abc import Iterator

from maskscope.answers.chat import chat_turns
from maskscope.constraints.grammar.binding import quote_citations
from maskscope.constraints.pydantic_classes.kind import ClassesConstraint
from maskscope.constraints.registry import read_constraint
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.domain.templates import placeholders
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.examples import with_shown_examples
from maskscope.targets.export_source import ExportSource

_CONTROL_TOKEN = re.compile(r"<[|\uff5c][^\s<>]+[|\uff5c]>|</?s>|<(start|end)_of_turn>|\[/?INST\]")


def of_constraint(spec: ConstraintSpec) -> Iterator[Caveat]:
    for name in spec.plugins:
        message = msg("The plug-in `{name}` runs only in Maskscope.", name=name)
        yield Caveat(CaveatSeverity.DROPPED, name, message)
    source = ExportSource(spec)
    for cited in quote_citations(source.whole.grammar) if spec.may_quote else ():
        message = msg(
            "Only Maskscope's own mask enforces `x-quote`. Here the value may be any string, so "
            "check that the input contains it."
        )
        yield Caveat(CaveatSeverity.DROPPED, cited.keyword, message, cited.span)
    if isinstance(source.inner, ClassesConstraint):
        for finding in source.whole.findings():
            if finding.status is FindingStatus.IGNORED:
                message = msg(
                    "Only the Pydantic class checks this `{keyword}`. "
                    "Validate replies with the class.",
                    keyword=finding.keyword,
                )
                yield Caveat(CaveatSeverity.DROPPED, finding.keyword, message, finding.span)
    if files := source.inner.files:
        names = [f"`{file.name}`" for file in files]
        yield Caveat(
            CaveatSeverity.NOTE,
            "$ref",
            msg("The parts that the schema uses from {names} are copied into it.", names=names),
        )


def of_key_order(
    spec: ConstraintSpec,
    converted: ConvertedConstraint,
    target: TargetCapabilities,
    generates: bool,
) -> Iterator[Caveat]:
    """Says which order the target uses in place of any order."""
    if (
        spec.key_order != "any"
        or not read_constraint(spec.replace(quotable=None)).grammar.is_narrowed
    ):
        return
    severity, title = CaveatSeverity.NARROWED, target.title
    if converted.language == "grammar":
        message = msg("A grammar cannot allow keys in any order, so it keeps the schema's order.")
    elif not generates:
        severity = CaveatSeverity.NOTE
        message = msg(
            "The classes accept keys in any order. Your engine decides how they are written."
        )
    elif converted.language == "tools" and not target.constrains_tools:
        severity = CaveatSeverity.NOTE
        message = msg(
            "The key order is not sent. {target} decides it for tool calls.", target=title
        )
    elif target.required_keys_first:
        message = msg(
            "{target} does not allow keys in any order. It writes the required keys first, then "
            "the optional ones, each in the schema's order.",
            target=title,
        )
    else:
        message = msg(
            "{target} does not allow keys in any order. It keeps the schema's order.", target=title
        )
    yield Caveat(severity, "key_order", message)


def of_run(task: Task, converted: ConvertedConstraint | None) -> Iterator[Caveat]:
    if task.think:
        message = msg(
            "Thinking ({count} tokens) is not exported, so the model must answer directly.",
            count=task.think,
        )
        yield Caveat(CaveatSeverity.DROPPED, "think", message)
    if task.close:
        message = msg(
            "An output that reaches {count} tokens is cut off. Only Maskscope can close it.",
            count=task.max_tokens,
        )
        yield Caveat(CaveatSeverity.NOTE, "close", message)
    if names := placeholders(task):
        placeholder = "{{" + names[0] + "}}"
        message = msg("`{name}` is left for your code to fill in.", name=placeholder)
        yield Caveat(CaveatSeverity.NOTE, "prompt", message)
    texts = (turn.content for turn in chat_turns(with_shown_examples(task), ""))
    if found := _CONTROL_TOKEN.search("\n".join(texts)):
        message = msg(
            "The target may read `{text}` as a control token. Maskscope treats it as text.",
            text=found[0],
        )
        yield Caveat(CaveatSeverity.NOTE, "prompt", message)
    if converted and converted.language == "schema":
        if task.constraint.layout != "free":
            message = msg("The model chooses the white space in the JSON.")
            yield Caveat(CaveatSeverity.NOTE, "layout", message)
        if task.constraint.extra_keys:
            message = msg(
                "The target allows undeclared keys only where `additionalProperties` is set."
            )
            yield Caveat(CaveatSeverity.NOTE, "extra_keys", message)
