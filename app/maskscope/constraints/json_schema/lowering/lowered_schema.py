"""Lowers the normal form to a grammar."""

from collections import defaultdict
from dataclasses import dataclass

from maskscope.constraints.grammar.analysis import prune
from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.gaps import GapSite
from maskscope.constraints.grammar.nodes import NOTHING, Grammar, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.arrays import lower_array
from maskscope.constraints.json_schema.lowering.containers import Container
from maskscope.constraints.json_schema.lowering.keys import ObjectKeys
from maskscope.constraints.json_schema.lowering.layouts import spacing
from maskscope.constraints.json_schema.lowering.numbers import lower_number
from maskscope.constraints.json_schema.lowering.objects import lower_any_order, lower_object
from maskscope.constraints.json_schema.lowering.strings import StringLowering
from maskscope.constraints.json_schema.lowering.unique_items import UniqueStrings
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    BooleanShape,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
    Term,
)
from maskscope.domain.request import KeyOrder, Layout

# Each indentation depth needs its own rules. Past this many, a value is written on one line.
MAX_DEPTHS = 8


@dataclass(frozen=True, slots=True)
class LoweringOptions:
    """The settings that shape a grammar. One `for_input` is later bound to each input."""

    layout: Layout = "compact"
    extra_keys: bool = True
    key_order: KeyOrder = "schema"
    for_input: bool = False


@dataclass(frozen=True, slots=True)
class LoweredSchema:
    """A schema's grammar, and the places where it differs from the schema."""

    grammar: Grammar
    sites: tuple[GapSite, ...]


def lower(term: Term, rewriter: Rewriter, options: LoweringOptions) -> LoweredSchema | None:
    """The grammar for `term`, or None if no value matches."""
    rules = RuleBuilder()
    value = _Values(rewriter, rules, options).value(term, "value", 0)
    margin = spacing(options.layout, 0, rules).empty
    if (grammar := prune(rules.finish(seq(margin, value, margin)))) is None:
        return None
    return LoweredSchema(grammar, tuple(site for site in rules.sites if site.rule in grammar.rules))


def lower_inline(
    term: Term, rewriter: Rewriter, options: LoweringOptions, rules: RuleBuilder, name: str
) -> Node:
    """Lowers a value for use inside other text: with no outer whitespace, and not indented."""
    return _Values(rewriter, rules, options).value(term, name, None)


class _Values:
    def __init__(self, rewriter: Rewriter, rules: RuleBuilder, options: LoweringOptions) -> None:
        self._rewriter = rewriter
        self._rules = rules
        self._options = options
        self._layout = options.layout
        self._strings = StringLowering(rules, options.for_input)
        self._depths: defaultdict[Term, set[int]] = defaultdict(set)

    def value(self, term: Term, name: str, depth: int | None) -> Node:
        choice = self._rewriter.choice(term)
        if not choice:
            return NOTHING
        name = _name_of(term, name)
        nests = any(isinstance(shape, ArrayShape | ObjectShape) for shape in choice)
        depth = self._indentation(term, depth) if nests and self._layout == "indented" else None

        def body() -> Node:
            return alt(*(self._with_gaps(shape, name, depth) for shape in choice))

        return self._rules.ref(("value", term, depth), name, body)

    def _indentation(self, term: Term, depth: int | None) -> int | None:
        known = self._depths[term]
        if depth is not None and len(known) < MAX_DEPTHS:
            known.add(depth)
        return depth if depth in known else None

    def _with_gaps(self, shape: Shape, name: str, depth: int | None) -> Node:
        gaps, unique = shape.gaps, None
        if isinstance(shape, ArrayShape):
            if self._options.key_order == "any":
                unique = UniqueStrings.of(shape, self._rewriter)
            if shape.most in (0, 1) or (unique and not unique.others):
                gaps = tuple(gap for gap in gaps if gap.cite.keyword != "uniqueItems")
        node = self._unique(unique, name, depth) if unique else self._shape(shape, name, depth)
        return self._rules.with_gaps(node, name, gaps)

    def _unique(self, unique: UniqueStrings, name: str, depth: int | None) -> Node:
        term, item_name = unique.shape.rest, f"{name}_item"
        inner = None if depth is None else self._indentation(term, depth + 1)

        def item(shape: Shape) -> Node:
            key = ("item", term, shape, inner)
            return self._rules.ref(key, item_name, lambda: self._with_gaps(shape, item_name, inner))

        return unique.lower(self._container(name, depth), item)

    def _shape(self, shape: Shape, name: str, depth: int | None) -> Node:
        match shape:
            case ObjectShape():
                container = self._container(name, depth)
                keys = ObjectKeys(shape, container, self._strings, self._options.extra_keys)
                is_any = self._options.key_order == "any"
                return (lower_any_order if is_any else lower_object)(shape, keys, container)
            case ArrayShape():
                return lower_array(shape, self._container(name, depth))
            case StringShape():
                return self._strings.lower(shape, name)
            case NumberShape():
                return lower_number(shape, name, self._rules)
        values = shape.values if isinstance(shape, BooleanShape) else (None,)
        words = alt(*(Text(to_json(value)) for value in values))
        return citing(words, shape.cite("enum", "const", "type"))

    def _container(self, name: str, depth: int | None) -> Container:
        def inner(term: Term, inner_name: str) -> Node:
            return self.value(term, inner_name, None if depth is None else depth + 1)

        spaces = spacing(self._layout, depth, self._rules)
        return Container(name, self._rules, self._rewriter, spaces, inner)


def _name_of(term: Term, fallback: str) -> str:
    """The rule's name, which is the definition's name if the schema is one."""
    if not term:
        return "any"
    match term[0].schema.path:
        case (*_, "$defs" | "definitions", str(name)):
            return name
    return fallback
