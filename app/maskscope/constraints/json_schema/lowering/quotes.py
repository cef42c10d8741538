"""Finds the spans of an input that satisfy a quoted string's other keywords."""

from dataclasses import dataclass
from functools import cache

from maskscope.constraints.grammar import charsets
from maskscope.constraints.patterns import Dfa
from maskscope.constraints.patterns.automaton import ALL_TEXTS


@dataclass(frozen=True, slots=True)
class ListedStrings:
    values: frozenset[str]

    def accepts(self, value: str) -> bool:
        return value in self.values

    def longest(self, text: str) -> list[int]:
        lengths = [0] * len(text)
        for value in sorted(self.values, key=len):
            start = -1
            while (start := text.find(value, start + 1)) >= 0:
                lengths[start] = len(value)
        return lengths


@dataclass(frozen=True, slots=True)
class MatchingStrings:
    """The strings of `least` to `most` characters that an automaton accepts. `least` is not 0."""

    automaton: Dfa
    least: int
    most: int | None

    def accepts(self, value: str) -> bool:
        fits = self.least <= len(value) and (self.most is None or len(value) <= self.most)
        return fits and (self.automaton == ALL_TEXTS or self.automaton.accepts(value))

    def longest(self, text: str) -> list[int]:
        most = len(text) if self.most is None else min(self.most, len(text))
        if self.automaton == ALL_TEXTS:
            lengths = [*[most] * (len(text) - most), *range(most, 0, -1)]
        else:
            lengths = self._matches(text, most)
        return [length if length >= self.least else 0 for length in lengths]

    def _matches(self, text: str, most: int) -> list[int]:
        """Runs the automaton from every offset at once, then measures the matches backwards."""
        automaton = self.automaton

        @cache
        def step(states: frozenset[int], char: str) -> tuple[frozenset[int], dict[int, int]]:
            moves = {
                state: target
                for state in states
                for chars, target in automaton.moves[state]
                if charsets.contains(chars, char)
            }
            return frozenset([0, *moves.values()]), moves

        states, path = frozenset([0]), []
        for char in text:
            states, moves = step(states, char)
            path.append(moves)
        # Each state has a bit for every length that leads from it to a match. Without a limit, only
        # the greatest length matters, so it is kept as a plain number.
        is_limited, kept = most < len(text), (2 << most) - 1
        accepting, lengths = automaton.accepting, []
        ahead: dict[int, int] = {}
        for moves in reversed(path):
            if is_limited:
                ahead = {
                    s: (ahead.get(t, 0) | (t in accepting)) << 1 & kept for s, t in moves.items()
                }
                lengths.append(ahead.get(0, 0).bit_length() - 1)
            else:
                ahead = {
                    state: ahead.get(target, 0) + 1
                    for state, target in moves.items()
                    if target in ahead or target in accepting
                }
                lengths.append(ahead.get(0, 0))
        return lengths[::-1]
