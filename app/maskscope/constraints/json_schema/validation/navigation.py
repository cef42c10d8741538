"""Finds the subschemas that apply at a path in the output."""

import re
from collections.abc import Iterable, Iterator, Mapping

from maskscope.constraints.json_schema.loading.schema import CERTAIN, CONDITIONAL, Schema, closure
from maskscope.constraints.json_schema.validation.scanner import Kind
from maskscope.constraints.patterns import Pattern

_INDEX = re.compile("[0-9]{1,18}")


def possible_at(
    root: Schema, steps: Iterable[str], patterns: Mapping[str, Pattern]
) -> list[Schema]:
    """The subschemas that apply on any branch. A numeric step may be a key or an index."""
    found = closure([root], (*CERTAIN, *CONDITIONAL))
    for step in steps:
        readings: list[str | int] = [step, int(step)] if _INDEX.fullmatch(step) else [step]
        inner = (part for s in found for each in readings for part in below(s, each, patterns))
        found = closure(inner, (*CERTAIN, *CONDITIONAL))
    return found


def certain_for(schemas: Iterable[Schema], kind: Kind) -> list[Schema]:
    """The schemas that a value must match, including a branch if only it allows this `kind`."""
    found = closure(schemas, CERTAIN)
    for schema in found:
        for keyword in ("anyOf", "oneOf"):
            left = [part for part in schema.parts([keyword]) if _allows(part, kind)]
            if len(left) == 1:
                found += [part for part in closure(left, CERTAIN) if part not in found]
    return found


def below(schema: Schema, step: str | int, patterns: Mapping[str, Pattern]) -> Iterator[Schema]:
    """The schema's direct subschemas for one member or item."""
    if isinstance(step, int):
        prefix = schema.get("prefixItems", ())
        yield from [prefix[step]] if step < len(prefix) else schema.parts(["items"])
        return
    by_pattern = schema.get("patternProperties", {}).items()
    parts = [part for text, part in by_pattern if patterns[text].matches(step, search=True)]
    if step in schema.get("properties", ()):
        parts.insert(0, schema["properties"][step])
    yield from parts or schema.parts(["additionalProperties"])


def _allows(schema: Schema, kind: Kind) -> bool:
    names = {kind, "integer"} if kind == "number" else {kind}
    return all(not names.isdisjoint(part.get("type", names)) for part in closure([schema], CERTAIN))
