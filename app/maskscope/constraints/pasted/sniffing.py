"""Heuristics that tell data from other text without parsing it."""

import re

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.exported import script_request
from maskscope.constraints.pasted.literal import starts_like_literal
from maskscope.constraints.pasted.payloads import PAYLOAD_KEYS
from maskscope.constraints.pasted.vocabulary import KEYWORDS
from maskscope.constraints.pasted.wrapping import is_curl
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

_YAML_START = re.compile(
    r"""(?:\s*(?:\#|%YAML|---)[^\n]*\n)*+\s*["']?([\w$-]+)["']?[ \t]*:(?:\s|$)"""
)
_DATA_START = re.compile(
    r"""\ufeff?\s*(?:(?:```(?:json\w*|ya?ml)\b)|(?:\w+\s*=\s*|\[\s*)?\{\s*["'“]|\{(?![0-9,])|\Z)"""
)
_YAML_KEY = re.compile(r"^[ \t]*([\w$-]+):(?:\s|$)", re.M)
_JSON_KEY = re.compile(r"""["'“”‘’](?:type|properties|enum|anyOf|\$ref)["'“”‘’]\s*:""")
_OTHER_LANGUAGES = (
    (
        re.compile(r"^[ \t]*class \w+\(", re.M),
        msg("a Python class"),
        msg("Use the kind `pydantic`."),
    ),
    (
        re.compile(r"\A\s*<(?:\?xml|\w+:schema)\b"),
        "XML",
        msg("For an XML Schema, use the kind `xsd`."),
    ),
    (re.compile(r"\bz\.object\(\s*\{"), msg("a Zod schema"), msg("Paste its `z.toJSONSchema()`.")),
)


def starts_like_data(text: str) -> bool:
    """Whether `text` starts in a way that rules out a regex or a grammar."""
    first = _YAML_START.match(text)
    opens_schema = first and first[1] in ("$schema", "type", "properties", "openapi", "swagger")
    return bool(opens_schema or _DATA_START.match(text) or script_request(text)) or is_curl(text)


def is_bare(text: str) -> bool:
    """Whether `text` starts with the data, so that any later code fence is inside a string."""
    if text.lstrip().startswith("```"):
        return False
    first = _YAML_START.match(text)
    return starts_like_literal(text) or is_curl(text) or bool(first and first[1] in KEYWORDS)


def is_yaml(text: str) -> bool:
    """Whether `text` is YAML with a known key. Almost any prose with a colon is valid YAML."""
    first = _YAML_START.match(text)
    if not first:
        return False
    if starts_like_literal(text):  # A quoted key: YAML, unless it is JSON without its braces.
        return not re.search(r""",\s*["'][^"'\n]*["']\s*:""", text)
    known = KEYWORDS | PAYLOAD_KEYS | {"openapi", "swagger"}
    return not {first[1], *_YAML_KEY.findall(text)}.isdisjoint(known)


def other_language(excerpt: Excerpt) -> ConstraintError | None:
    for pattern, language, hint in _OTHER_LANGUAGES:
        if found := pattern.search(excerpt.text):
            message = msg("This is {language}, not a JSON Schema.", language=language)
            return excerpt.error(found.start(), message, hint)
    return None


def not_data(excerpt: Excerpt) -> ConstraintError:
    text = excerpt.stripped()
    if not text.text:
        return excerpt.error(
            0, msg("The schema is empty."), msg('The simplest is `{{"type": "object"}}`.')
        )
    if (brace := text.text.find("{")) > 0 and has_schema_key(text.text):
        hint = msg("Remove it, or put the schema in a code fence.")
        return text.error(0, msg("There is text before the schema."), hint, brace)
    hint = msg("If it is a regex or a grammar, choose that kind.")
    return text.error(0, msg("This is not a schema in JSON or YAML."), hint)


def has_schema_key(text: str) -> bool:
    return bool(_JSON_KEY.search(text))
