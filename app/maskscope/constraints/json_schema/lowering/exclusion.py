"""Rules for any string but some, such as the keys that an object does not declare.

The strings make a tree, and a text is free once it leaves the tree. XGrammar would try most of the
vocabulary at every place where it can leave, so those places share rules for small groups of
characters. A declared key has one spelling in the tree, so an escape cannot dodge it.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.charsets import NON_ASCII
from maskscope.constraints.grammar.nodes import NOTHING, Chars, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.loading.values import spell
from maskscope.constraints.json_schema.lowering.string_encoding import (
    MUST_ESCAPE,
    QUOTE,
    JsonStringEncoder,
    as_is,
)

_COMMON = (" ", "abcde", "fghijklm", "nopqr", "stuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_MAIN_GROUPS = (*map(charsets.chars_of, _COMMON), NON_ASCII)
_GROUPS = (*_MAIN_GROUPS, charsets.complement(charsets.union(*_MAIN_GROUPS, MUST_ESCAPE)))
_NESTED_PLACES = 40  # before the tree goes on in a rule of its own


@lru_cache(maxsize=4096)
def _without(group: Chars, kept: str) -> Node:
    return as_is(charsets.subtract(group, charsets.chars_of(kept)))


@lru_cache(maxsize=4096)
def _spelt(char: str) -> Text:
    """One node for each character, since every later pass visits a shared node once."""
    return Text(spell(char)[1:-1])


class StringExclusion:
    def __init__(self, rules: RuleBuilder, speller: JsonStringEncoder) -> None:
        self._rules = rules
        self._speller = speller

    def other_than(self, strings: Iterable[str], name: str) -> Node:
        """The text of any other string, then the quote."""
        tails = tuple(sorted(filter(charsets.is_writable, strings)))
        if not tails:
            return self._speller.run()
        return self._rules.ref(("other", tails), name, lambda: self._place(tails, name, 0))

    def _place(self, tails: tuple[str, ...], name: str, depth: int) -> Node:
        if depth == _NESTED_PLACES:
            return self.other_than(tails, name)
        onward = {
            char: tuple(tail[1:] for tail in group)
            for char, group in groupby(filter(None, tails), key=lambda tail: tail[0])
        }
        ways = (
            seq(_spelt(char), self._place(rest, name, depth + 1)) for char, rest in onward.items()
        )
        return alt(*ways, self._exit("".join(onward), may_end=tails[0] != ""))

    def _exit(self, kept: str, *, may_end: bool) -> Node:
        def body() -> Node:
            plain = (self._starting_in(group, kept) for group in _GROUPS)
            others = charsets.complement(charsets.chars_of(kept))
            escaped = seq(self._speller.escaped(others), self._speller.run())
            return alt(QUOTE if may_end else NOTHING, *plain, escaped)

        return self._rules.ref(("exit", kept, may_end), f"not_{kept[:8] or 'quote'}", body)

    def _starting_in(self, group: Chars, kept: str) -> Node:
        """Any text whose first character is in the group, and is not one of those `kept`."""
        first = _without(group, "".join(char for char in kept if charsets.contains(group, char)))
        if first == NOTHING:
            return NOTHING
        return self._rules.ref(("free", first), "free_key", lambda: seq(first, self._speller.run()))
