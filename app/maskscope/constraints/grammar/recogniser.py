"""An incremental recogniser that tracks all parses of a text, one character at a time.

It uses a graph-structured stack, as GLL parsers do. A node in tail position returns directly to its
caller's frame, so right recursion does not grow the stack. A repeat stores a count, not copies.
"""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import ShortestTexts
from maskscope.constraints.grammar.nodes import (
    ROOT_RULE,
    Alt,
    Chars,
    Cited,
    Grammar,
    Node,
    Ref,
    Repeat,
    Seq,
    Text,
)

_CITATIONS_KEPT = 8

Citations = tuple[Cited, ...]  # innermost last


@dataclass(eq=False, slots=True)
class ParserFrame:
    """A stack frame: when the current item ends, `node` resumes with `done` items matched.

    A caller of None means the end of the output.
    """

    node: Seq | Repeat
    done: int
    callers: dict["ParserFrame | None", Citations] = field(default_factory=dict)


class ParserThread(NamedTuple):
    """One active parse, which expects a character of a set, or the one at `offset` in a text."""

    node: Text | Chars
    offset: int
    frame: ParserFrame | None
    citations: Citations

    @property
    def chars(self) -> Chars:
        node = self.node
        return node if isinstance(node, Chars) else charsets.chars_of(node.text[self.offset])

    def takes(self, char: str) -> bool:
        node = self.node
        if isinstance(node, Chars):
            return charsets.contains(node, char)
        return node.text[self.offset] == char


@dataclass(frozen=True, slots=True)
class ParserState:
    """The active parses after a text. `last_threads` matched its last character."""

    threads: list[ParserThread]
    complete: bool
    last_threads: list[ParserThread]

    @property
    def expected(self) -> Chars:
        return charsets.union(*(thread.chars for thread in self.threads))


class Recogniser:
    """Matches text against a pruned grammar. States are immutable, so any can be resumed."""

    def __init__(self, grammar: Grammar) -> None:
        self.rules = grammar.rules
        self.shortest = ShortestTexts(grammar)
        closure = _Closure(self)
        closure.enter(self.rules[ROOT_RULE], None, ())
        self.start = closure.resolve([])

    def step(self, state: ParserState, char: str) -> ParserState | None:
        matching = [thread for thread in state.threads if thread.takes(char)]
        if not matching:
            return None
        closure = _Closure(self)
        for node, offset, frame, citations in matching:
            if isinstance(node, Text) and offset + 1 < len(node.text):
                closure.threads.append(ParserThread(node, offset + 1, frame, citations))
            else:
                closure.leave(frame)
        return closure.resolve(matching)

    def advance(self, state: ParserState, text: str) -> tuple[ParserState, int]:
        """Matches as much of `text` as possible. Returns the state and the matched length."""
        for taken, char in enumerate(text):
            after = self.step(state, char)
            if after is None:
                return state, taken
            state = after
        return state, len(text)

    def accepts(self, text: str) -> bool:
        state, taken = self.advance(self.start, text)
        return state.complete and taken == len(text)


@lru_cache(maxsize=4)
def recogniser_for(grammar: Grammar) -> Recogniser:
    return Recogniser(grammar)


class _Closure:
    """Computes the epsilon closure: the threads reachable without reading a character."""

    __slots__ = ("_entered", "_frames", "_left", "_recogniser", "_work", "threads")

    def __init__(self, recogniser: Recogniser) -> None:
        self.threads: list[ParserThread] = []
        self._recogniser = recogniser
        self._work: list[tuple[Node, int, ParserFrame | None, Citations]] = []
        self._entered: set[tuple[int, int, ParserFrame | None]] = set()
        self._frames: dict[tuple[int, int], ParserFrame] = {}
        self._left: set[ParserFrame | None] = set()

    def enter(
        self, node: Node, frame: ParserFrame | None, citations: Citations, done: int = 0
    ) -> None:
        key = (id(node), done, frame)
        if key not in self._entered:
            self._entered.add(key)
            self._work.append((node, done, frame, citations))

    def leave(self, frame: ParserFrame | None) -> None:
        if frame in self._left:
            return
        if frame is None:
            self._left.add(frame)
        elif not self._is_empty_iteration(frame):
            self._left.add(frame)
            for caller, citations in frame.callers.items():
                self.enter(frame.node, caller, citations, frame.done)

    def resolve(self, last_threads: list[ParserThread]) -> ParserState:
        for node, done, frame, citations in self._work:  # the loop appends to this list
            if isinstance(node, Chars) or (isinstance(node, Text) and node.text):
                self.threads.append(ParserThread(node, 0, frame, citations))
            elif isinstance(node, Alt):
                for item in node.items:
                    self.enter(item, frame, citations)
            elif isinstance(node, Ref):
                self.enter(self._recogniser.rules[node.rule], frame, citations)
            elif isinstance(node, Cited):
                self.enter(node.item, frame, (*citations[-_CITATIONS_KEPT:], node))
            elif isinstance(node, Repeat):
                self._continue_repeat(node, done, frame, citations)
            elif isinstance(node, Text) or not node.items:
                self.leave(frame)
            elif done + 1 == len(node.items):
                self.enter(node.items[done], frame, citations)
            else:
                self._call(node.items[done], node, done + 1, frame, citations)
        return ParserState(self.threads, None in self._left, last_threads)

    def _continue_repeat(
        self, node: Repeat, done: int, frame: ParserFrame | None, citations: Citations
    ) -> None:
        if node.most is None:
            self._call(node.item, node, min(done + 1, node.least), frame, citations)
        elif done + 1 == node.most:
            self.enter(node.item, frame, citations)
        elif done < node.most:
            self._call(node.item, node, done + 1, frame, citations)
        if done >= node.least or self._recogniser.shortest.length(node.item) == 0:
            self.leave(frame)

    def _call(
        self,
        part: Node,
        node: Seq | Repeat,
        done: int,
        caller: ParserFrame | None,
        citations: Citations,
    ) -> None:
        frame = self._frames.get((id(node), done))
        if frame is None:
            frame = self._frames[id(node), done] = ParserFrame(node, done)
            self.enter(part, frame, citations)
        frame.callers.setdefault(caller, citations)
        if frame in self._left:
            self.enter(node, caller, citations, done)

    def _is_empty_iteration(self, frame: ParserFrame) -> bool:
        """Whether the frame is a repeat's iteration that read nothing, and so is not counted."""
        node = frame.node
        return isinstance(node, Repeat) and self._frames.get((id(node), frame.done)) is frame
