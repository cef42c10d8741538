"""Rules for any string but some, such as the keys that an object does not declare.

The strings make a tree, and a text is free once it leaves the tree. XGrammar would try most of the
vocabulary at every place where it can leave, so those places share rules for small groups of
characters. A declared key has one spelling in the tree, so an escape cannot dodge it.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import NOTHING, Node, Text
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.rules import Rules
from maskscope.constraints.json_schema.spelling import MUST_ESCAPE, NON_ASCII, QUOTE, Speller, as_is
from maskscope.constraints.json_schema.values import spell

_LETTER_GROUPS = (" ", "abcde", "fghijklm", "nopqr", "stuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_NESTED_PLACES = 40  # before the tree goes on in a rule of its own


@lru_cache(maxsize=4096)
def _first_characters(kept: str) -> tuple[tuple[str, Node], ...]:
    """Each group without the `kept` characters, and a name for it."""
    groups = [*map(charsets.chars_of, _LETTER_GROUPS), NON_ASCII, MUST_ESCAPE]
    groups.append(charsets.complement(charsets.union(*groups)))
    parts = (charsets.subtract(group, charsets.chars_of(kept)) for group in groups)
    return tuple((charsets.plainest(part), as_is(part)) for part in parts if as_is(part) != NOTHING)


@lru_cache(maxsize=4096)
def _spelt(char: str) -> Text:
    """One node for each character, since every later pass visits a shared node once."""
    return Text(spell(char)[1:-1])


class Excluder:
    def __init__(self, rules: Rules, speller: Speller) -> None:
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
            plain = (self._starting_with(*first) for first in _first_characters(kept))
            others = charsets.complement(charsets.chars_of(kept))
            escaped = seq(self._speller.escaped(others), self._speller.run())
            return alt(QUOTE if may_end else NOTHING, *plain, escaped)

        return self._rules.ref(("exit", kept, may_end), f"not_{kept[:8] or 'quote'}", body)

    def _starting_with(self, name: str, first: Node) -> Node:
        return self._rules.ref(
            ("from", first), f"from_{name}", lambda: seq(first, self._speller.run())
        )
