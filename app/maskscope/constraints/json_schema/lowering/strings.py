"""Grammar rules for strings: enums, lengths, patterns and formats."""

import json
from collections.abc import Iterable

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.gaps import LONGEST_EXAMPLE, Gap
from maskscope.constraints.grammar.nodes import NOTHING, Chars, InputSpan, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, fold, repeat, seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.exclusion import StringExclusion
from maskscope.constraints.json_schema.lowering.languages import exact_automaton, language_of
from maskscope.constraints.json_schema.lowering.quotes import ListedStrings, MatchingStrings
from maskscope.constraints.json_schema.lowering.string_encoding import (
    MUST_ESCAPE,
    QUOTE,
    JsonStringEncoder,
    as_is,
)
from maskscope.constraints.json_schema.normal_form.shapes import PatternCondition, StringShape
from maskscope.constraints.patterns import encode_chars
from maskscope.constraints.patterns.costs import MAX_COUNTED_WITH_ESCAPES, CharacterRun, as_run
from maskscope.domain.messages import msg
from maskscope.domain.request import QUOTE_KEYWORD


class StringLowering:
    """Unless the grammar is `for_input`, a quoted string is any string that is not empty."""

    def __init__(self, rules: RuleBuilder, for_input: bool) -> None:
        self._rules = rules
        self._for_input = for_input
        self.encoder = JsonStringEncoder(rules)
        self.excluder = StringExclusion(rules, self.encoder)

    def lower(self, shape: StringShape, name: str) -> Node:
        if not shape.quoted:
            return self._unquoted(shape, name)
        if self._for_input:
            return self._quoted(shape, name)
        return citing(self._unquoted(shape, name), shape.cause(QUOTE_KEYWORD))

    def _unquoted(self, shape: StringShape, name: str) -> Node:
        if shape.values is not None:
            texts = (text for value in shape.values for text in encodings(value))
            return citing(alt(*map(Text, texts)), shape.cause("enum", "const"))
        rest, gaps = self._rest(shape, name)
        cite = shape.cite("pattern", "format", "maxLength", "minLength", "not", "oneOf", "if")
        node = seq(citing(QUOTE, shape.cite("type")), citing(rest, cite))
        return self._rules.with_gaps(node, name, gaps)

    def _quoted(self, shape: StringShape, name: str) -> Node:
        language: ListedStrings | MatchingStrings
        if shape.values is not None:
            language, gaps = ListedStrings(frozenset(shape.values)), []
        else:
            found = language_of(shape)
            if found.automaton.is_empty:
                return NOTHING
            language, gaps = MatchingStrings(found.automaton, shape.least, shape.most), found.gaps
        rest = self._rules.ref(language, "quoted", lambda: InputSpan(self.encoder.run(), language))
        node = seq(citing(QUOTE, shape.cite("type")), citing(rest, shape.cause(QUOTE_KEYWORD)))
        return self._rules.with_gaps(node, name, gaps)

    def _rest(self, shape: StringShape, name: str) -> tuple[Node, list[Gap]]:
        """What follows the opening quote."""
        only_text = not shape.formats and not shape.least and shape.most is None
        if only_text and not shape.searches:
            return self.excluder.other_than(shape.excluded, name), []
        if only_text and not shape.excluded and (tree := self._tree(shape.searches)):
            return tree, []
        language = language_of(shape)
        if run := as_run(language.automaton):
            node, gaps = self.counted(*_within_lengths(run, shape))
            return node, [*language.gaps, *gaps]
        language.keep_lengths(shape)
        return self.encoder.following(language.automaton, name), language.gaps

    def _tree(self, searches: tuple[PatternCondition, ...]) -> Node | None:
        """Lowers a single pattern directly, if it has no automaton and needs no JSON escapes."""
        (pattern, _, found), *others = searches
        if others or not found or exact_automaton(pattern):
            return None
        lowered = pattern.lower(search=True)
        needs_escapes = fold(lowered.node, _needs_escapes)
        if needs_escapes or lowered.approximated:
            return None
        return seq(encode_chars(lowered.node, as_is), QUOTE)

    def counted(self, run: CharacterRun, cite: KeywordCitation) -> tuple[Node, list[Gap]]:
        """Lowers a counted run. XGrammar counts a plain class quickly, but not one with escapes."""
        chars, least, most = run
        if most is not None and most < least:
            return NOTHING, []
        if not run.is_long:
            return self.encoder.run(chars, least, most), []
        counted = seq(repeat(as_is(chars), least, most), QUOTE)
        needed = charsets.intersect(chars, MUST_ESCAPE)
        if not needed.ranges:
            return counted, []
        before = repeat(as_is(chars), 0, most and most - 1)
        escaping = seq(before, self.encoder.escaped(chars), self.encoder.run(chars))
        reason = msg(
            "For a length over {limit}, the mask stops counting at the first escape, such as "
            "`\\n`.",
            limit=MAX_COUNTED_WITH_ESCAPES,
        )
        too_long = charsets.most_readable(chars) * min(most or 0, LONGEST_EXAMPLE)
        gap = Gap(cite, reason, (to_json(charsets.most_readable(needed) + too_long),))
        return alt(counted, escaping), [gap]


def _within_lengths(run: CharacterRun, shape: StringShape) -> tuple[CharacterRun, KeywordCitation]:
    """Narrows the run to the shape's lengths, and returns the keyword that limits it."""
    cite = shape.cause("pattern", "format")
    if shape.least > run.least:
        run, cite = run._replace(least=shape.least), shape.cause("minLength")
    if shape.most is not None and (run.most is None or shape.most < run.most):
        run, cite = run._replace(most=shape.most), shape.cause("maxLength")
    return run, cite


def encodings(value: str) -> Iterable[str]:
    return dict.fromkeys([to_json(value), json.dumps(value)]) if charsets.is_writable(value) else ()


def _needs_escapes(node: Node, parts: list[bool]) -> bool:
    chars = charsets.chars_of(node.text) if isinstance(node, Text) else node
    return any(parts) or (
        isinstance(chars, Chars) and bool(charsets.intersect(chars, MUST_ESCAPE).ranges)
    )
