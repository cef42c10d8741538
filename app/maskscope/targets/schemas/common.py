"""Checks shared by all schema-to-grammar converters, which read one keyword at a time."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from jsonschema import Draft202012Validator

from maskscope.constraints.json_schema.loading.dialects import ASSERTING, KeywordValueType
from maskscope.constraints.json_schema.loading.formats import FORMATS
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets.schemas.walk import (
    Audit,
    Json,
    Rewrite,
    UnsupportedKeyword,
    among,
    asserting,
    drop,
    narrow,
    refuse,
    target_of,
    types_of,
)

BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
LENGTHS = ("minLength", "maxLength")
# Keywords that a context-free grammar cannot enforce.
RELATIONS = (
    *("uniqueItems", "contains", "minContains", "maxContains", "not", "if"),
    *("dependencies", "dependentRequired", "dependentSchemas", "$dynamicRef", "$recursiveRef"),
)
_DROPS = partial(msg, "{target} drops `{keyword}`.")
_REGEX_TOKEN = re.compile(r"\\.|\(\?<?.|[*+?}][+?]|\{,|\[(?:\\.|[^\]\\])*\]|.", re.S)
# Escapes that all regex engines read alike. Anchors are portable only at the ends.
_PLAIN_ESCAPE = re.compile(r"\\[dDwWsSnrt\W]")
_WIDE_ESCAPE = re.compile(r"\\u(?!00[0-7])|\\x[^0-7]")
MISREAD = partial(msg, "{target} misreads `{value}` in a `pattern`.")
_PLAIN_GROUP = "(?:"
_SCALAR_TESTS = (KeywordValueType.TYPES, KeywordValueType.NUMBER, KeywordValueType.COUNT)


def audited(schema: Json, audit: Audit | None, title: str) -> list[Caveat]:
    """Runs `audit`, and returns the most severe caveat for each keyword."""
    issues = sorted(
        audit(schema) if audit else (), key=lambda each: list(CaveatSeverity).index(each.severity)
    )
    most_severe = {(id(each.schema), each.keyword): each for each in reversed(issues)}
    return [each.by(title) for each in reversed(most_severe.values())]


def rewritten(schema: Json, rewrites: Iterable[Rewrite]) -> list[Caveat]:
    """Applies the rewrites in place, and returns the changes in meaning."""
    return [change for rewrite in rewrites for change in rewrite(schema)]


def dropped(
    schema: Json, keywords: Iterable[str], sentence: Callable[..., str] = _DROPS, value: str = ""
) -> Iterator[UnsupportedKeyword]:
    return (drop(schema, each, sentence, value) for each in among(schema, *keywords))


def dropped_beside(
    schema: Json, keywords: Iterable[str], other: str
) -> Iterator[UnsupportedKeyword]:
    sentence = partial(msg, "{target} drops `{keyword}` beside `{value}`.")
    return dropped(schema, keywords, sentence, other)


def dropped_without(
    schema: Json, keywords: Iterable[str], other: str
) -> Iterator[UnsupportedKeyword]:
    sentence = partial(msg, "{target} drops `{keyword}` without `{value}`.")
    return dropped(schema, keywords, sentence, other)


def format_dropped(schema: Json) -> UnsupportedKeyword:
    sentence = partial(msg, "{target} drops the format `{value}`.")
    return drop(schema, "format", sentence, schema["format"])


def pattern_refused(schema: Json, token: str) -> UnsupportedKeyword:
    sentence = partial(msg, "{target} refuses a `pattern` with `{value}` in it.")
    return refuse(schema, "pattern", sentence, token)


def overlapping_branches(schema: Json, root: Json) -> Iterator[UnsupportedKeyword]:
    if "oneOf" in schema and not are_exclusive(schema["oneOf"], root):
        sentence = partial(
            msg, "{target} reads `oneOf` as `anyOf`, so a value may match two branches."
        )
        yield drop(schema, "oneOf", sentence)


def dominant_keyword(schema: Json, keywords: Iterable[str]) -> str | None:
    """The first of `keywords` in the schema. A converter ignores all keywords beside it."""
    return next((keyword for keyword in keywords if among(schema, keyword)), None)


def audit_siblings(schema: Json, dominant: str, root: Json) -> Iterator[UnsupportedKeyword]:
    others = (
        k for k in asserting(schema) if k != dominant and not _implied(schema, k, dominant, root)
    )
    yield from dropped_beside(schema, others, dominant)
    if dominant == "oneOf":
        yield from overlapping_branches(schema, root)


def are_exclusive(branches: list[Json], root: Json) -> bool:
    """Whether the branches are disjoint by type, by constant, or by a required key's constant."""
    resolved = [target_of(each, root) or each for each in branches if isinstance(each, dict)]
    if len(resolved) < len(branches) or not all(isinstance(each, dict) for each in resolved):
        return False
    types = [{"number" if t == "integer" else t for t in types_of(each)} for each in resolved]
    tags = ([_tags(each, key) for each in resolved] for key in _required(resolved[0]))
    return any(map(_are_disjoint, (types, list(map(_constants, resolved)), *tags)))


