"""Decides whether an automaton is cheap enough as XGrammar rules, or needs a counted repeat."""

from typing import NamedTuple

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars
from maskscope.constraints.patterns.automaton import Dfa

# XGrammar takes about 10 ms to compile each state that allows most words.
MAX_COUNTED_WITH_ESCAPES = 64
_MAX_WIDE_STATES = 130
LONGEST_COUNT_IN_OUTLINE = 8  # larger counts become unbounded when a pattern is approximated
_LETTERS = charsets.between("a", "z")


class CharacterRun(NamedTuple):
    """A run of `least` to `most` characters from one set."""

    chars: Chars
    least: int
    most: int | None

    @property
    def is_long(self) -> bool:
        """Whether it is too long for one rule per position, which escapes require."""
        return (self.least if self.most is None else self.most) > MAX_COUNTED_WITH_ESCAPES


def is_affordable(automaton: Dfa) -> bool:
    return not is_too_wide(automaton) or as_run(automaton) is not None


def is_too_wide(automaton: Dfa, most: int = _MAX_WIDE_STATES, letters: int = len("abcdef")) -> bool:
    """Whether more than `most` states each accept more than `letters` of the letters a-z."""
    if automaton.size <= most:
        return False
    taken = (
        sum(charsets.size(charsets.intersect(chars, _LETTERS)) for chars, _ in moves)
        for moves in automaton.moves
    )
    return sum(count > letters for count in taken) > most


def as_run(automaton: Dfa) -> CharacterRun | None:
    """The character run that is equivalent to the automaton, if there is one."""
    moves = [move for row in automaton.moves for move in row]
    if not moves or any(len(row) > 1 for row in automaton.moves):
        return None
    chars, last = moves[0][0], automaton.size - 1
    least = min(automaton.accepting)
    in_line = all(move == (chars, min(state + 1, last)) for state, move in enumerate(moves))
    if not in_line or automaton.accepting != set(range(least, last + 1)):
        return None
    return CharacterRun(chars, least, None if automaton.moves[last] else last)
