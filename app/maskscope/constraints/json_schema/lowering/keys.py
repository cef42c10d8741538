"""Grammar nodes for an object's keys: the named ones, and the classes of other allowed keys."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.grammar.nodes import Node, Text
from maskscope.constraints.grammar.trees import seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.containers import Container
from maskscope.constraints.json_schema.lowering.languages import (
    exact_automaton,
    exactly,
    language_of,
)
from maskscope.constraints.json_schema.lowering.string_encoding import QUOTE
from maskscope.constraints.json_schema.lowering.strings import StringLowering
from maskscope.constraints.json_schema.normal_form.intersection import intersect
from maskscope.constraints.json_schema.normal_form.shapes import (
    ANYTHING,
    KeyRule,
    ObjectShape,
    StringShape,
    Term,
    all_of,
)
from maskscope.constraints.patterns import Dfa, Pattern, TooManyStates
from maskscope.constraints.patterns.automaton import ALL_TEXTS, NO_TEXTS
from maskscope.constraints.patterns.costs import as_run, is_too_wide
from maskscope.domain.messages import msg
from maskscope.domain.request import QUOTE_KEYWORD

_MAX_KINDS = 32
_OPENERS = ("additionalProperties", "unevaluatedProperties", "patternProperties", "propertyNames")


@dataclass(frozen=True, slots=True)
class ObjectKey:
    """One key or class of keys. `demands` indexes the shape's demands that it can satisfy.

    A class is `unbounded` if each of its keys starts a longer one, and `free` if any text does.
    """

    node: Node
    name: str
    term: Term
    demands: tuple[int, ...]
    required: bool = False
    declared: bool = False
    unbounded: bool = False
    free: bool = False


class ObjectKeys:
    """An object's allowed keys. `named` is in schema order, and omits keys with no valid value."""

    def __init__(
        self, shape: ObjectShape, container: Container, strings: StringLowering, extra_keys: bool
    ) -> None:
        self._shape = shape
        self._container = container
        self._strings = strings
        choice = container.rewriter.choice(shape.names)
        self._name_shapes = [each for each in choice if isinstance(each, StringShape)]
        self.gaps = [gap for each in self._name_shapes for gap in each.gaps]
        self.gaps += (
            Gap(each.cause(QUOTE_KEYWORD), msg("The mask can quote values, but not keys."))
            for each in self._name_shapes
            if each.quoted
        )
        exempt = (n for rule in (*shape.rules, *shape.demands) for n in sorted(rule.exempt_names))
        names = list(dict.fromkeys([*shape.by_name, *shape.required, *exempt]))
        self._is_open = extra_keys or not _omits_other_keys(shape)
        self._taken = {*names, *shape.forbidden}
        self.named = [self._named(name) for name in names if self._is_allowed(name)]
        self.others = self._others()
        self.has_required = {key.name for key in self.named}.issuperset(shape.required)

    def repeat_gaps(self, least: int) -> Iterator[Gap]:
        """The gaps of a mask that lets an unnamed key repeat, and counts up to `least` members."""
        if self.others and (rule := self._map_rule()):
            yield Gap(rule.cite, msg("A grammar cannot detect a repeated key."))
        if self.others and least > 1:
            reason = msg("A grammar cannot detect a repeated key, so it may count one twice.")
            yield Gap(self._shape.cause("minProperties"), reason)

    def _map_rule(self) -> KeyRule | None:
        """The rule that makes the object a map, whose keys the model chooses."""
        is_empty = self._container.rewriter.is_empty
        return next(
            (rule for rule in self._shape.rules if rule.term and not is_empty(rule.term)), None
        )

    def _is_allowed(self, name: str) -> bool:
        shape = self._shape
        if name in shape.forbidden or not is_writable(name):
            return False
        if not self._is_open and name not in shape.by_name and name not in shape.required:
            return False
        only = StringShape(values=(name,), cites=shape.cites)
        is_valid = any(intersect(only, each) for each in self._name_shapes)
        return is_valid and not self._container.rewriter.is_empty(shape.member(name))

    def _named(self, name: str) -> ObjectKey:
        shape = self._shape
        owner = shape.by_name[name].declared if name in shape.by_name else None
        cite = owner.cite("properties", name) if owner else shape.cause("required")
        demands = tuple(index for index, each in enumerate(shape.demands) if each.covers(name))
        node = citing(Text(to_json(name)), cite)
        return ObjectKey(
            node, name, shape.member(name), demands, name in shape.required, bool(owner)
        )

    def _others(self) -> list[ObjectKey]:
        rules = (*self._shape.rules, *self._shape.demands)
        patterns = [p for rule in rules for p in (rule.pattern, *rule.exempt_patterns) if p]
        name = f"{self._container.name}_key"
        if not patterns and not self._shape.names:
            if not self._is_open or not self._has_values(frozenset()):
                return []
            key = self._other(self._strings.excluder.other_than(self._taken, name), frozenset())
            return [replace(key, unbounded=True, free=True)]
        try:
            every = self._kinds(list(dict.fromkeys(patterns)))
            kinds = [(t, m) for t, m in every if (m or self._is_open) and self._has_values(m)]
            is_free = not self._shape.names and len(kinds) == len(every)
            return [
                replace(
                    self._other(self._unnamed(texts, name), matched),
                    unbounded=is_free or all(texts.moves),
                    free=is_free,
                )
                for texts, matched in kinds
            ]
        except TooManyStates:
            return [self._unchecked(name)]

    def _unnamed(self, texts: Dfa, name: str) -> Node:
        """Matches any of `texts` except the named keys, then the closing quote."""
        if taken := list(filter(texts.accepts, self._taken)):
            texts = texts.intersect(exactly(taken).complement())
        if run := as_run(texts):
            node, gaps = self._strings.counted(run, self._pattern_cite())
            self.gaps += gaps
            return node
        if is_too_wide(texts):
            raise TooManyStates
        return self._strings.encoder.following(texts, name)

    def _pattern_cite(self) -> KeywordCitation:
        return self._shape.cause("patternProperties", "propertyNames")

    def _has_values(self, matched: frozenset[Pattern]) -> bool:
        return not self._container.rewriter.is_empty(self._term(matched))

    def _kinds(self, patterns: list[Pattern]) -> list[tuple[Dfa, frozenset[Pattern]]]:
        """Partitions the unnamed keys by the set of patterns that they match."""
        kinds = [(self._valid_names(), frozenset[Pattern]())]
        for pattern in patterns:
            hit = exact_automaton(pattern)
            if hit is None or len(kinds) > _MAX_KINDS:
                raise TooManyStates
            sides = ((hit, frozenset([pattern])), (hit.complement(), frozenset[Pattern]()))
            split = (
                (texts.intersect(side), old | new) for texts, old in kinds for side, new in sides
            )
            kinds = [(texts, matched) for texts, matched in split if not texts.is_empty]
        return kinds

    def _valid_names(self) -> Dfa:
        if not self._shape.names:
            return ALL_TEXTS
        languages = [language_of(each) for each in self._name_shapes]
        for language, each in zip(languages, self._name_shapes, strict=True):
            language.keep_lengths(each)
            self.gaps += language.gaps
        return reduce(Dfa.union, (language.automaton for language in languages), NO_TEXTS)

    def _unchecked(self, name: str) -> ObjectKey:
        cite = self._pattern_cite()
        self.gaps.append(Gap(cite, msg("Telling these keys apart would make the grammar too big.")))
        node = self._quoted(self._strings.excluder.other_than(self._taken, name), cite)
        has_patterns = any(rule.pattern or rule.exempt_patterns for rule in self._shape.rules)
        term = ANYTHING if has_patterns else self._term(frozenset())
        demands = tuple(range(len(self._shape.demands)))
        return ObjectKey(
            node, f"{self._container.name}_value", term, demands, unbounded=True, free=True
        )

    def _other(self, rest: Node, matched: frozenset[Pattern]) -> ObjectKey:
        demands = tuple(i for i, each in enumerate(self._shape.demands) if _covers(each, matched))
        keywords = ("patternProperties",) if matched else ("propertyNames", *_OPENERS)
        node = self._quoted(rest, self._shape.cite(*keywords))
        return ObjectKey(node, f"{self._container.name}_value", self._term(matched), demands)

    def _term(self, matched: frozenset[Pattern]) -> Term:
        return all_of(rule.term for rule in self._shape.rules if _covers(rule, matched))

    @staticmethod
    def _quoted(rest: Node, cite: KeywordCitation | None) -> Node:
        return citing(seq(QUOTE, rest), cite)


def _omits_other_keys(shape: ObjectShape) -> bool:
    """Whether the shape declares keys, by name or pattern, and has no rule for other keys."""
    declares = bool(shape.rules) or any(member.declared for member in shape.members)
    return declares and all(rule.pattern for rule in shape.rules)


def _covers(rule: KeyRule, matched: frozenset[Pattern]) -> bool:
    return rule.pattern in matched if rule.pattern else matched.isdisjoint(rule.exempt_patterns)
