"""Chooses the format in which a constraint is sent to a target."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from maskscope.constraints.ebnf.dialects import parse_grammar
from maskscope.constraints.pasted.exported import with_origin
from maskscope.constraints.structural_tag.pasted import find_tag
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Source
from maskscope.targets import calls
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_source import ExportSource
from maskscope.targets.schemas.common import (
    audited,
    regex_tokens,
    rewritten,
    unportable_tokens,
    wide_negations,
)
from maskscope.targets.schemas.walk import Json, located, objects_in


@lru_cache(maxsize=16)
def convert(
    spec: ConstraintSpec, target: TargetCapabilities, *, as_text: bool = False
) -> ConvertedConstraint | None:
    """Converts to the constraint's own format, or else a grammar. None if neither is accepted.

    With `as_text`, tools are sent as a constraint on the output text wherever possible.
    """
    source = ExportSource(spec)
    if source.kind == "tools" and (as_text or "tools" not in target.languages):
        return _lowered(source, target) or _best_for_calls(source, target)
    return _native(source, target) or _lowered(source, target)


@lru_cache(maxsize=16)
def convert_rewritten(
    spec: ConstraintSpec, target: TargetCapabilities, *, as_text: bool = False
) -> ConvertedConstraint | None:
    """The rewritten form that the target enforces best. None if it is no better than `convert`."""
    original, source = convert(spec, target, as_text=as_text), ExportSource(spec)
    if original is None or not any(original.losses):
        return None
    forms = (original, _rewritten(source, target, original), _lowered(source, target))
    best = min(filter(None, forms), key=lambda converted: converted.losses)
    return None if best is original else best


def _native(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    takes, description = target.languages, source.description()
    match source.kind:
        case "json_schema":
            return _schema(source, target)
        case "regex" if "regex" in takes:
            return _regex(source, target)
        case "choice" if "choice" in takes:
            return ConvertedConstraint("choice", source.options(), description)
        case "ebnf" if target.typed_grammars and parse_grammar(source.spec.source).portable:
            return ConvertedConstraint("grammar", source.inner.native, description)
        case "structural_tag" if "tag" in takes:
            return _tag(source, target)
        case "tools" if "tools" in takes:
            return calls.as_tools(source, target, rewrite=False)
    return None


def _best_for_calls(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    return (None if target.constrains_tools else _schema(source, target)) or _native(source, target)


def _schema(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    schema = calls.as_schema(source) if source.kind == "tools" else source.typed_schema()
    if schema is None or "schema" not in target.languages:
        return None
    return _audited(source, target, schema, [])


def _rewritten(
    source: ExportSource, target: TargetCapabilities, original: ConvertedConstraint
) -> ConvertedConstraint | None:
    if original.language == "tools" and target.constrains_tools:
        return calls.as_tools(source, target, rewrite=True)
    if original.language not in ("schema", "tools"):
        return None
    schema = calls.as_schema(source) if source.kind == "tools" else source.bundled_schema()
    if schema is None:
        return None
    return _audited(source, target, schema, rewritten(schema, target.rewrites))


def _audited(
    source: ExportSource, target: TargetCapabilities, schema: Json, changes: list[Caveat]
) -> ConvertedConstraint:
    caveats = source.relocated([*changes, *audited(schema, target.audit, target.title)])
    return ConvertedConstraint("schema", schema, source.description(schema), tuple(caveats))


def _regex(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    regex, caveats = source.inner.native, []
    if _is_misread(regex):
        return None
    if "." in regex_tokens(regex):
        at = max(source.spec.source.find(regex), 0) + len(re.split(r"(?<!\\)\.", regex)[0])
        message = msg("{target} lets `.` match a line break too.", target=target.title)
        caveats.append(
            Caveat(CaveatSeverity.DROPPED, "regex", message, Source(source.spec.source).span(at))
        )
    return ConvertedConstraint(
        "regex", regex, source.description(), tuple(source.relocated(caveats))
    )


def _is_misread(regex: str) -> bool:
    return bool(unportable_tokens(regex) or wide_negations(regex))


def _tag(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    typed = list(objects_in(located(find_tag(source.spec.source))))
    regexes = (each.get("pattern") for each in typed if each.get("type") == "regex")
    if any(each.get("type") in target.lacks_formats for each in typed) or any(
        isinstance(regex, str) and _is_misread(regex) for regex in regexes
    ):
        return None
    caveats = (
        caveat
        for schema in _schemas_of_tag(typed)
        for caveat in audited(schema, target.audit, target.title)
    )
    tag = json.loads(source.inner.native)
    return ConvertedConstraint("tag", tag, source.description(), tuple(source.relocated(caveats)))


def _schemas_of_tag(objects: list[Json]) -> Iterator[Any]:
    for each in objects:
        schema = each.get("schema") if "begin" in each else each.get("json_schema")
        if isinstance(schema, dict):
            yield schema


def _lowered(source: ExportSource, target: TargetCapabilities) -> ConvertedConstraint | None:
    """Converts to Maskscope's own grammar, which does not fully enforce guarded keywords."""
    if target.print_grammar is None:
        return None
    grammar = target.print_grammar(source.whole.grammar)
    if source.kind != "xsd" or not source.inner.files:  # or its text could not be read back alone
        grammar = with_origin(grammar, source.kind, source.bare_text())
    caveats = []
    for each in source.whole.findings():
        if each.status is FindingStatus.GUARDED:
            message = msg(
                "The grammar cannot fully enforce `{keyword}`. "
                "Only Maskscope checks it and retries.",
                keyword=each.keyword,
            )
            caveats.append(Caveat(CaveatSeverity.DROPPED, each.keyword, message, each.span))
    caveats += target.audit_grammar(source.whole.grammar) if target.audit_grammar else ()
    return ConvertedConstraint("grammar", grammar, source.description(), tuple(caveats))
