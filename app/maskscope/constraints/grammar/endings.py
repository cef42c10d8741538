"""Finds the shortest text that completes a partial output."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import LONGEST_TEXT, ShortestTexts
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    Chars,
    Grammar,
    LazyChars,
    LazyNode,
    Node,
    Seq,
    Text,
)
from maskscope.constraints.grammar.recogniser import ParserFrame, ParserState, recogniser_for
from maskscope.constraints.grammar.utf8 import split_whole, starting_with

# The nodes or texts that a frame still has to match, each with its number of repetitions.
_Rest = list[tuple[Node | str, int]]
# A linked list: an ending's first text, then the remaining nodes of each enclosing frame.
_Chain = str | tuple["_Chain", _Rest]


def shortest_endings(grammar: Grammar, pieces: Sequence[bytes], last: int) -> list[bytes | None]:
    """The shortest completion at each of the final `last` + 1 token boundaries, in order.

    An entry is None if the output before that boundary already violates the grammar.
    """
    recogniser = recogniser_for(grammar)
    state = recogniser.start
    partial = b""
    endings: list[bytes | None] = []
    for boundary, piece in enumerate([b"", *pieces]):
        text, partial = split_whole(partial + piece)
        state, taken = recogniser.advance(state, text)
        if taken < len(text):
            break
        if boundary >= len(pieces) - last:
            endings.append(_ending(state, partial, recogniser.shortest))
    return endings + [None] * (min(last, len(pieces)) + 1 - len(endings))


def _ending(state: ParserState, partial: bytes, shortest: ShortestTexts) -> bytes | None:
    """Runs Dijkstra's algorithm from the threads, through their frames, to the output's end."""
    if state.complete and not partial:
        return b""
    order = count()
    queue: list[tuple[int, int, int, ParserFrame | None, _Chain]] = [
        (len(text), charsets.char_rank(text[0]), next(order), frame, text)
        for text, frame in _first_texts(state, partial, shortest)
    ]
    heapq.heapify(queue)
    seen = set()
    while queue:
        length, char_rank, _, frame, chain = heapq.heappop(queue)
        if length > LONGEST_TEXT:
            break
        if frame is None:
            return _write(chain, shortest).encode()[len(partial) :]
        if frame not in seen:
            seen.add(frame)
            rest = _rest(frame, shortest)
            length += sum(_length(part, shortest) * times for part, times in rest)
            for caller in frame.callers:
                heapq.heappush(queue, (length, char_rank, next(order), caller, (chain, rest)))
    return None


def _first_texts(
    state: ParserState, partial: bytes, shortest: ShortestTexts
) -> Iterator[tuple[str, ParserFrame | None]]:
    possible = starting_with(partial)
    for thread in state.threads:
        chars = charsets.intersect(thread.chars, possible)
        node = thread.node
        if not chars.ranges:
            continue
        if isinstance(node, Text):
            yield node.text[thread.offset :], thread.frame
        elif isinstance(node, Chars):
            yield charsets.most_readable(chars), thread.frame
        elif partial:
            char = charsets.most_readable(chars)
            onward = (each for each in node.after(char) if isinstance(each, LazyChars))
            texts = filter(None, (each.ending(shortest) for each in onward))
            yield from ((char + text, thread.frame) for text in texts)
        elif text := node.ending(shortest):
            yield text, thread.frame


def _length(part: Node | str, shortest: ShortestTexts) -> int:
    return len(part) if isinstance(part, str) else shortest.length(part) or 0


def _rest(frame: ParserFrame, shortest: ShortestTexts) -> _Rest:
    node = frame.node
    if isinstance(node, Seq):
        items = (item for item in node.items[frame.done :] if item != EMPTY)
        return [(i.ending(shortest) if isinstance(i, LazyNode) else i, 1) for i in items]
    return [(node.item, node.least - frame.done)] if frame.done < node.least else []


def _write(chain: _Chain, shortest: ShortestTexts) -> str:
    texts = []
    while not isinstance(chain, str):
        chain, rest = chain
        parts = ((part if isinstance(part, str) else shortest.text(part), n) for part, n in rest)
        texts.append("".join(text * times for text, times in parts))
    return chain + "".join(reversed(texts))
