"""The shortest ways to finish an output."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import count

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import LONGEST_TEXT, ShortestTexts
from maskscope.constraints.grammar.nodes import Grammar, Node, Seq, Text
from maskscope.constraints.grammar.recogniser import ParserFrame, ParserState, recogniser_for
from maskscope.constraints.grammar.utf8 import split_whole, starting_with

# The parts that a frame has yet to write, and how many times each.
_Rest = list[tuple[Node, int]]
# An ending's first text, linked to the rest of each frame above it.
_Trail = str | tuple["_Trail", _Rest]


def shortest_endings(grammar: Grammar, pieces: Sequence[bytes], last: int) -> list[bytes | None]:
    """What completes the output at each of its final `last` + 1 token boundaries, in order.

    None stands for a boundary past a point where the output left the grammar.
    """
    recogniser = recogniser_for(grammar)
    place = recogniser.start
    partial = b""
    endings: list[bytes | None] = []
    for boundary, piece in enumerate([b"", *pieces]):
        text, partial = split_whole(partial + piece)
        place, taken = recogniser.advance(place, text)
        if taken < len(text):
            break
        if boundary >= len(pieces) - last:
            endings.append(_ending(place, partial, recogniser.shortest))
    return endings + [None] * (min(last, len(pieces)) + 1 - len(endings))


def _ending(place: ParserState, partial: bytes, shortest: ShortestTexts) -> bytes | None:
    """Dijkstra's search from the waiting threads, up their frames, to the end of the output."""
    if place.complete and not partial:
        return b""
    order = count()
    queue: list[tuple[int, int, int, ParserFrame | None, _Trail]] = [
        (len(text), charsets.oddness(text[0]), next(order), frame, text)
        for text, frame in _first_texts(place, partial)
    ]
    heapq.heapify(queue)
    seen = set()
    while queue:
        length, oddness, _, frame, trail = heapq.heappop(queue)
        if length > LONGEST_TEXT:
            break
        if frame is None:
            return _write(trail, shortest).encode()[len(partial) :]
        if frame not in seen:
            seen.add(frame)
            rest = _rest(frame)
            length += sum((shortest.length(part) or 0) * times for part, times in rest)
            for caller in frame.callers:
                heapq.heappush(queue, (length, oddness, next(order), caller, (trail, rest)))
    return None


def _first_texts(place: ParserState, partial: bytes) -> Iterator[tuple[str, ParserFrame | None]]:
    possible = starting_with(partial)
    for thread in place.threads:
        chars = charsets.intersect(thread.chars, possible)
        if chars.ranges:
            node = thread.node
            text = node.text[thread.offset :] if isinstance(node, Text) else None
            yield text or charsets.plainest(chars), thread.frame


def _rest(frame: ParserFrame) -> _Rest:
    node = frame.node
    if isinstance(node, Seq):
        return [(item, 1) for item in node.items[frame.done :]]
    return [(node.item, node.least - frame.done)] if frame.done < node.least else []


def _write(trail: _Trail, shortest: ShortestTexts) -> str:
    texts = []
    while not isinstance(trail, str):
        trail, rest = trail
        texts.append("".join(shortest.text(part) * times for part, times in rest))
    return trail + "".join(reversed(texts))
