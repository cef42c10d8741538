"""Grammar rules for any string outside a given set, such as an object's undeclared keys.

The excluded strings form a trie, and any text is allowed once it leaves the trie. XGrammar would
test most of the vocabulary at every exit, so exits share rules for small groups of characters. Each
character has one encoding in the trie, so escapes cannot bypass the exclusion.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.charsets import NON_ASCII
from maskscope.constraints.grammar.nodes import NOTHING, Chars, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.string_encoding import (
    MUST_ESCAPE,
    QUOTE,
    JsonStringEncoder,
    as_is,
)

_COMMON = (" ", "abcde", "fghijklm", "nopqr", "stuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
_MAIN_GROUPS = (*map(charsets.chars_of, _COMMON), NON_ASCII)
_GROUPS = (*_MAIN_GROUPS, charsets.complement(charsets.union(*_MAIN_GROUPS, MUST_ESCAPE)))
_MAX_DEPTH = 40  # trie depth at which a new rule starts


@lru_cache(maxsize=4096)
def _without(group: Chars, kept: str) -> Node:
    return as_is(charsets.subtract(group, charsets.chars_of(kept)))


@lru_cache(maxsize=4096)
def _encoded(char: str) -> Text:
    """Cached, because later passes visit a shared node only once."""
    return Text(to_json(char)[1:-1])


class StringExclusion:
    def __init__(self, rules: RuleBuilder, encoder: JsonStringEncoder) -> None:
        self._rules = rules
        self._encoder = encoder

    def other_than(self, strings: Iterable[str], name: str) -> Node:
        """Matches the contents of any string not in `strings`, then the closing quote."""
        tails = tuple(sorted(filter(charsets.is_writable, strings)))
        if not tails:
            return self._encoder.run()
        return self._rules.ref(("other", tails), name, lambda: self._trie(tails, name, 0))

    def _trie(self, tails: tuple[str, ...], name: str, depth: int) -> Node:
        if depth == _MAX_DEPTH:
            return self.other_than(tails, name)
        onward = {
            char: tuple(tail[1:] for tail in group)
            for char, group in groupby(filter(None, tails), key=lambda tail: tail[0])
        }
        options = (
            seq(_encoded(char), self._trie(rest, name, depth + 1)) for char, rest in onward.items()
        )
        return alt(*options, self._exit("".join(onward), may_end=tails[0] != ""))

    def _exit(self, kept: str, *, may_end: bool) -> Node:
        def body() -> Node:
            plain = (self._starting_in(group, kept) for group in _GROUPS)
            others = charsets.complement(charsets.chars_of(kept))
            escaped = seq(self._encoder.escaped(others), self._encoder.run())
            return alt(QUOTE if may_end else NOTHING, *plain, escaped)

        return self._rules.ref(("exit", kept, may_end), f"not_{kept[:8] or 'quote'}", body)

    def _starting_in(self, group: Chars, kept: str) -> Node:
        """Matches any text whose first character is in `group` but not in `kept`."""
        first = _without(group, "".join(char for char in kept if charsets.contains(group, char)))
        if first == NOTHING:
            return NOTHING
        return self._rules.ref(("free", first), "free_key", lambda: seq(first, self._encoder.run()))
