"""Parses YAML 1.2 as JSON data. Tags never construct objects, and alias expansion is limited."""

import math
import re
import warnings
from dataclasses import dataclass, field

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import ScalarNode

from maskscope.constraints.pasted.document import LEAF, DataSyntax, Document, DocumentNode, too_deep
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg

_MAX_ALIASED_VALUES = 100_000
_CORE = "tag:yaml.org,2002:"
_TYPED_SCALARS = {f"{_CORE}{name}" for name in ("null", "bool", "int", "float")}
_JSON_TAGS = {None, "!", *_TYPED_SCALARS, *(f"{_CORE}{name}" for name in ("str", "seq", "map"))}


def read_yaml(excerpt: Excerpt) -> Document:
    try:
        with warnings.catch_warnings(action="ignore"):
            root = _Builder(excerpt).read()
    except MarkedYAMLError as error:
        problem = " ".join(filter(None, (error.context, error.problem))).strip()
        mark = error.problem_mark or error.context_mark
        if excerpt.text.startswith("\t", mark.index):
            problem = msg("it must be indented with spaces, and this is a tab")
        raise excerpt.error(
            mark.index, msg("This is not valid YAML: {problem}.", problem=problem)
        ) from error
    except YAMLError as error:
        message = msg("This is not valid YAML: {problem}.", problem=str(error).splitlines()[0])
        raise excerpt.error(getattr(error, "position", 0), message) from error
    except (ValueError, OverflowError, AssertionError) as error:  # ruamel does not wrap these
        message = msg("This is not valid YAML: a `%YAML` version or an escape is out of range.")
        raise excerpt.error(0, message) from error
    return Document(root, excerpt, DataSyntax.YAML, (msg("Read as YAML."),))


@dataclass(frozen=True, slots=True)
class _Anchored:
    node: DocumentNode = field(repr=False)
    size: int
    height: int


class _Builder:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        self._yaml = YAML(typ="safe", pure=True)
        # Word processors and web pages indent with no-break spaces.
        self._events = self._yaml.parse(_with_plain_indents(excerpt.text))
        self._anchors: dict[str, _Anchored] = {}
        self._values = 0
        self._aliased = 0
        self._deepest = 0

    def read(self) -> DocumentNode:
        roots = [
            self._node(event, 0) for event in self._events if isinstance(event, events.NodeEvent)
        ]
        filled = [root for root in roots if root.start < root.end]
        if len(filled) > 1:
            message = msg("There is a second YAML document here.")
            raise self._excerpt.error(filled[1].start, message, msg("Keep only one."))
        return filled[0] if filled else DocumentNode(None, 0, 0, None, LEAF)

    def _node(self, event: events.Event, depth: int) -> DocumentNode:
        assert isinstance(event, events.NodeEvent)
        if isinstance(event, events.AliasEvent):
            return self._alias(event, depth)
        if (tag := getattr(event, "tag", None)) not in _JSON_TAGS:
            raise self._error(event, msg("The YAML tag `{tag}` has no meaning in JSON.", tag=tag))
        before, deepest = self._values, self._deepest
        self._values += 1
        self._deepest = depth
        if isinstance(event, events.ScalarEvent):
            node = DocumentNode(self._scalar(event), *_place(event), None, LEAF)
        elif depth >= MAX_NESTING:
            raise too_deep(self._excerpt.span(*_place(event)))
        else:
            node = self._collection(event, depth + 1)
        if event.anchor:
            size = self._values - before
            self._anchors[event.anchor] = _Anchored(node, size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, event: events.AliasEvent, depth: int) -> DocumentNode:
        if (anchored := self._anchors.get(event.anchor)) is None:
            message = msg(
                "`*{name}` does not refer to a complete value above it.", name=event.anchor
            )
            raise self._error(event, message, msg("For a recursive schema, use `$ref`."))
        self._values += anchored.size
        self._aliased += anchored.size
        self._deepest = max(self._deepest, depth + anchored.height)
        if self._aliased > _MAX_ALIASED_VALUES:
            message = msg(
                "The YAML aliases expand past the limit of {n:,} values.", n=_MAX_ALIASED_VALUES
            )
            raise self._error(event, message)
        if self._deepest > MAX_NESTING:
            raise too_deep(self._excerpt.span(*_place(event)))
        return anchored.node._replace(start=event.start_mark.index, end=event.end_mark.index)

    def _scalar(self, event: events.ScalarEvent) -> object:
        tag = event.tag or str(self._yaml.resolver.resolve(ScalarNode, event.value, event.implicit))
        if tag not in _TYPED_SCALARS:
            return event.value
        try:
            value = self._yaml.constructor.construct_object(ScalarNode(tag, event.value))
        except (ValueError, KeyError, IndexError):
            value = math.nan
        if isinstance(value, float) and not math.isfinite(value):
            message = msg("`{text}` is not a value that JSON can hold.", text=event.value[:40])
            raise self._error(event, message)
        return value

    def _collection(self, opening: events.NodeEvent, depth: int) -> DocumentNode:
        is_mapping = isinstance(opening, events.MappingStartEvent)
        children: dict[str | int, DocumentNode] = {}
        merged: dict[str | int, DocumentNode] = {}
        end = opening.end_mark.index
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            if not is_mapping:
                child = children[len(children)] = self._node(event, depth)
            elif (name := self._key(event, children)) == "<<":
                child = self._node(next(self._events), depth)
                merged = self._merged(child) | merged
            else:
                child = self._node(next(self._events), depth)
                children[name] = child._replace(key=_place(event))
            end = child.end
        if getattr(opening, "flow_style", False):
            end = event.end_mark.index
        children = merged | children
        values = {name: child.value for name, child in children.items()}
        value = values if is_mapping else list(values.values())
        return DocumentNode(value, opening.start_mark.index, end, None, children)

    def _key(self, event: events.Event, siblings: dict[str | int, DocumentNode]) -> str:
        if not isinstance(event, events.ScalarEvent):
            raise self._error(event, msg("A key must be plain text."))
        if event.value in siblings:
            line = self._excerpt.span(siblings[event.value].start).line
            message = msg("The key `{key}` is already on line {line}.", key=event.value, line=line)
            raise self._error(event, message, msg("Remove one of them."))
        return str(event.value)

    def _merged(self, source: DocumentNode) -> dict[str | int, DocumentNode]:
        mappings = list(source.children.values()) if isinstance(source.value, list) else [source]
        if not all(isinstance(mapping.value, dict) for mapping in mappings):
            raise self._excerpt.error(source.start, msg("`<<` can merge only mappings."))
        return {name: child for each in mappings[::-1] for name, child in each.children.items()}

    def _error(self, event: events.Event, message: str, hint: str = "") -> ConstraintError:
        return ConstraintError(message, hint, self._excerpt.span(*_place(event)))


def _place(event: events.Event) -> tuple[int, int]:
    return event.start_mark.index, event.end_mark.index


def _with_plain_indents(text: str) -> str:
    return re.sub(r"(?m)^[ \xa0]+|(?<=[:-])\xa0", lambda spaces: " " * len(spaces[0]), text)