def undeclared_required(schema: Json) -> Iterator[UnsupportedKeyword]:
    declared = schema.get("properties") or {}
    if any(name not in declared for name in _required(schema)):
        sentence = partial(msg, "{target} drops `required` for keys that are not in `properties`.")
        yield drop(schema, "required", sentence)


def audit_object(schema: Json) -> Iterator[UnsupportedKeyword]:
    yield from undeclared_required(schema)
    if schema.get("nullable") is True:
        sentence = partial(msg, "{target} ignores `nullable`, so null is never written.")
        yield narrow(schema, "nullable", sentence)


def has_known_format(schema: Json) -> bool:
    return isinstance(schema.get("format"), str) and schema["format"] in FORMATS


def regex_tokens(pattern: str) -> list[str]:
    """Splits a regex into escapes, classes, group openers, quantifiers and single characters."""
    return _REGEX_TOKEN.findall(pattern)


def unportable_tokens(pattern: str) -> list[str]:
    """The regex tokens outside the basic syntax that converters read, such as `\\b` and `(?=`."""

    def is_unportable(token: str) -> bool:
        if token.startswith(("[", "\\")):
            return (
                "\\" in _PLAIN_ESCAPE.sub("", token) or "[:" in token[1:] or token in ("[]", "[^]")
            )
        return token in "^$" or (len(token) > 1 and token != _PLAIN_GROUP and token[1:] != "?")

    return list(filter(is_unportable, between_anchors(pattern)))


def wide_negations(pattern: str) -> list[str]:
    """The negated classes that contain a non-ASCII character, which an older XGrammar misreads."""
    negated = (token for token in regex_tokens(pattern) if token.startswith("[^"))
    return [token for token in negated if not token.isascii() or _WIDE_ESCAPE.search(token)]


def between_anchors(pattern: str) -> list[str]:
    found = regex_tokens(pattern)
    return found[found[:1] == ["^"] : len(found) - (found[-1:] == ["$"])]


def is_anchored(pattern: str) -> bool:
    found = regex_tokens(pattern)
    return found[:1] == ["^"] and found[-1:] == ["$"]


def audit_quoting(schema: Json) -> Iterator[UnsupportedKeyword]:
    """Warns if a pattern can break the JSON. Converters match it before any unescaping."""
    if any(map(_matches_quote, regex_tokens(schema["pattern"]))):
        sentence = partial(
            msg, "{target} lets `pattern` break the JSON with a bare quote, backslash or tab."
        )
        yield drop(schema, "pattern", sentence)


def _matches_quote(token: str) -> bool:
    if token.startswith("[^"):
        return '"' not in token or "\\\\" not in token
    return token in (".", r"\W", r"\D") or any(
        each in token for each in ('"', "\\\\", r"\s", r"\S")
    )


def _implied(schema: Json, keyword: str, dominant: str, root: Json) -> bool:
    """Whether every value that the dominant keyword allows also satisfies `keyword`."""
    if dominant in ("const", "enum"):
        values = [schema["const"]] if dominant == "const" else schema["enum"]
        is_plain = ASSERTING[keyword].takes in _SCALAR_TESTS or keyword in ("enum", "format")
        test = Draft202012Validator({keyword: schema[keyword]})
        return is_plain and None not in types_of(schema) and all(map(test.is_valid, values))
    branches = [schema] if dominant == "$ref" else schema[dominant]
    resolved = (target_of(each, root) or each for each in branches if isinstance(each, dict))
    allowed = types_of(schema)
    return keyword == "type" and all(
        isinstance(each, dict) and types_of(each) and all(t in allowed for t in types_of(each))
        for each in resolved
    )


def _required(schema: Json) -> list[str]:
    return schema["required"] if isinstance(schema.get("required"), list) else []


def _constants(schema: object) -> set[str]:
    if not isinstance(schema, dict):
        return set()
    return set(map(repr, [schema["const"]] if "const" in schema else schema.get("enum") or ()))


def _tags(schema: Json, key: str) -> set[str]:
    declared = schema.get("properties") or {}
    return _constants(declared.get(key)) if key in _required(schema) else set()


def _are_disjoint(sets: list[set[str]]) -> bool:
    return all(sets) and sum(map(len, sets)) == len(set().union(*sets))
