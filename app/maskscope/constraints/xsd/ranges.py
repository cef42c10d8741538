"""Automata for numbers and moments that lie within limits."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Alt, Chars, Cited, Node, Ref, Repeat, Seq, Text
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.json_schema.drafts import Draft
from maskscope.constraints.json_schema.numbers import lower_number
from maskscope.constraints.json_schema.rules import Rules
from maskscope.constraints.json_schema.schema import Cite, Schema
from maskscope.constraints.json_schema.shapes import Bound, NumberShape
from maskscope.constraints.pasted.parse import parse_document
from maskscope.constraints.patterns import Dfa, determinise
from maskscope.constraints.patterns.alphabet import Alphabet
from maskscope.constraints.patterns.automaton import MAX_STATES, explore

# What is still to be read of a number. An empty one may end.
_Rest = tuple[Node, ...]

_SYMBOLS = tuple(map(charsets.chars_of, "0123456789+-."))
_MINUS = charsets.chars_of("-")
_PLUS, _ZEROS = Repeat(Text("+"), 0, 1), Repeat(Text("0"))


@lru_cache(maxsize=256)
def numbers_within(low: Bound | None, high: Bound | None, integer: bool, padded: bool) -> Dfa:
    """JSON's numbers with no exponent. If `padded`, they may start with a `+` or with zeros."""
    document, rules = parse_document("{}"), Rules()
    unseen = Cite("type", document.span(), Schema(document, (), max(Draft)))
    shape = NumberShape(cites=(unseen,), integer=integer, low=low, high=high)
    number = lower_number(shape, "number", rules)
    bodies = rules.finish(number).rules
    starts = frozenset(_unfolded((number,), bodies))
    if padded:
        starts = frozenset(way for rest in starts for way in _unfolded(_padded(rest), bodies))
    alphabet = Alphabet(_SYMBOLS)

    def moves(state: frozenset[_Rest]) -> Iterator[tuple[int, frozenset[_Rest]]]:
        for symbol in _SYMBOLS:
            taken = (rest[1:] for rest in state if _starts_with(rest, symbol))
            if after := frozenset(way for rest in taken for way in _unfolded(rest, bodies)):
                yield alphabet.mask(symbol), after

    return explore(starts, moves, lambda state: () in state, alphabet, MAX_STATES)


def with_total_digits(most: int) -> Dfa:
    """The sign, the point and leading zeros do not count. It checks nothing else."""
    zero, point, signs = map(charsets.chars_of, ("0", ".", "+-"))
    others = charsets.between("1", "9")
    alphabet = Alphabet((zero, point, signs, others))

    def moves(state: tuple[bool, int]) -> Iterator[tuple[int, tuple[bool, int]]]:
        begun, count = state
        yield alphabet.mask(signs), state
        yield alphabet.mask(point), (True, count)
        if count < most:
            yield alphabet.mask(others), (True, count + 1)
            yield alphabet.mask(zero), (True, count + 1) if begun else state

    return explore((False, 0), moves, lambda _: True, alphabet, MAX_STATES)


def sorting_beyond(limit: str, *, above: bool, exclusive: bool) -> Dfa:
    """The texts whose first digit that differs from `limit` is higher, or lower."""
    ways: list[Node] = [] if exclusive else [Text(limit)]
    for at, char in enumerate(limit):
        if char.isdigit():
            digits = range(int(char) + 1, 10) if above else range(int(char))
            beyond = charsets.chars_of(map(str, digits))
            ways.append(seq(Text(limit[:at]), beyond, Repeat(charsets.ANY_CHAR)))
    return determinise(alt(*ways))


def _padded(rest: _Rest) -> _Rest:
    return (_MINUS, _ZEROS, *rest[1:]) if _starts_with(rest, _MINUS) else (_PLUS, _ZEROS, *rest)


def _starts_with(rest: _Rest, symbol: Chars) -> bool:
    first = rest[0] if rest else None
    return isinstance(first, Chars) and bool(charsets.intersect(first, symbol).ranges)


def _unfolded(rest: _Rest, bodies: Mapping[str, Node]) -> Iterator[_Rest]:
    """The same texts, as ways that are empty or that start with a set of characters."""
    heads: list[_Rest] = []
    match rest[0] if rest else None:
        case Text(text):
            heads = [tuple(map(charsets.chars_of, text))]
        case Seq(items):
            heads = [items]
        case Alt(items):
            heads = [(item,) for item in items]
        case Cited(item):
            heads = [(item,)]
        case Ref(rule):
            heads = [(bodies[rule],)]
        case Repeat(item, least, most):
            again = (item, repeat(item, max(0, least - 1), most and most - 1))
            heads = [again] if least else [again, ()]
        case _:
            yield rest
    for head in heads:
        yield from _unfolded((*head, *rest[1:]), bodies)
