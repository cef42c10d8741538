"""The texts that meet the limits on a string, as an automaton that XGrammar can afford."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars, Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, fold, repeat, with_children
from maskscope.constraints.json_schema.formats import FORMATS, automaton_of
from maskscope.constraints.json_schema.schema import Cite
from maskscope.constraints.json_schema.shapes import Gap, Search, StringShape
from maskscope.constraints.json_schema.values import spell
from maskscope.constraints.patterns import Dfa, Pattern, TooManyStates, determinise
from maskscope.constraints.patterns.automaton import ALL_TEXTS

# XGrammar takes about 10 ms to compile each state that allows most words.
_MAX_WIDE_STATES = 130
LONGEST_EXAMPLE = 3000
_LONGEST_COUNT_IN_OUTLINE = 8
_LETTERS = charsets.between("a", "z")
_TOO_BIG = "Enforcing it here would make the grammar too big."


class Run(NamedTuple):
    """From `least` to `most` characters of one set."""

    chars: Chars
    least: int
    most: int | None


@dataclass(slots=True)
class Language:
    """The texts that meet some limits, and the limits that had to be left out."""

    automaton: Dfa = ALL_TEXTS
    gaps: list[Gap] = field(default_factory=list)

    def keep(self, other: Dfa | None, cite: Cite) -> None:
        try:
            both = (
                other
                if other is None or self.automaton == ALL_TEXTS
                else self.automaton.intersect(other)
            )
        except TooManyStates:
            both = None
        if both is None or (is_too_wide(both) and not as_run(both)):
            self.gaps.append(Gap(cite, _TOO_BIG))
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
                    self.gaps.append(Gap(shape.cause(keyword), _TOO_BIG, self._too_long(most)))
                else:
                    self.automaton = limited

    def _too_long(self, most: int | None) -> tuple[str, ...]:
        example = self.automaton.example()
        if most is None or most > LONGEST_EXAMPLE or not example:
            return ()
        return spell(example[0] * most + example), spell(example + example[-1] * most)


def language_of(shape: StringShape) -> Language:
    """It leaves out the shape's lengths."""
    if shape.values is not None:
        return Language(listing(shape.values))
    language = Language()
    for name in shape.formats:
        language.keep(automaton_of(name), shape.cause("format"))
        language.gaps += _format_gaps(name, shape.cause("format"))
    for search in shape.searches:
        _keep_search(language, search)
    if shape.excluded:
        try:
            others = listing(shape.excluded).complement()
        except TooManyStates:
            others = None
        language.keep(others, shape.cites[-1])
    return language


def listing(texts: Iterable[str]) -> Dfa:
    return determinise(alt(*map(Text, filter(charsets.is_writable, texts))))


@lru_cache(maxsize=512)
def exact_automaton(pattern: Pattern) -> Dfa | None:
    try:
        return None if pattern.irregular else pattern.automaton(search=True)
    except TooManyStates:
        return None


def is_too_wide(automaton: Dfa) -> bool:
    def letters(moves: Iterable[tuple[Chars, int]]) -> int:
        return sum(charsets.size(charsets.intersect(chars, _LETTERS)) for chars, _ in moves)

    if automaton.size <= _MAX_WIDE_STATES:
        return False
    return sum(letters(moves) > len("abcdef") for moves in automaton.moves) > _MAX_WIDE_STATES


def _format_gaps(name: str, cite: Cite) -> list[Gap]:
    known = FORMATS[name]
    if known.leak:
        return [Gap(cite, f"The mask knows only the outline of `{name}`.", (spell(known.leak),))]
    if known.blocked:
        reason = f"The mask allows only the usual form of `{name}`."
        return [Gap(cite, reason, (spell(known.blocked),), narrows=True)]
    return []


def _keep_search(language: Language, search: Search) -> None:
    pattern, cite, found = search
    exact = exact_automaton(pattern)
    if exact is not None and (not is_too_wide(exact) or as_run(exact)):
        language.keep(exact if found else exact.complement(), cite)
        return
    parts = " or ".join(part.wording for part in pattern.irregular)
    gap = Gap(cite, f"A grammar cannot say {parts}." if parts else _TOO_BIG)
    if found:
        language.keep(_outline(pattern), cite)
    language.gaps.insert(0, gap)


def _outline(pattern: Pattern) -> Dfa | None:
    """Every text that matches, and more: looks are left out, and long counts have no end."""

    def uncounted(node: Node, parts: list[Node]) -> Node:
        if isinstance(node, Repeat) and (node.most or node.least) > _LONGEST_COUNT_IN_OUTLINE:
            return repeat(parts[0], min(node.least, 1))
        return with_children(node, parts)

    try:
        return determinise(fold(pattern.lower(search=True).node, uncounted))
    except TooManyStates:
        return None


def as_run(automaton: Dfa) -> Run | None:
    """The run that has the same texts, if there is one."""
    moves = [move for row in automaton.moves for move in row]
    if not moves or any(len(row) > 1 for row in automaton.moves):
        return None
    chars, last = moves[0][0], automaton.size - 1
    least = min(automaton.accepting)
    in_line = all(move == (chars, min(state + 1, last)) for state, move in enumerate(moves))
    if not in_line or automaton.accepting != set(range(least, last + 1)):
        return None
    return Run(chars, least, None if automaton.moves[last] else last)
