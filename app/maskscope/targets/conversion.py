"""Chooses the form in which a constraint goes to a target."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from maskscope.constraints.ebnf.dialects import read_written
from maskscope.constraints.pasted.exported import with_origin
from maskscope.constraints.structural_tag.pasted import find_tag
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Source
from maskscope.targets import calls
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_source import ExportSource
from maskscope.targets.schemas.common import audited, odd_pieces, pieces, rewritten, wide_negations
from maskscope.targets.schemas.walk import Json, located, objects_in


@lru_cache(maxsize=16)
def pack(
    spec: ConstraintSpec, intake: TargetCapabilities, *, as_text: bool = False
) -> ConvertedConstraint | None:
    """The constraint's own form, or else its grammar. None if the target takes neither.

    With `as_text`, tools go as a constraint on text wherever they can.
    """
    cargo = ExportSource(spec)
    if cargo.kind == "tools" and (as_text or "tools" not in intake.languages):
        return _lowered(cargo, intake) or _best_for_calls(cargo, intake)
    return _native(cargo, intake) or _lowered(cargo, intake)


@lru_cache(maxsize=16)
def repack(
    spec: ConstraintSpec, intake: TargetCapabilities, *, as_text: bool = False
) -> ConvertedConstraint | None:
    """The rewritten form that the target enforces best, if that beats what `pack` gives."""
    packed, cargo = pack(spec, intake, as_text=as_text), ExportSource(spec)
    if packed is None or not any(packed.losses):
        return None
    forms = (packed, _rewritten(cargo, intake, packed), _lowered(cargo, intake))
    best = min(filter(None, forms), key=lambda parcel: parcel.losses)
    return None if best is packed else best


def _native(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    takes, told = intake.languages, cargo.description()
    match cargo.kind:
        case "json_schema":
            return _schema(cargo, intake)
        case "regex" if "regex" in takes:
            return _regex(cargo, intake)
        case "choice" if "choice" in takes:
            return ConvertedConstraint("choice", cargo.options(), told)
        case "ebnf" if intake.typed_grammars and read_written(cargo.spec.source).portable:
            return ConvertedConstraint("grammar", cargo.inner.native, told)
        case "structural_tag" if "tag" in takes:
            return _tag(cargo, intake)
        case "tools" if "tools" in takes:
            return calls.as_tools(cargo, intake, rewrite=False)
    return None


def _best_for_calls(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    is_dependable = "tools" in intake.languages and not intake.tool_caveat
    return (None if is_dependable else _schema(cargo, intake)) or _native(cargo, intake)


def _schema(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    schema = calls.as_schema(cargo) if cargo.kind == "tools" else cargo.typed_schema()
    if schema is None or "schema" not in intake.languages:
        return None
    return _audited(cargo, intake, schema, [])


def _rewritten(
    cargo: ExportSource, intake: TargetCapabilities, packed: ConvertedConstraint
) -> ConvertedConstraint | None:
    if packed.language == "tools" and not intake.tool_caveat:
        return calls.as_tools(cargo, intake, rewrite=True)
    if packed.language not in ("schema", "tools"):
        return None
    schema = calls.as_schema(cargo) if cargo.kind == "tools" else cargo.bundled_schema()
    if schema is None:
        return None
    return _audited(cargo, intake, schema, rewritten(schema, intake.rewrites))


def _audited(
    cargo: ExportSource, intake: TargetCapabilities, schema: Json, changes: list[Caveat]
) -> ConvertedConstraint:
    caveats = cargo.placed([*changes, *audited(schema, intake.audit, intake.title)])
    return ConvertedConstraint("schema", schema, cargo.description(schema), tuple(caveats))


def _regex(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    regex, caveats = cargo.inner.native, []
    if _is_misread(regex):
        return None
    if "." in pieces(regex):
        at = max(cargo.spec.source.find(regex), 0) + len(re.split(r"(?<!\\)\.", regex)[0])
        message = f"{intake.title} lets `.` match a line break too."
        caveats.append(
            Caveat(CaveatSeverity.DROPPED, "regex", message, Source(cargo.spec.source).span(at))
        )
    return ConvertedConstraint("regex", regex, cargo.description(), tuple(cargo.placed(caveats)))


def _is_misread(regex: str) -> bool:
    return bool(odd_pieces(regex) or wide_negations(regex))


def _tag(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    typed = list(objects_in(located(find_tag(cargo.spec.source))))
    regexes = (each.get("pattern") for each in typed if each.get("type") == "regex")
    if any(each.get("type") in intake.lacks_formats for each in typed) or any(
        isinstance(regex, str) and _is_misread(regex) for regex in regexes
    ):
        return None
    caveats = (
        caveat
        for schema in _schemas_of_tag(typed)
        for caveat in audited(schema, intake.audit, intake.title)
    )
    tag = json.loads(cargo.inner.native)
    return ConvertedConstraint("tag", tag, cargo.description(), tuple(cargo.placed(caveats)))


def _schemas_of_tag(objects: list[Json]) -> Iterator[Any]:
    for each in objects:
        schema = each.get("schema") if "begin" in each else each.get("json_schema")
        if isinstance(schema, dict):
            yield schema


def _lowered(cargo: ExportSource, intake: TargetCapabilities) -> ConvertedConstraint | None:
    """The mask that is used here. What is guarded here is lost with it."""
    if intake.print_grammar is None:
        return None
    grammar = with_origin(intake.print_grammar(cargo.whole.grammar), cargo.kind, cargo.bare_text())
    guarded = (each for each in cargo.whole.findings() if each.status is FindingStatus.GUARDED)
    lost = "The grammar cannot fully enforce `{}`. Only Maskscope checks it and retries."
    caveats = [
        Caveat(CaveatSeverity.DROPPED, g.keyword, lost.format(g.keyword), g.span) for g in guarded
    ]
    caveats += intake.audit_grammar(cargo.whole.grammar) if intake.audit_grammar else ()
    return ConvertedConstraint("grammar", grammar, cargo.description(), tuple(caveats))
