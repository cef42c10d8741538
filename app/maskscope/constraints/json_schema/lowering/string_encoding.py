"""Grammar rules for the characters of a JSON string, arranged so that XGrammar masks quickly.

XGrammar precomputes the tokens that fit in each state of a rule, but tests at every step those that
cross the rule's end. So each rule here continues to the closing quote.
"""

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.charsets import ANY_CHAR, NON_ASCII, between, chars_of
from maskscope.constraints.grammar.nodes import NOTHING, Chars, Node, Ref, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, one_of, seq
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.patterns import Dfa

QUOTE = Text('"')
MUST_ESCAPE = charsets.union(between("\0", "\x1f"), chars_of('"\\'))

_BACKSLASH = Text("\\")
_HEX = charsets.union(between("0", "9"), between("a", "f"), between("A", "F"))
_D = chars_of("dD")
_HEX_BUT_D = charsets.subtract(_HEX, _D)
# The digits after `\u`. A surrogate is allowed only as half of a pair.
_FROM_1000 = alt(
    seq(charsets.subtract(_HEX_BUT_D, chars_of("0")), _HEX, _HEX, _HEX),
    seq(_D, between("0", "7"), _HEX, _HEX),
    seq(_D, chars_of("89abAB"), _HEX, _HEX, Text("\\u"), _D, chars_of("cdefCDEF"), _HEX, _HEX),
)
_FROM_0080_TO_0FFF = alt(
    seq(Text("00"), chars_of("89abcdefABCDEF"), _HEX),
    seq(Text("0"), charsets.subtract(_HEX, chars_of("0")), _HEX, _HEX),
)


def as_is(chars: Chars) -> Node:
    """The characters of the set that need no escape."""
    return one_of(charsets.subtract(chars, MUST_ESCAPE))


class JsonStringEncoder:
    def __init__(self, rules: RuleBuilder) -> None:
        self._rules = rules

    def escaped(self, chars: Chars) -> Node:
        """Matches escapes of `chars`. Only `ANY_CHAR` gets all the optional escapes.

        The backslash is outside the rule, because XGrammar counts quickly only up to a literal.
        """
        if chars == ANY_CHAR:
            return seq(_BACKSLASH, self._rules.shared("escape", _any_escape))
        needed = charsets.intersect(chars, MUST_ESCAPE)
        wide = charsets.intersect(chars, NON_ASCII) == NON_ASCII
        if not needed.ranges and not wide:
            return NOTHING
        rule = self._rules.ref((needed, wide), "escape", lambda: _escapes(needed, wide))
        return seq(_BACKSLASH, rule)

    def then(self, chars: Chars, onward: Node) -> tuple[Node, Node]:
        """One character, plain or escaped, then `onward`. Separate, as a direct loop is faster."""
        return seq(as_is(chars), onward), seq(self.escaped(chars), onward)

    def run(self, chars: Chars = ANY_CHAR, least: int = 0, most: int | None = None) -> Ref:
        """From `least` to `most` characters of the set, then the quote. Each count is a rule."""

        def body() -> Node:
            if most == 0:
                return QUOTE
            onward = self.run(chars, max(0, least - 1), most and most - 1)
            return alt(NOTHING if least else QUOTE, *self.then(chars, onward))

        name = "string_rest" if (least, most) == (0, None) else f"chars_{least}_to_{most or 'any'}"
        return self._rules.ref((chars, least, most), "quote" if most == 0 else name, body)

    def following(self, automaton: Dfa, name: str) -> Node:
        """Matches any text that the automaton accepts, then the closing quote."""
        key = self._rules.ref(automaton, name, lambda: body(0))

        def rule(state: int) -> Node:
            if automaton.moves[state] == ((ANY_CHAR, state),):
                return self.run()
            return self._rules.ref((key, state), name, lambda: body(state)) if state else key

        def body(state: int) -> Node:
            if automaton.is_empty:
                return NOTHING
            moves = automaton.moves[state]
            options = (
                option for chars, target in moves for option in self.then(chars, rule(target))
            )
            return alt(QUOTE if state in automaton.accepting else NOTHING, *options)

        return key


def _any_escape() -> Node:
    code = alt(seq(Text("0"), _HEX, _HEX, _HEX), _FROM_1000)
    return alt(chars_of('"\\/bfnrt'), seq(Text("u"), code))


def _escapes(needed: Chars, wide: bool) -> Node:
    texts = (Text(to_json(char)[2:-1]) for char in charsets.members(needed))
    return alt(*texts, seq(Text("u"), alt(_FROM_0080_TO_0FFF, _FROM_1000)) if wide else NOTHING)
