"""Finds the structural tag in pasted text: on its own, in its wrapper, or in a request."""

import re
from dataclasses import replace
from typing import Any

from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.parse import read_data, read_part
from maskscope.constraints.pasted.payloads import name_of, prompt_of, value_at
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

EXAMPLE = msg(
    "An example is `{example}`.",
    example='{"type": "structural_tag", "format": {"type": "const_string", "value": "Hi"}}',
)

_PLACES: tuple[Path, ...] = tuple(
    (*base, *place)
    for base in ((), ("extra_body",))
    for place in (("response_format",), ("structured_outputs", "structural_tag"))
)
# Not `json_schema`, which is also the type of OpenAI's response format.
_OWN_TYPES = (
    "structural_tag|const_string|any_text|regex|sequence|or|tag|triggered_tags|"
    "tags_with_separator|optional|plus|star|repeat|dispatch"
)
_MENTION = re.compile(rf"""type["']?\s*[:=]\s*["']?(?:{_OWN_TYPES})\b|structural_tag|triggers""")
_SURE_MENTION = re.compile(r"""["']type["']\s*:\s*["'](?:structural_tag|triggered_tags)["']""")


def looks_like(source: str) -> bool:
    if not _MENTION.search(source):
        return False
    try:
        return _is_tag(find_tag(source).value)
    except ConstraintError:
        return bool(_SURE_MENTION.search(source))


def find_tag(source: str) -> Document:
    if not source.strip():
        raise ConstraintError(msg("The structural tag is empty."), EXAMPLE, Span(0, 0, 1, 1))
    document = read_data(source)
    for path in _PLACES:
        if value_at(document.value, path) is not None:
            notes = (*document.notes, msg("Took the constraint from `{path}`.", path=name_of(path)))
            inner = read_part(document, path)
            return replace(inner, notes=notes, imported=prompt_of(document.value))
    return document


def _is_tag(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    is_legacy = "structures" in value and "triggers" in value
    return is_legacy or bool(re.fullmatch(_OWN_TYPES, str(value.get("type"))))
