"""An incremental recogniser that tracks all parses of a text, one character at a time.

It uses a graph-structured stack, as GLL parsers do. A node in tail position returns directly to its
caller's frame, so right recursion does not grow the stack. A repeat stores a count, not copies.
"""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import ShortestTexts
from maskscope.constraints.grammar.any_order import first_member
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    ROOT_RULE,
    Alt,
    AnyOrder,
    Chars,
    Cited,
    Grammar,
    InputSpan,
    LazyChars,
    LazyChoice,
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

    node: Text | Chars | LazyChars
    offset: int
    frame: ParserFrame | None
    citations: Citations

    @property
    def chars(self) -> Chars:
        node = self.node
        if isinstance(node, Text):
            return charsets.chars_of(node.text[self.offset])
        return node if isinstance(node, Chars) else node.chars

    def takes(self, char: str) -> bool:
        node = self.node
        if type(node) is Text:
            return node.text[self.offset] == char
        if type(node) is Chars:
            return charsets.contains(node, char)
        return isinstance(node, LazyChars) and bool(node.after(char))


@dataclass(frozen=True, slots=True)
class ParserState:
    """The active parses after a text. `last_threads` matched its last character.

    `string` is the text since its latest JSON string began, if the grammar needs that.
    """

    threads: list[ParserThread]
    complete: bool
    last_threads: list[ParserThread]
    string: str = ""

    @property
    def expected(self) -> Chars:
        return charsets.union(*(thread.chars for thread in self.threads))

    def taking(self, char: str) -> list[ParserThread]:
        return [thread for thread in self.threads if thread.takes(char)]


class Recogniser:
    """Matches text against a pruned grammar. States are immutable, so any can be resumed.

    Unless it is `exact`, it follows the looser form of the grammar that XGrammar compiles.
    """

    def __init__(self, grammar: Grammar, exact: bool = True) -> None:
        self.rules, self.exact = grammar.rules, exact
        self._grammar = grammar
        self._reads_keys = exact and any(type(body) is AnyOrder for body in self.rules.values())
        closure = _Closure(self, "")
        closure.enter(self.rules[ROOT_RULE], None, ())
        self.start = closure.resolve([])

    @cached_property
    def shortest(self) -> ShortestTexts:
        return _shortest_texts(self._grammar)

    @cached_property
    def _shortest_for_any_input(self) -> ShortestTexts:
        template = self._grammar.template if self.exact else None
        return _shortest_texts(template) if template else self.shortest

    def may_be_empty(self, node: Node) -> bool:
        return self._shortest_for_any_input.length(node) == 0

    def step(self, state: ParserState, char: str) -> ParserState | None:
        matching = state.taking(char)
        return self.step_threads(matching, state.string, char) if matching else None

    def step_threads(
        self, matching: list[ParserThread], string: str, char: str
    ) -> ParserState | None:
        """Like `step`, given the threads that take `char`, and their state's `string`."""
        closure = _Closure(self, string + char if self._reads_keys else "")
        for node, offset, frame, citations in matching:
            if type(node) is Text and offset + 1 < len(node.text):
                closure.threads.append(ParserThread(node, offset + 1, frame, citations))
            elif isinstance(node, Text | Chars):
                closure.leave(frame)
            else:
                for option in node.after(char):
                    closure.enter(option, frame, citations)
        state = closure.resolve(matching)
        return state if state.threads or state.complete else None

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
def recogniser_for(grammar: Grammar, exact: bool = True) -> Recogniser:
    return Recogniser(grammar, exact)


_shortest_texts = lru_cache(maxsize=4)(ShortestTexts)


class _Closure:
    """Computes the epsilon closure: the threads reachable without reading a character."""

    __slots__ = (
        "_entered",
        "_frames",
        "_left",
        "_objects",
        "_recogniser",
        "_string",
        "_work",
        "threads",
    )

    def __init__(self, recogniser: Recogniser, string: str) -> None:
        self.threads: list[ParserThread] = []
        self._recogniser = recogniser
        self._string = string
        self._objects: dict[AnyOrder, Node] = {}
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
            if type(node) is Seq and node.items:
                if done + 1 == len(node.items):
                    self.enter(node.items[done], frame, citations)
                else:
                    self._call(node.items[done], node, done + 1, frame, citations)
            elif type(node) is Chars or (type(node) is Text and node.text):
                self.threads.append(ParserThread(node, 0, frame, citations))
            elif type(node) is Ref:
                self.enter(self._recogniser.rules[node.rule], frame, citations)
            elif type(node) is Alt:
                for item in node.items:
                    self.enter(item, frame, citations)
            elif type(node) is Cited:
                self.enter(node.item, frame, (*citations[-_CITATIONS_KEPT:], node))
            elif type(node) is Repeat:
                self._continue_repeat(node, done, frame, citations)
            elif type(node) is Text or type(node) is Seq:
                self.leave(frame)
            else:
                self._enter_narrowed(node, frame, citations)
        string = self._string
        if string.endswith('"') and not string.endswith('\\"'):
            string = '"'
        return ParserState(self.threads, None in self._left, last_threads, string)

    def _enter_narrowed(self, node: Node, frame: ParserFrame | None, citations: Citations) -> None:
        exact = self._recogniser.exact
        if isinstance(node, InputSpan):
            self.enter(node.start if exact and node.start else node.item, frame, citations)
        elif isinstance(node, AnyOrder):
            if node not in self._objects:  # all callers share one parse of the object
                self._objects[node] = Seq((first_member(node, exact=exact), EMPTY))
            self.enter(self._objects[node], frame, citations)
        elif isinstance(node, LazyChars):
            self.threads.append(ParserThread(node, 0, frame, citations))
        elif isinstance(node, LazyChoice):
            for option in node.options(self._string):
                self.enter(option, frame, citations)

    def _continue_repeat(
        self, node: Repeat, done: int, frame: ParserFrame | None, citations: Citations
    ) -> None:
        if node.most is None:
            self._call(node.item, node, min(done + 1, node.least), frame, citations)
        elif done + 1 == node.most:
            self.enter(node.item, frame, citations)
        elif done < node.most:
            self._call(node.item, node, done + 1, frame, citations)
        if done >= node.least or self._recogniser.may_be_empty(node.item):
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
