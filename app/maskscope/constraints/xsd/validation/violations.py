"""Validates an output with `xmlschema`, and locates each error in the output and the schema."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from xmlschema import XMLSchemaException, XMLSchemaValidationError
from xmlschema.validators import (
    XMLSchemaChildrenValidationError,
    XsdAssert,
    XsdFacet,
    XsdIdentity,
    XsdSimpleType,
)

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.xsd.loading.library_messages import clause, sentence, value_name
from maskscope.constraints.xsd.loading.markup import Tag, local
from maskscope.constraints.xsd.loading.schema import XmlSchema, parse
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Violation

_MOST_VIOLATIONS = 50
_MOST_EXPECTED = 8
# `xmlschema` gives these details only in the text of its messages.
_OF_ATTRIBUTE = re.compile(r"""attribute ([^\s=]+)=('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"): """)
_STRAY_ATTRIBUTE = re.compile(r"'(\S+)' attribute not allowed")
_IDENTITY = re.compile(r"Xsd\d*(?:Unique|Key|Keyref)\(name='([^']+)'")
_IDENTITY_VALUE = re.compile(r"(?:IDREF|value) \(?(?:Decimal\()?'?([^',)]*)")


@dataclass(frozen=True, slots=True)
class XsdIssue:
    """A violation, which no text after the output offset `final_at` can fix."""

    violation: Violation
    final_at: int


class _Location(NamedTuple):
    """The path and range of a value or an element in the output."""

    pointer: str
    start: int
    end: int


def find_issues(text: str, schema: XmlSchema) -> tuple[XsdIssue, ...]:
    output = Excerpt.whole(text)
    try:
        resource, tags = parse(output, msg("The output"))
        builder = _IssueBuilder(schema, output, tags)
        errors = islice(schema.validator.iter_errors(resource), _MOST_VIOLATIONS)
        found = {each.violation: each for each in map(builder.issue, errors)}
        return tuple(found.values())
    except ConstraintError as error:
        violation = Violation(sentences(error.message, error.hint), output_span=error.span)
    except (XMLSchemaException, ArithmeticError, RecursionError, ValueError) as error:
        message = msg("The text is not known to be valid: {cause}.", cause=clause(str(error)))
        violation = Violation(message, undecided=True)
    return (XsdIssue(violation, len(text)),)


class _IssueBuilder:
    def __init__(self, schema: XmlSchema, output: Excerpt, tags: dict[Element, Tag]) -> None:
        self._schema, self._output, self._tags = schema, output, tags

    def issue(self, error: XMLSchemaValidationError) -> XsdIssue:
        root = next(iter(self._tags.values()))
        tag = root if error.elem is None else self._tags.get(error.elem, root)
        reason = error.reason or error.message
        if isinstance(error, XMLSchemaChildrenValidationError):
            return self._misplaced(error, tag)
        location = _Location(tag.pointer, tag.start, tag.end)
        if about := _OF_ATTRIBUTE.match(reason):
            location, reason = _attribute(tag, about[1]) or location, reason[about.end() :]
        elif stray := _STRAY_ATTRIBUTE.match(reason):
            location = _attribute(tag, stray[1]) or location
        elif isinstance(error.validator, XsdFacet | XsdSimpleType) or callable(error.validator):
            is_of_text = not tag.children and not isinstance(error.validator, XsdAssert)
            location = _Location(tag.pointer, tag.opened, tag.closing) if is_of_text else location
        if _IDENTITY.search(reason) or re.match("IDREF |duplicated xs:ID", reason):
            return self._of_identity(reason, tag, location)
        cite = self._schema.cite(error.validator)
        return self._at(location, self._message(error, reason, location), cite, location.end)

    def _at(self, location: _Location, message: str, cite: Citation, final_at: int) -> XsdIssue:
        if cite.span is None:
            found = self._schema.declaration_at(location.pointer)
            declaration = self._schema.root if found is None else found
            keyword = cite.keyword if cite.keyword.startswith("xs:") else "type"
            cite = replace(self._schema.cite(declaration), keyword=keyword)
        place = self._output.span(location.start, location.end)
        return XsdIssue(
            Violation(message, location.pointer, cite.keyword, cite.span, place), final_at
        )

    def _message(self, error: XMLSchemaValidationError, reason: str, location: _Location) -> str:
        validator, value = error.validator, value_name(self._text(location))
        if isinstance(validator, XsdAssert):
            return msg("The assertion `{test}` is false.", test=validator.path)
        if validator is self._schema.validator:
            return self._wrong_root(location)
        if isinstance(validator, XsdFacet) and self._schema.cite(validator).span:
            return _facet_message(validator, value)
        if isinstance(validator, XsdFacet | XsdSimpleType) or callable(validator):
            declaration = self._schema.declaration_at(location.pointer)
            if name := None if declaration is None else declaration.type.prefixed_name:
                return msg("{value} is not a valid `{name}`.", value=value, name=name)
            return msg("{value} is not a valid value of its type.", value=value)
        return sentence(reason)

    def _wrong_root(self, location: _Location) -> str:
        namespace = self._schema.validator.target_namespace
        return msg(
            "This `<{name}>` cannot be the root. The schema's root is `<{root}>`, in {namespace}.",
            name=location.pointer[1:],
            root=self._schema.root.local_name,
            namespace=msg("the namespace `{uri}`", uri=namespace)
            if namespace
            else msg("no namespace"),
        )

    def _misplaced(self, error: XMLSchemaChildrenValidationError, tag: Tag) -> XsdIssue:
        names = dict.fromkeys(each.local_name for each in error.expected or ())
        wanted = [f"`<{name}>`" if name else msg("another element") for name in names][
            :_MOST_EXPECTED
        ]
        if error.index < len(tag.children):
            child = tag.children[error.index]
            location = _Location(child.pointer, child.start, child.opened)
            message = msg(
                "`<{name}>` is not allowed here in `<{tag}>`.", name=child.name, tag=tag.name
            )
            if local(child.name) in names:
                message = sentences(message, msg("It is in the wrong namespace."))
            elif wanted:
                message = sentences(message, msg("Expected {names:or}.", names=wanted))
        else:
            location = _Location(
                tag.pointer, tag.closing if tag.closing < tag.end else tag.start, tag.end
            )
            missing = wanted or [msg("its required content")]
            message = msg("`<{tag}>` ends without {names:or}.", tag=tag.name, names=missing)
        cites = map(self._schema.cite, (error.particle, error.validator))
        cite = next((each for each in cites if each.span), Citation("", None))
        return self._at(location, message, cite, location.end)

    def _of_identity(self, reason: str, tag: Tag, location: _Location) -> XsdIssue:
        """Reports a duplicate or dangling value. It is final only once its scope has ended."""
        final_at, value = location.end, _IDENTITY_VALUE.search(reason)
        is_dangling = " not found" in reason
        if value and (is_dangling or location.start == tag.start):
            holders = (each for each in _values(tag) if self._holds(each, value[1]))
            location = next(holders, location)
        identity = self._identity(reason, is_dangling)
        cite = Citation("xs:IDREF" if is_dangling else "xs:ID", None)
        if identity is not None:
            cite = self._schema.cite(identity)
        if not value:
            return self._at(location, sentence(reason), cite, final_at)
        shown = value_name(value[1])
        if identity is None and is_dangling:
            message = msg("No element has the ID {value}.", value=shown)
        elif identity is None:
            message = msg("The ID {value} is already in use.", value=shown)
        else:
            rule = f"`{cite.keyword}` `{identity.local_name}`"
            message = msg("{value} appears twice, which breaks the {rule}.", value=shown, rule=rule)
            if is_dangling:
                message = msg(
                    "{value} matches no key, which breaks the {rule}.", value=shown, rule=rule
                )
        return self._at(location, message, cite, final_at)

    def _identity(self, reason: str, is_dangling: bool) -> XsdIdentity | None:
        """The violated constraint. For a `keyref`, `xmlschema` names only the key it refers to."""
        names = [local(name) for name in _IDENTITY.findall(reason)]
        for identity in self._schema.validator.identities.values():
            meant = getattr(identity, "refer", None) if is_dangling else identity
            if isinstance(meant, XsdIdentity) and meant.local_name in names:
                return identity
        return None

    def _holds(self, location: _Location, value: str) -> bool:
        return value in (self._text(location).strip(), *self._text(location).split())

    def _text(self, location: _Location) -> str:
        return self._output.text[location.start : location.end]


def _facet_message(facet: XsdFacet, value: str) -> str:
    name = local(facet.elem.tag)
    if isinstance(facet, Sequence):
        values = [value_name(each.get("value", "")) for each in facet]
        values = values[:_MOST_EXPECTED] + ["…"] * (len(values) > _MOST_EXPECTED)
        return msg(
            "{value} breaks `{name}`, which allows {values}.", value=value, name=name, values=values
        )
    limit = value_name(facet.elem.get("value") or facet.elem.get("test", ""))
    return msg("{value} breaks `{name}`, which is {limit}.", value=value, name=name, limit=limit)


def _attribute(tag: Tag, name: str) -> _Location | None:
    found = (each for each in tag.attributes if local(each) == local(name))
    written = next(found, None)
    return _Location(f"{tag.pointer}/@{written}", *tag.attributes[written]) if written else None


def _values(tag: Tag) -> Iterator[_Location]:
    yield from (_Location(f"{tag.pointer}/@{name}", *span) for name, span in tag.attributes.items())
    if not tag.children:
        yield _Location(tag.pointer, tag.opened, tag.closing)
    for child in tag.children:
        yield from _values(child)
