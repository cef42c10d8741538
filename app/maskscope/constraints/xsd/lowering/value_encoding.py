"""Rules that write a value, with its escapes, as element text or as an attribute value.

XGrammar is slow on tokens that cross the end of a rule, so each rule includes the closing text.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import groupby

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.charsets import ANY_CHAR, NON_ASCII, chars_of, subtract
from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.grammar.gaps import LONGEST_EXAMPLE, Gap
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Chars, Node, Repeat, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, one_of, repeat, seq
from maskscope.constraints.grammar.whitespace import MAX_FREE_WHITESPACE
from maskscope.constraints.patterns import Dfa
from maskscope.constraints.patterns.costs import MAX_COUNTED_WITH_ESCAPES, CharacterRun
from maskscope.constraints.xsd.lowering.escapes import ESCAPES, XML_CHARS, by_name, by_number
from maskscope.constraints.xsd.lowering.values import Form, ListValue, SimpleValue
from maskscope.domain.messages import msg

ANY_TEXT = CharacterRun(ANY_CHAR, 0, None)

_BRACKET, _GREATER = chars_of("]"), chars_of(">")
_MARKUP = chars_of(ESCAPES)
_UNUSUAL = charsets.union(_MARKUP, NON_ASCII)


def escaped(text: str, quote: str) -> str:
    """Escapes a text for an attribute in `quote`, or for element content if `quote` is empty."""
    unsafe = _unsafe(quote, free=False)
    return "".join(f"&{ESCAPES[char]}" if char in unsafe else char for char in text)


def _unsafe(quote: str, *, free: bool) -> str:
    """The characters to escape. Parsers alter a raw CR, and in attributes also a tab or LF."""
    if quote:
        return f"&<\r\t\n{quote}"
    return "&<\r" if free else "&<\r>"


class XmlValueEncoder:
    """Lowers values followed by `end`. If `free`, optional escapes and a raw `>` are allowed."""

    def __init__(self, rules: RuleBuilder, quote: str, end: Node, *, free: bool) -> None:
        self._rules, self._quote, self._end, self._free = rules, quote, end, free
        self._unsafe = chars_of(_unsafe(quote, free=free))
        # Text may not contain `]]>`, so where `>` may be raw, the rules track a preceding `]`.
        self._watched = _BRACKET if free and not quote else charsets.NO_CHARS

    def value(self, value: SimpleValue, name: str) -> Node:
        return alt(*(self.form(form, name) for form in value.forms))

    def form(self, form: Form, name: str) -> Node:
        match form:
            case str():
                return seq(self._literal(form), self._end)
            case Dfa():
                return NOTHING if form.is_empty else self._following(form, name)
            case ListValue():
                return self._items(form, name)
        return self._counted(form)

    def gaps(self, value: SimpleValue, cite: Citation) -> Iterator[Gap]:
        """The gaps that come from encoding the value, rather than from its type."""
        for form in value.forms:
            if isinstance(form, ListValue):
                yield from self.gaps(form.item, cite)
            elif isinstance(form, CharacterRun) and form.is_long:
                reason = msg(
                    "For a length over {limit}, the mask stops counting at the first escape, such "
                    "as `&amp;`.",
                    limit=MAX_COUNTED_WITH_ESCAPES,
                )
                for char in list(charsets.members(self._slow(form.chars)))[:1]:
                    padding = charsets.most_readable(form.chars) * min(
                        form.most or 0, LONGEST_EXAMPLE
                    )
                    yield Gap(cite, reason, (char + padding,))

    def _literal(self, text: str) -> Node:
        if not self._free:
            return Text(escaped(text, self._quote))
        raw_greater = bool(self._quote) or "]" not in text
        parts: list[Node] = []
        for is_usual, run in groupby(text, lambda char: char.isascii() and char not in ESCAPES):
            if is_usual:
                parts.append(Text("".join(run)))
            else:
                parts += (self._one(chars_of(char), raw_greater=raw_greater) for char in run)
        return seq(*parts)

    def _one(self, chars: Chars, *, raw_greater: bool) -> Node:
        return alt(
            self._raw(chars if raw_greater else subtract(chars, _GREATER)), self._escape(chars)
        )

    def _raw(self, chars: Chars) -> Node:
        return one_of(subtract(charsets.intersect(chars, XML_CHARS), self._unsafe))

    def _slow(self, chars: Chars) -> Chars:
        """The characters that need an escape or tracking, so cannot be in a repeated class."""
        return charsets.intersect(chars, charsets.union(self._unsafe, self._watched))

    def _escape(self, chars: Chars) -> Node:
        """An escape. Its `&` is outside the rule: XGrammar repeats quickly only up to a literal."""
        chars = charsets.intersect(chars, XML_CHARS)
        if not self._free or charsets.size(subtract(XML_CHARS, chars)) > len(ESCAPES):
            chars = charsets.intersect(chars, _UNUSUAL if self._free else self._unsafe)
        if not chars.ranges:
            return NOTHING

        def body() -> Node:
            return alt(by_name(chars), by_number(chars) if self._free else NOTHING)

        return seq(Text("&"), self._rules.ref(("escape", chars), "escape", body))

    def _then(
        self, chars: Chars, onward: Callable[[bool], Node], after_bracket: bool
    ) -> Iterator[Node]:
        """Ways to write one character and go `onward`. Both flags mean "just after a `]`"."""
        raw = subtract(chars, _GREATER) if after_bracket else chars
        yield seq(self._raw(subtract(raw, self._watched)), onward(False))
        yield seq(self._escape(chars), onward(False))
        if charsets.intersect(chars, self._watched).ranges:
            yield seq(Text("]"), onward(True))
        if self._watched.ranges and charsets.contains(chars, "\n"):
            yield seq(Text("\r\n"), onward(False))

    def _rule(self, key: Hashable, name: str, body: Callable[[], Node]) -> Node:
        return self._rules.ref((self._quote, self._end, key), name, body)

    def _run(self, run: CharacterRun, after_bracket: bool = False) -> Node:
        """A run with one rule for each remaining length, so an escape counts as one character."""
        chars, least, most = run
        if most == 0:
            return self._end

        def body() -> Node:
            rest = CharacterRun(chars, max(0, least - 1), most and most - 1)
            ways = self._then(
                chars, lambda after_bracket: self._run(rest, after_bracket), after_bracket
            )
            return alt(NOTHING if least else self._end, *ways)

        name = "text" if (least, most) == (0, None) else f"chars_{least}_to_{most or 'any'}"
        return self._rule((run, after_bracket), name, body)

    def _counted(self, run: CharacterRun) -> Node:
        """A run of any length. Long ones repeat a plain class, which XGrammar does quickly."""
        chars, least, most = run
        if most is not None and most < least:
            return NOTHING
        if not run.is_long:
            return self._run(run)
        quick = self._raw(subtract(chars, self._watched))
        counted = seq(repeat(quick, least, most), self._end)
        if not self._slow(chars).ranges:
            return counted
        uncounted = CharacterRun(chars, 0, None)
        _, *slow_ways = self._then(
            chars, lambda after_bracket: self._run(uncounted, after_bracket), False
        )
        before = repeat(quick, 0, most and most - 1)
        return alt(counted, *(seq(before, way) for way in slow_ways))

    def _following(self, automaton: Dfa, name: str) -> Node:
        def rule(state: int, after_bracket: bool) -> Node:
            if (state, after_bracket) == (0, False):
                return first
            if not automaton.moves[state]:
                return self._end
            return self._rule(
                (first, state, after_bracket), name, lambda: body(state, after_bracket)
            )

        def body(state: int, after_bracket: bool) -> Node:
            ways: list[Node] = [self._end] if state in automaton.accepting else []
            for chars, target in automaton.moves[state]:
                ways += self._then(chars, partial(rule, target), after_bracket)
            return alt(*ways)

        first = self._rule(automaton, name, lambda: body(0, False))
        return first

    def _items(self, items: ListValue, name: str) -> Node:
        if items.most == 0:
            return self._end
        inner = XmlValueEncoder(self._rules, self._quote, EMPTY, free=self._free)
        item = self._rule(items.item, name, lambda: inner.value(items.item, name))
        space = Repeat(chars_of(" \t\n"), 1, MAX_FREE_WHITESPACE) if self._free else Text(" ")
        more = repeat(seq(space, item), max(0, items.least - 1), items.most and items.most - 1)
        return seq(repeat(seq(item, more), min(items.least, 1), 1), self._end)
