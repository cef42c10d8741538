"""Minimal deterministic finite automata (DFAs) over Unicode, and set operations on them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Chars, Node, Ref
from maskscope.constraints.grammar.trees import alt, one_of, seq
from maskscope.constraints.patterns.alphabet import Alphabet
from maskscope.constraints.patterns.minimise import Table, equivalent_states

MAX_STATES = 2000

State = TypeVar("State", bound=Hashable)
# Encodes one character of a set as it appears in the output, for example with JSON escapes.
CharEncoder = Callable[[Chars], Node]


class TooManyStates(Exception):
    """The automaton exceeds its size limit. Callers fall back on a looser approximation."""


@dataclass(frozen=True, slots=True)
class Dfa:
    """A minimal DFA that starts in state 0. It has no dead states, and none at all if empty.

    States are numbered canonically, so two automata are equal if they accept the same texts.
    """

    moves: tuple[tuple[tuple[Chars, int], ...], ...]
    accepting: frozenset[int]

    @property
    def is_empty(self) -> bool:
        return not self.moves

    @property
    def size(self) -> int:
        return len(self.moves)

    def accepts(self, text: str) -> bool:
        states = [0] if self.moves else []
        for char in text:
            moves = self.moves[states[0]] if states else ()
            states = [target for chars, target in moves if charsets.contains(chars, char)]
        return not self.accepting.isdisjoint(states)

    def example(self) -> str | None:
        """A shortest accepted text, which prefers readable characters. None if there is none."""
        texts = {0: ""}
        for state, moves in enumerate(self.moves):  # the numbering is breadth first
            if state in self.accepting:
                return texts[state]
            for chars, target in moves:
                texts.setdefault(target, texts[state] + charsets.most_readable(chars))
        return None

    def intersect(self, other: "Dfa", max_states: int = MAX_STATES) -> "Dfa":
        if self.is_empty or other.is_empty:
            return NO_TEXTS
        alphabet = Alphabet([*self._sets(), *other._sets()])
        left, right = self._table(alphabet), other._table(alphabet)
        return explore(
            (0, 0),
            lambda pair: (
                (mask & other_mask, (target, other_target))
                for target, mask in left[pair[0]].items()
                for other_target, other_mask in right[pair[1]].items()
            ),
            lambda pair: pair[0] in self.accepting and pair[1] in other.accepting,
            alphabet,
            max_states,
        )

    def complement(self) -> "Dfa":
        alphabet = Alphabet([*self._sets(), charsets.ANY_CHAR])
        table = [*self._table(alphabet), {}]

        def moves(state: int) -> Iterable[tuple[int, int]]:
            yield from ((mask, target) for target, mask in table[state].items())
            yield alphabet.mask(charsets.ANY_CHAR) & ~sum(table[state].values()), self.size

        return explore(0, moves, lambda state: state not in self.accepting, alphabet, len(table))

    def union(self, other: "Dfa", max_states: int = MAX_STATES) -> "Dfa":
        return self.complement().intersect(other.complement(), max_states).complement()

    def with_length(self, least: int, most: int | None, max_states: int = MAX_STATES) -> "Dfa":
        """Restricts the automaton to texts of `least` to `most` characters."""
        if self.is_empty:
            return self
        alphabet = Alphabet(self._sets())
        table = self._table(alphabet)

        def moves(pair: tuple[int, int]) -> Iterable[tuple[int, tuple[int, int]]]:
            state, length = pair
            if length != most:
                length = min(length + 1, least) if most is None else length + 1
                yield from ((mask, (target, length)) for target, mask in table[state].items())

        def accepts(pair: tuple[int, int]) -> bool:
            return pair[0] in self.accepting and pair[1] >= least

        return explore((0, 0), moves, accepts, alphabet, max_states)

    def earliest(self) -> "Dfa":
        """Restricts the automaton to texts that have no accepted proper prefix."""
        if self.is_empty:
            return self
        alphabet = Alphabet(self._sets())
        table = self._table(alphabet)

        def moves(state: int) -> Iterable[tuple[int, int]]:
            if state not in self.accepting:
                yield from ((mask, target) for target, mask in table[state].items())

        return explore(0, moves, self.accepting.__contains__, alphabet, self.size)

    def to_rules(
        self, name: str, encode: CharEncoder = one_of, end: Node = EMPTY
    ) -> dict[str, Node]:
        """Converts each state to a rule (`name`, `name_1`, ...). `end` follows the matched text.

        XGrammar computes masks fastest if a closing delimiter, such as a quote, is passed as `end`.
        """
        names = [name, *(f"{name}_{state}" for state in range(1, self.size))]
        encoded = {chars: encode(chars) for chars in dict.fromkeys(self._sets())}
        rules: dict[str, Node] = {name: NOTHING}
        for state, moves in enumerate(self.moves):
            onward = [seq(encoded[chars], Ref(names[target])) for chars, target in moves]
            rules[names[state]] = alt(*onward, end if state in self.accepting else NOTHING)
        return rules

    def _sets(self) -> Iterable[Chars]:
        return (chars for moves in self.moves for chars, _ in moves)

    def _table(self, alphabet: Alphabet) -> Table:
        return [{target: alphabet.mask(chars) for chars, target in moves} for moves in self.moves]


NO_TEXTS = Dfa((), frozenset())
ALL_TEXTS = Dfa((((charsets.ANY_CHAR, 0),),), frozenset({0}))


def explore(
    start: State,
    moves: Callable[[State], Iterable[tuple[int, State]]],
    accepts: Callable[[State], bool],
    alphabet: Alphabet,
    max_states: int,
) -> Dfa:
    """Builds the minimal DFA reachable from `start`. Each state's masks must be disjoint."""
    states, table = _number(start, moves, max_states)
    accepting = {number for number, state in enumerate(states) if accepts(state)}
    block_of = equivalent_states(table, accepting)
    if 0 not in block_of:
        return NO_TEXTS
    member = {block: state for state, block in block_of.items()}

    def block_moves(block: int) -> list[tuple[int, int]]:
        masks: defaultdict[int, int] = defaultdict(int)
        for target, mask in table[member[block]].items():
            if target in block_of:
                masks[block_of[target]] |= mask
        return sorted(((mask, target) for target, mask in masks.items()), key=plainest_first)

    def plainest_first(move: tuple[int, int]) -> tuple[int, str]:
        char = charsets.most_readable(alphabet.chars(move[0]))
        return charsets.char_rank(char), char

    blocks, merged = _number(block_of[0], block_moves, max_states)
    return Dfa(
        tuple(tuple((alphabet.chars(mask), to) for to, mask in row.items()) for row in merged),
        frozenset(number for number, block in enumerate(blocks) if member[block] in accepting),
    )


def _number(
    start: State, moves: Callable[[State], Iterable[tuple[int, State]]], max_states: int
) -> tuple[list[State], Table]:
    """Numbers the reachable states breadth first. Returns them and their transition table."""
    numbers = {start: 0}
    states = [start]
    table: list[dict[int, int]] = []
    for state in states:
        row: dict[int, int] = {}
        for mask, target in moves(state):
            if mask:
                number = numbers.setdefault(target, len(states))
                if number == len(states):
                    states.append(target)
                row[number] = row.get(number, 0) | mask
        if len(states) > max_states:
            raise TooManyStates
        table.append(row)
    return states, table
