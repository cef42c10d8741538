"""Converts a regular expression tree to a DFA by subset construction, with exact lookarounds.

A thread is an NFA state, plus the lookaround conditions that it has passed and that are still
undecided. A condition is itself a set of threads, which run on the text that follows. Every
lookbehind runs from the start of the text, in parallel with the main threads.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Alt, Chars, Cited, Node, Ref, Repeat, Seq, Text
from maskscope.constraints.patterns.alphabet import Alphabet, split
from maskscope.constraints.patterns.automaton import MAX_STATES, Dfa, TooManyStates, explore
from maskscope.constraints.patterns.lookarounds import ANY_TEXT, Lookaround, Lookarounds

_MAX_NFA_STATES = 20_000
_STEPS_PER_STATE = 100  # sets the work budget, which limits the time spent before giving up


class _Thread(NamedTuple):
    state: int
    conditions: frozenset["_Condition"] = frozenset()


class _Condition(NamedTuple):
    negative: bool
    threads: frozenset[_Thread]


_Threads = frozenset[_Thread]
_Subset = tuple[_Threads, ...]  # the threads of each lookbehind, and then the main ones

_END = 0  # accepts if the text ends here
_ANY_REST = 1  # accepts whatever follows


@dataclass(frozen=True, slots=True)
class _Read:
    chars: Chars
    then: int


@dataclass(frozen=True, slots=True)
class _Fork:
    targets: list[int]


@dataclass(frozen=True, slots=True)
class _Check:
    """Tests a lookaround. `body` is a lookahead's first state, or a lookbehind's index."""

    look: Lookaround
    body: int
    then: int


def determinise(node: Node, max_states: int = MAX_STATES, looks: Lookarounds | None = None) -> Dfa:
    """The minimal automaton of a node that refers to no rule. Raises `TooManyStates`."""
    nfa = _Nfa(looks or {})
    start = nfa.add(node, _END)
    return _Subsets(nfa, max_states).automaton(start)


class _Nfa:
    def __init__(self, looks: Lookarounds) -> None:
        self.states: list[_Read | _Fork | _Check] = [
            _Read(charsets.NO_CHARS, _END),
            _Read(charsets.ANY_CHAR, _ANY_REST),
        ]
        self.lookbehinds: list[int] = []  # first states, inner ones first
        self._looks = looks
        self._bodies: dict[tuple[bool, int], int] = {}

    def add(self, node: Node, then: int) -> int:
        """Adds the states of `node`, which continue to `then`. Returns the first one."""
        while isinstance(node, Cited):
            node = node.item
        match node:
            case Text(text) if text:
                for char in reversed(text):
                    then = self._new(_Read(charsets.chars_of(char), then))
                return then
            case Chars():
                return self._new(_Read(charsets.intersect(node, charsets.ANY_CHAR), then))
            case Seq(items) if items:
                for item in reversed(items):
                    then = self.add(item, then)
                return then
            case Alt(items):
                return self._new(_Fork([self.add(item, then) for item in items]))
            case Repeat():
                return self._add_repeat(node, then)
            case Ref(name):
                return self._new(_Check(self._looks[name], self._body(self._looks[name]), then))
        return self._new(_Fork([then]))

    def _add_repeat(self, node: Repeat, then: int) -> int:
        if (node.most or node.least) > _MAX_NFA_STATES:
            raise TooManyStates
        first = then
        if node.most is None:
            loop = _Fork([then])
            first = self._new(loop)
            loop.targets.append(self.add(node.item, first))
        else:
            for _ in range(node.most - node.least):
                first = self._new(_Fork([then, self.add(node.item, first)]))
        for _ in range(node.least):
            first = self.add(node.item, first)
        return first

    def _body(self, look: Lookaround) -> int:
        key = (look.behind, id(look.body))
        if key not in self._bodies:
            if look.behind:
                self.lookbehinds.append(self.add(ANY_TEXT, self.add(look.body, _END)))
                self._bodies[key] = len(self.lookbehinds) - 1
            else:
                self._bodies[key] = self.add(look.body, _ANY_REST)
        return self._bodies[key]

    def _new(self, state: _Read | _Fork | _Check) -> int:
        if len(self.states) >= _MAX_NFA_STATES:
            raise TooManyStates
        self.states.append(state)
        return len(self.states) - 1


class _Subsets:
    def __init__(self, nfa: _Nfa, max_states: int) -> None:
        self._nfa = nfa
        self._max_states = max_states
        self._budget = max_states * _STEPS_PER_STATE
        reads = {i: state for i, state in enumerate(nfa.states) if isinstance(state, _Read)}
        self._alphabet = Alphabet(read.chars for read in reads.values())
        self._reads = {i: (self._alphabet.mask(read.chars), read.then) for i, read in reads.items()}

    def automaton(self, start: int) -> Dfa:
        subset: _Subset = ()
        for first in [*self._nfa.lookbehinds, start]:
            subset += (self._close([_Thread(first)], subset),)
        return explore(
            subset, self._moves, lambda end: _accepts(end[-1]), self._alphabet, self._max_states
        )

    def _moves(self, subset: _Subset) -> Iterable[tuple[int, _Subset]]:
        for symbols in split(mask for threads in subset for mask in self._masks(threads)):
            after: _Subset = ()
            for threads in subset:
                after += (self._step(threads, symbols, after),)
            if after[-1]:
                yield symbols, after

    def _masks(self, threads: _Threads) -> Iterable[int]:
        for thread in threads:
            yield self._reads[thread.state][0]
            for condition in thread.conditions:
                yield from self._masks(condition.threads)

    def _step(self, threads: _Threads, symbols: int, behind: _Subset) -> _Threads:
        self._spend(len(threads))
        moved = []
        for state, conditions in threads:
            mask, then = self._reads[state]
            if mask & symbols:
                stepped = [
                    _Condition(negative, self._step(inner, symbols, behind))
                    for negative, inner in conditions
                ]
                moved += _thread_under(then, stepped)
        return self._close(moved, behind)

    def _close(self, stack: list[_Thread], behind: _Subset) -> _Threads:
        """The epsilon closure: the reading threads that `stack` reaches without any input."""
        seen = set()
        while stack:
            thread = stack.pop()
            if thread in seen:
                continue
            seen.add(thread)
            self._spend(1)
            match self._nfa.states[thread.state]:
                case _Fork(targets):
                    stack += [_Thread(target, thread.conditions) for target in targets]
                case _Check() as check:
                    conditions = [*thread.conditions, self._condition(check, behind)]
                    stack += _thread_under(check.then, conditions)
        if _Thread(_ANY_REST) in seen:
            return frozenset({_Thread(_ANY_REST)})
        return frozenset(thread for thread in seen if thread.state in self._reads)

    def _condition(self, check: _Check, behind: _Subset) -> _Condition:
        if not check.look.behind:
            return _Condition(check.look.negative, self._close([_Thread(check.body)], behind))
        ended = (thread for thread in behind[check.body] if thread.state == _END)
        threads = frozenset(_Thread(_ANY_REST, thread.conditions) for thread in ended)
        return _Condition(check.look.negative, threads)

    def _spend(self, steps: int) -> None:
        self._budget -= steps
        if self._budget < 0:
            raise TooManyStates


def _thread_under(state: int, conditions: Iterable[_Condition]) -> list[_Thread]:
    """A thread with the undecided conditions, or no thread if a condition has failed."""
    still_open = []
    for condition in conditions:
        matched = _Thread(_ANY_REST) in condition.threads
        if condition.threads and not matched:
            still_open.append(condition)
        elif matched == condition.negative:
            return []
    return [_Thread(state, frozenset(still_open))]


def _accepts(threads: _Threads) -> bool:
    return any(
        state in (_END, _ANY_REST)
        and all(_accepts(inner) != negative for negative, inner in conditions)
        for state, conditions in threads
    )
