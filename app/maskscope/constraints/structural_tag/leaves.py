"""Reads the formats that delegate to another kind of constraint: schemas, regexes and grammars."""

from collections.abc import Iterator
from dataclasses import replace

from maskscope.constraints.ebnf.constraint import GrammarConstraint
from maskscope.constraints.ebnf.gbnf import GbnfReader
from maskscope.constraints.ebnf.lark import LarkReader
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.parse import read_part, string_content
from maskscope.constraints.regex.constraint import RegexConstraint
from maskscope.constraints.regex.pasted import PastedRegex
from maskscope.constraints.structural_tag.fields import FormatFields
from maskscope.constraints.structural_tag.parts import JSON_KEYWORD, GrammarPart, JsonPart
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import ConstraintSpec

_GRAMMAR_READERS = {"ebnf": GbnfReader, "lark": LarkReader}


def read_json(fields: FormatFields, key: str, spec: ConstraintSpec) -> JsonPart:
    fields.get(key)
    if (style := fields.text("style", "json")) != "json":
        message = msg("The style `{style}` is not supported. Use `json`.", style=style)
        raise ConstraintError(message, span=fields.span("style"))
    if fields.texts("excludes"):
        hint = msg("Give the strings a `pattern` instead.")
        message = msg("`excludes` is not supported on a schema.")
        raise ConstraintError(message, hint, fields.key_span("excludes"))
    schema = SchemaConstraint(read_part(fields.document, (*fields.path, key)), spec, None)
    return JsonPart(JSON_KEYWORD, fields.key_span(key), schema)


def json_findings(fields: FormatFields, spec: ConstraintSpec) -> Iterator[Finding]:
    """Reports the schema options that affect XGrammar's own mask but not Maskscope's."""
    if fields.flag("any_order") and spec.key_order == "schema":
        message = msg("The mask requires the schema's key order, though any order is valid.")
        yield Finding(FindingStatus.NARROWED, "any_order", message, fields.key_span("any_order"))
    if (key := "max_whitespace_cnt") in fields:
        fields.count(key)
        message = msg("The layout setting decides the white space here.")
        yield Finding(FindingStatus.IGNORED, key, message, fields.key_span(key))


def read_regex(fields: FormatFields) -> GrammarPart:
    fields.text("pattern")
    regex = RegexConstraint(PastedRegex(_code(fields, "pattern"), "", ()))
    if loose := next(
        (each for each in regex.findings() if each.status is FindingStatus.GUARDED), None
    ):
        message = msg("A structural tag cannot use this part of the regex: no mask can enforce it.")
        raise ConstraintError(message, msg("Use a `regex` constraint instead."), loose.span)
    return GrammarPart("regex", fields.span("pattern"), regex)


def read_grammar(fields: FormatFields, spec: ConstraintSpec) -> GrammarPart:
    fields.text("grammar")
    reader = _GRAMMAR_READERS.get(fields.text("syntax", "ebnf"))
    if reader is None:
        raise ConstraintError(msg("`syntax` must be `ebnf` or `lark`."), span=fields.span("syntax"))
    grammar = GrammarConstraint(reader(_code(fields, "grammar"), [], spec).read())
    return GrammarPart("grammar", fields.span("grammar"), grammar)


def inner_findings(leaf: JsonPart | GrammarPart) -> Iterator[Finding]:
    """A part's findings. Their witnesses are not whole outputs, so only the message keeps them."""
    constraint = leaf.schema if isinstance(leaf, JsonPart) else leaf.constraint
    return (replace(finding, witness=None) for finding in constraint.findings())


def _code(fields: FormatFields, key: str) -> Excerpt:
    return string_content(fields.document.at((*fields.path, key)))
