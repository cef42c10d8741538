"""Builds the automaton for a string's keywords, within the size that XGrammar handles well."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.gaps import LONGEST_EXAMPLE, TOO_BIG, Gap
from maskscope.constraints.grammar.nodes import Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, fold, repeat, with_children
from maskscope.constraints.json_schema.loading.formats import FORMATS
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.normal_form.shapes import PatternCondition, StringShape
from maskscope.constraints.patterns import Dfa, Pattern, TooManyStates, automaton_for, determinise
from maskscope.constraints.patterns.automaton import ALL_TEXTS
from maskscope.constraints.patterns.costs import (
    LONGEST_COUNT_IN_OUTLINE,
    is_affordable,
    is_too_wide,
)
from maskscope.domain.messages import msg


@dataclass(slots=True)
class StringLanguage:
    """An automaton for a string's keywords, and a gap for each one that had to be left out."""

    automaton: Dfa = ALL_TEXTS
    gaps: list[Gap] = field(default_factory=list)

    def keep(self, other: Dfa | None, cite: KeywordCitation) -> None:
        try:
            both = (
                other
                if other is None or self.automaton == ALL_TEXTS
                else self.automaton.intersect(other)
            )
        except TooManyStates:
            both = None
        if both is None or not is_affordable(both):
            self.gaps.append(Gap(cite, TOO_BIG))
        else:
            self.automaton = both

    def keep_lengths(self, shape: StringShape) -> None:
        for least, most, keyword in (
            (shape.least, None, "minLength"),
            (0, shape.most, "maxLength"),
        ):
            if least or most is not None:
                try:
                    limited = self.automaton.with_length(least, most)
                except TooManyStates:
                    limited = None
                if limited is None or is_too_wide(limited):
                    self.gaps.append(Gap(shape.cause(keyword), TOO_BIG, self._too_long(most)))
                else:
                    self.automaton = limited

    def _too_long(self, most: int | None) -> tuple[str, ...]:
        example = self.automaton.example()
        if most is None or most > LONGEST_EXAMPLE or not example:
            return ()
        return to_json(example[0] * most + example), to_json(example + example[-1] * most)


def language_of(shape: StringShape) -> StringLanguage:
    """The language of the shape, ignoring its length limits."""
    if shape.values is not None:
        return StringLanguage(exactly(shape.values))
    language = StringLanguage()
    for name in shape.formats:
        language.keep(automaton_for(FORMATS[name].pattern), shape.cause("format"))
        language.gaps += _format_gaps(name, shape.cause("format"))
    for search in shape.searches:
        _keep_search(language, search)
    if shape.excluded:
        try:
            others = exactly(shape.excluded).complement()
        except TooManyStates:
            others = None
        language.keep(others, shape.cites[-1])
    return language


def exactly(texts: Iterable[str]) -> Dfa:
    return determinise(alt(*map(Text, filter(charsets.is_writable, texts))))


@lru_cache(maxsize=512)
def exact_automaton(pattern: Pattern) -> Dfa | None:
    try:
        return None if pattern.irregular else pattern.automaton(search=True)
    except TooManyStates:
        return None


def _format_gaps(name: str, cite: KeywordCitation) -> list[Gap]:
    known = FORMATS[name]
    if known.invalid_example:
        reason = msg("The mask enforces only the general form of `{name}`.", name=name)
        return [Gap(cite, reason, (to_json(known.invalid_example),))]
    if known.blocked:
        reason = msg("The mask allows only the usual form of `{name}`.", name=name)
        return [Gap(cite, reason, (to_json(known.blocked),), narrows=True)]
    return []


def _keep_search(language: StringLanguage, search: PatternCondition) -> None:
    pattern, cite, found = search
    exact = exact_automaton(pattern)
    if exact is not None and is_affordable(exact):
        language.keep(exact if found else exact.complement(), cite)
        return
    parts = [part.wording for part in pattern.irregular]
    gap = Gap(cite, msg("A grammar cannot express {parts:or}.", parts=parts) if parts else TOO_BIG)
    if found:
        language.keep(_outline(pattern), cite)
    language.gaps.insert(0, gap)


def _outline(pattern: Pattern) -> Dfa | None:
    """A superset of the pattern, without lookarounds and with large repeat counts unbounded."""

    def uncounted(node: Node, parts: list[Node]) -> Node:
        if isinstance(node, Repeat) and (node.most or node.least) > LONGEST_COUNT_IN_OUTLINE:
            return repeat(parts[0], min(node.least, 1))
        return with_children(node, parts)

    try:
        return determinise(fold(pattern.lower(search=True).node, uncounted))
    except TooManyStates:
        return None
