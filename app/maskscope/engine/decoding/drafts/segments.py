"""Predicts the next few bytes from text that the output is likely to repeat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice


class DraftSource(Enum):
    """What a predicted token is based on."""

    INSIDE = auto()  # continues a segment that an earlier token began
    FORCED = auto()
    EDGE = auto()  # the last predicted token, which may merge with whatever follows
    LAST_RUN = auto()
    LIKE_LAST_RUN = auto()
    OWN_SYNTAX = auto()
    OWN_WORD = auto()
    REST_OF_WORD = auto()
    ONE_OF_SEVERAL = auto()  # the text so far fits several places in the prompt
    NEXT_WORD = auto()
    VALUE_END = auto()
    SEPARATOR = auto()


@dataclass(frozen=True, slots=True)
class DraftSegment:
    data: bytes
    source: DraftSource


@dataclass(frozen=True, slots=True)
class EarlierOutput:
    """What the last run wrote. If that had `another_input`, only its syntax is likely to repeat."""

    data: bytes = b""
    another_input: bool = False


_LONGEST_MATCH = 96
_SURE_MATCH = 12
_LOOSE_MATCH = 5
_MOST_PLACES = 8
_LETTER = rb"[\w\x80-\xff]"
_WORD_START = re.compile(rb"(?<!\w)" + _LETTER)
_PIECE = re.compile(_LETTER + rb"{1,12}|.", re.DOTALL)
# Up to the next space, less any punctuation before it: `29.50` and `a@b.org` are one word each.
_REST_OF_WORD = re.compile(rb'[^\s",;]{0,23}' + _LETTER)
_NEXT_WORD = re.compile(rb" " + _REST_OF_WORD.pattern)
_VALUE_ENDS = (b'"', b",", b"\n", b"}", b"]")


def longest_suffix(text: bytes, corpus: bytes) -> bytes:
    """The longest suffix of `text` that occurs in `corpus`."""
    low, high = 0, min(len(text), _LONGEST_MATCH)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if text[-middle:] in corpus else (low, middle - 1)
    return text[len(text) - low :]


def last_run(text: bytes, earlier: EarlierOutput) -> Iterator[DraftSegment]:
    """What the last run wrote after the same text. After a changed value, a key matches again."""
    if piece := _after_earlier(text, earlier, min(_SURE_MATCH, len(text))):
        yield DraftSegment(piece, DraftSource.LAST_RUN)


def like_last_run(text: bytes, earlier: EarlierOutput) -> Iterator[DraftSegment]:
    """Like `last_run`, but from a short match, which may be a coincidence."""
    if piece := _after_earlier(text, earlier, _LOOSE_MATCH):
        yield DraftSegment(piece, DraftSource.LIKE_LAST_RUN)


def repetition(text: bytes, written: bytes) -> Iterator[DraftSegment]:
    """What this output itself wrote after the same text, as the items of a list do."""
    if piece := _after_match(text, written[:-1], _SURE_MATCH):
        yield DraftSegment(
            piece, DraftSource.OWN_WORD if re.match(_LETTER, piece) else DraftSource.OWN_SYNTAX
        )


def quotation(text: bytes, prompt: bytes) -> Iterator[DraftSegment]:
    """Predicts that a value copied from the prompt continues as the prompt does, or ends."""
    places = _quoted_at(text, prompt)
    if not places:
        return
    ways = [_continuation(text[len(text) - len(place[0]) :], prompt, place) for place in places]
    ways = list(dict.fromkeys(ways))
    if ways[0]:
        yield ways[0] if len(ways) == 1 else DraftSegment(ways[0].data, DraftSource.ONE_OF_SEVERAL)
    for ending in _VALUE_ENDS:
        yield DraftSegment(
            ending, DraftSource.VALUE_END if len(ways) == 1 else DraftSource.ONE_OF_SEVERAL
        )


def separator(text: bytes) -> Iterator[DraftSegment]:
    """Predicts a comma after a value, as another value usually follows."""
    if re.search(rb'[^\s:,\[{]"\Z|[}\]]\Z', text[-2:]):
        yield DraftSegment(b",", DraftSource.SEPARATOR)


def _after_earlier(text: bytes, earlier: EarlierOutput, least: int) -> bytes | None:
    piece = _after_match(text, earlier.data, least)
    return None if piece and earlier.another_input and re.match(_LETTER, piece) else piece


def _after_match(text: bytes, corpus: bytes, least: int) -> bytes | None:
    suffix = longest_suffix(text, corpus)
    piece = _PIECE.match(corpus, corpus.find(suffix) + len(suffix))
    return piece[0] if piece and len(suffix) >= least else None


def _quoted_at(text: bytes, prompt: bytes) -> list[re.Match[bytes]]:
    """The places in the prompt that the end of `text` repeats, from a word's start.

    Those with the same letter case, and then those not yet quoted, are the likelier.
    """
    tail = text[-_LONGEST_MATCH - 1 :]
    earliest = len(tail) - len(longest_suffix(tail.lower(), prompt.lower()))
    start = _WORD_START.search(tail, earliest)
    if start is None:
        return []
    quoted = tail[start.start() :]
    found = re.finditer(rb"(?<![\w.:-])" + re.escape(quoted), prompt, re.IGNORECASE)
    places = list(islice(found, _MOST_PLACES))
    places = [place for place in places if place[0] == quoted] or places
    before = text[: -len(quoted)].lower()
    words = ((place, _REST_OF_WORD.match(prompt, place.start())) for place in places)
    return [place for place, word in words if word and word[0].lower() not in before] or places


def _continuation(quoted: bytes, prompt: bytes, place: re.Match[bytes]) -> DraftSegment | None:
    """The rest of the word, or else the next word if its letter case matches the last one's."""
    if rest := _REST_OF_WORD.match(prompt, place.end()):
        return DraftSegment(rest[0], DraftSource.REST_OF_WORD)
    word, last = _NEXT_WORD.match(prompt, place.end()), place[0].split()[-1]
    if word is None or last[:1].islower() != word[0][1:2].islower():
        return None
    capitalised = last[:1].islower() and quoted.split()[-1][:1].isupper()
    return DraftSegment(word[0].title() if capitalised else word[0], DraftSource.NEXT_WORD)
