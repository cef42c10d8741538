"""Automata for numbers, dates and times that lie within limits."""

from collections.abc import Iterator
from functools import lru_cache

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.patterns import Dfa, automaton_for, determinise
from maskscope.constraints.patterns.alphabet import Alphabet
from maskscope.constraints.patterns.automaton import MAX_STATES, explore
from maskscope.constraints.patterns.numerals import Bound, NumberAutomaton, NumberState

# The automaton for the number's sign and its state, or None before the first character.
_Place = tuple[NumberAutomaton, NumberState] | None

_SYMBOLS = {char: charsets.chars_of(char) for char in "0123456789+-."}


@lru_cache(maxsize=256)
def numbers_within(low: Bound | None, high: Bound | None, integer: bool, padded: bool) -> Dfa:
    """Numbers with no exponent. If `padded`, they may start with a `+` or with zeros."""
    limits = [bound.limit(side) for bound, side in ((low, 1), (high, -1)) if bound]
    if not limits:
        whole = r"[+-]?\d+" if padded else r"-?(0|[1-9]\d*)"
        return automaton_for(whole if integer else rf"{whole}(\.\d+)?")
    positive, negative = (NumberAutomaton.of(sign, limits, (), integer) for sign in (1, -1))
    signs = {"-": negative, "+": positive} if padded else {"-": negative}
    alphabet = Alphabet(_SYMBOLS.values())

    def moves(place: _Place) -> Iterator[tuple[int, _Place]]:
        machine, state = place or (positive, positive.start)
        for sign, signed in () if place else signs.items():
            yield alphabet.mask(_SYMBOLS[sign]), (signed, signed.start)
        after_padding = machine.moves(machine.start) if padded and state.is_zero else ()
        for chars, target in (*machine.moves(state), *after_padding):
            yield sum(alphabet.mask(_SYMBOLS[char]) for char in chars), (machine, target)

    def accepts(place: _Place) -> bool:
        return place is not None and place[0].accepts(place[1])

    return explore(None, moves, accepts, alphabet, MAX_STATES)


def with_total_digits(most: int) -> Dfa:
    """Limits only the number of digits, not counting the sign, the point or leading zeros."""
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
    """The texts that sort above or below `limit`, going by the first digit that differs."""
    ways: list[Node] = [] if exclusive else [Text(limit)]
    for at, char in enumerate(limit):
        if char.isdigit():
            digits = range(int(char) + 1, 10) if above else range(int(char))
            beyond = charsets.chars_of(map(str, digits))
            ways.append(seq(Text(limit[:at]), beyond, Repeat(charsets.ANY_CHAR)))
    return determinise(alt(*ways))
