"""Rules for strings: listed values, lengths, patterns and formats."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import NOTHING, Chars, Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, fold, repeat, seq, with_children
from maskscope.constraints.json_schema.exclusion import Excluder
from maskscope.constraints.json_schema.formats import FORMATS, automaton_of
from maskscope.constraints.json_schema.rules import Rules, citing
from maskscope.constraints.json_schema.schema import Cite
from maskscope.constraints.json_schema.shapes import Gap, Search, StringShape
from maskscope.constraints.json_schema.spelling import MUST_ESCAPE, QUOTE, Speller, as_is
from maskscope.constraints.json_schema.values import spell
from maskscope.constraints.patterns import Dfa, Pattern, TooManyStates, determinise, respell
from maskscope.constraints.patterns.automaton import ALL_TEXTS

# XGrammar takes about 10 ms to compile each state that allows most words.
MAX_COUNTED_WITH_ESCAPES = 64
_MAX_WIDE_STATES = 130
_LONGEST_EXAMPLE = 5000
_LETTERS = charsets.between("a", "z")
_TOO_BIG = "Enforcing it here would make the grammar too big."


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
        if both is None or (is_too_wide(both) and not _as_run(both)):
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
        if most is None or most > _LONGEST_EXAMPLE or not example:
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


class StringLowering:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.speller = Speller(rules)
        self.excluder = Excluder(rules, self.speller)

    def lower(self, shape: StringShape, name: str) -> Node:
        if shape.values is not None:
            texts = (text for value in shape.values for text in _spellings(value))
            return citing(alt(*map(Text, texts)), shape.cause("enum", "const"))
        rest, gaps = self._rest(shape, name)
        cite = shape.cite("pattern", "format", "maxLength", "minLength", "not", "oneOf", "if")
        node = seq(citing(QUOTE, shape.cite("type")), citing(rest, cite))
        return self._rules.with_gaps(node, name, gaps)

    def _rest(self, shape: StringShape, name: str) -> tuple[Node, list[Gap]]:
        """What follows the opening quote."""
        only_text = not shape.formats and not shape.least and shape.most is None
        if only_text and not shape.searches:
            return self.excluder.other_than(shape.excluded, name), []
        if only_text and not shape.excluded and (tree := self._tree(shape.searches)):
            return tree, []
        language = language_of(shape)
        if run := _as_run(language.automaton):
            return self._run(shape, run, language.gaps)
        language.keep_lengths(shape)
        return self.speller.following(language.automaton, name), language.gaps

    def _tree(self, searches: tuple[Search, ...]) -> Node | None:
        """A lone pattern as it was written, if it has no automaton and XGrammar can cope."""
        (pattern, _, found), *others = searches
        if others or not found or exact_automaton(pattern):
            return None
        lowered = pattern.lower(search=True)
        if lowered.approximated or fold(lowered.node, _needs_escapes):
            return None
        return seq(respell(lowered.node, as_is), QUOTE)

    def _run(
        self, shape: StringShape, run: tuple[Chars, int, int | None], gaps: list[Gap]
    ) -> tuple[Node, list[Gap]]:
        """XGrammar counts a class quickly, but not a choice between a class and an escape."""
        chars, least, most = run
        cite = shape.cause("pattern", "format")
        if shape.least > least:
            least, cite = shape.least, shape.cause("minLength")
        if shape.most is not None and (most is None or shape.most < most):
            most, cite = shape.most, shape.cause("maxLength")
        if most is not None and most < least:
            return NOTHING, gaps
        if (least if most is None else most) <= MAX_COUNTED_WITH_ESCAPES:
            return self.speller.run(chars, least, most), gaps
        counted = seq(repeat(as_is(chars), least, most), QUOTE)
        needed = charsets.intersect(chars, MUST_ESCAPE)
        if not needed.ranges:
            return counted, gaps
        escaping = seq(repeat(as_is(chars)), self.speller.escaped(chars), self.speller.run(chars))
        reason = f"Past {MAX_COUNTED_WITH_ESCAPES} characters, the mask counts only in a string that has no escape."
        too_long = charsets.plainest(chars) * min(most or 0, _LONGEST_EXAMPLE)
        gap = Gap(cite, reason, (spell(too_long + charsets.plainest(needed)),))
        return alt(counted, escaping), [*gaps, gap]


def _spellings(value: str) -> Iterable[str]:
    return dict.fromkeys([spell(value), json.dumps(value)]) if charsets.is_writable(value) else ()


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
    if exact is not None and (not is_too_wide(exact) or _as_run(exact)):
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
        if isinstance(node, Repeat) and (node.most or node.least) > 8:
            return repeat(parts[0], min(node.least, 1))
        return with_children(node, parts)

    try:
        return determinise(fold(pattern.lower(search=True).node, uncounted))
    except TooManyStates:
        return None


def _needs_escapes(node: Node, parts: list[bool]) -> bool:
    chars = charsets.chars_of(node.text) if isinstance(node, Text) else node
    return any(parts) or (
        isinstance(chars, Chars) and bool(charsets.intersect(chars, MUST_ESCAPE).ranges)
    )


def _as_run(automaton: Dfa) -> tuple[Chars, int, int | None] | None:
    """The set and the counts, if its texts are just so many characters of one set."""
    moves = [move for row in automaton.moves for move in row]
    if not moves or any(len(row) > 1 for row in automaton.moves):
        return None
    chars, last = moves[0][0], automaton.size - 1
    least = min(automaton.accepting)
    in_line = all(move == (chars, min(state + 1, last)) for state, move in enumerate(moves))
    if not in_line or automaton.accepting != set(range(least, last + 1)):
        return None
    return chars, least, None if automaton.moves[last] else last
