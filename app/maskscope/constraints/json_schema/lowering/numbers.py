"""Grammar rules for numbers. A restricted number has one rule for each automaton state."""

from collections.abc import Sequence
from decimal import Decimal

from maskscope.constraints.grammar.charsets import between, chars_of
from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Node, Repeat, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, one_of, seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.normal_form.shapes import NumberShape
from maskscope.constraints.patterns.numerals import (
    MultipleOf,
    NumberAutomaton,
    NumberLimit,
    NumberState,
)
from maskscope.domain.messages import msg

_LOWS = ("minimum", "exclusiveMinimum")
_HIGHS = ("maximum", "exclusiveMaximum")

_DIGIT, _NONZERO = between("0", "9"), between("1", "9")
_MINUS = Repeat(Text("-"), 0, 1)
_WHOLE = alt(Text("0"), seq(_NONZERO, Repeat(_DIGIT)))
_FRACTION = Repeat(seq(Text("."), Repeat(_DIGIT, 1)), 0, 1)
_POWER = Repeat(_DIGIT, 1, 3)
_EXPONENT = seq(chars_of("eE"), Repeat(chars_of("+-"), 0, 1), _POWER)
# Scientific notation, as programs print very small and very large numbers.
_MANTISSA = seq(_NONZERO, _FRACTION, chars_of("eE"))
_TINY = seq(_MANTISSA, Text("-"), Repeat(Text("0"), 0, 1), _NONZERO, Repeat(_DIGIT, 0, 2))
_HUGE = seq(_MANTISSA, Repeat(Text("+"), 0, 1), _POWER)


def lower_number(shape: NumberShape, name: str, rules: RuleBuilder) -> Node:
    if shape.values is not None:
        texts = (text for value in shape.values for text in _notations(value, shape.integer))
        return citing(alt(*map(Text, texts)), shape.cause("enum", "const"))
    if not (shape.low or shape.high or shape.steps or shape.non_multiples or shape.excluded):
        return citing(_unlimited(shape.integer, rules), shape.cite("type"))
    gaps = []
    steps = [MultipleOf.of(size, wanted=True) for size in shape.steps]
    steps += [MultipleOf.of(size, wanted=False) for size in shape.non_multiples]
    automata = _automata(shape, steps)
    if any(automaton.is_too_big() for automaton in automata):
        automata = _automata(shape, steps=())
        reason = msg("Telling these multiples apart would make the grammar too big.")
        gaps.append(Gap(shape.cause("multipleOf"), reason))
    cite = shape.cause("multipleOf", *_LOWS, *_HIGHS)
    positive, negative = (_as_rules(automaton, cite, name, rules) for automaton in automata)
    scientific = citing(_scientific(shape), shape.cause(*_LOWS, *_HIGHS))
    node = alt(positive, seq(Text("-"), negative), scientific)
    return rules.with_gaps(citing(node, shape.cite("type")), name, gaps)


def _notations(value: Decimal, integer: bool) -> list[str]:
    if value != value.to_integral_value():
        return list(dict.fromkeys([to_json(value), f"{value:f}", repr(float(value))]))
    return [str(int(value))] if integer else [str(int(value)), f"{int(value)}.0"]


def _unlimited(integer: bool, rules: RuleBuilder) -> Node:
    if integer:
        return rules.shared("integer", lambda: seq(_MINUS, _WHOLE))
    return rules.shared("number", lambda: seq(_MINUS, _WHOLE, _FRACTION, Repeat(_EXPONENT, 0, 1)))


def _scientific(shape: NumberShape) -> Node:
    """The scientific notations whose values are always within the range."""
    if shape.integer or shape.steps or shape.non_multiples or shape.excluded:
        return NOTHING
    if (shape.low and shape.low.value > 0) or (shape.high and shape.high.value < 1):
        return NOTHING
    return _TINY if shape.high else alt(_TINY, _HUGE)


def _automata(shape: NumberShape, steps: Sequence[MultipleOf]) -> list[NumberAutomaton]:
    """The automata for non-negative and for negative numbers."""
    limits = [NumberLimit(value, (-1, 1), shape.cites[-1]) for value in sorted(shape.excluded)]
    for bound, side, keywords in ((shape.low, 1, _LOWS), (shape.high, -1, _HIGHS)):
        if bound:
            limits.append(bound.limit(side, shape.cause(*keywords)))
    return [NumberAutomaton.of(sign, limits, steps, shape.integer) for sign in (1, -1)]


def _as_rules(
    automaton: NumberAutomaton, cite: KeywordCitation, name: str, rules: RuleBuilder
) -> Node:
    """One rule for each state. A state that no single limit explains is attributed to `cite`."""

    def rule(state: NumberState) -> Node:
        if next(automaton.moves(state), None) is None:
            return body(state)
        return rules.ref((automaton, cite, state), name, lambda: body(state))

    def body(state: NumberState) -> Node:
        onward = [seq(one_of(chars_of(chars)), rule(to)) for chars, to in automaton.moves(state)]
        options = alt(*onward, EMPTY if automaton.accepts(state) else NOTHING)
        return citing(options, automaton.blocking_limit(state) or cite)

    return rule(automaton.start)
