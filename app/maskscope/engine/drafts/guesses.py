"""Guesses at the next few bytes, from text that the output is likely to repeat."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto


class Ground(Enum):
    """Why a token was guessed."""

    INSIDE = auto()  # it goes on with a guess that an earlier token began
    FORCED = auto()
    EDGE = auto()  # the end of the guessed text, which may merge with whatever follows
    LAST_RUN = auto()
    OWN_ECHO = auto()
    REST_OF_WORD = auto()
    NEXT_WORD = auto()
    VALUE_END = auto()
    SEPARATOR = auto()


@dataclass(frozen=True, slots=True)
class Guess:
    data: bytes
    ground: Ground


_LONGEST_MATCH = 96
_LETTER = rb"[\w\x80-\xff]"
_PIECE = re.compile(_LETTER + rb"{1,12}|.", re.DOTALL)
# Up to the next space, less any punctuation before it: `29.50` and `a@b.org` are one word each.
_REST_OF_WORD = re.compile(rb'[^\s",;]{0,23}' + _LETTER)
_NEXT_WORD = re.compile(rb" " + _REST_OF_WORD.pattern)
_VALUE_ENDS = (b'"', b",", b"\n", b"}", b"]")


def longest_suffix(text: bytes, corpus: bytes) -> bytes:
    """The longest end of `text` that stands somewhere in `corpus`."""
    low, high = 0, min(len(text), _LONGEST_MATCH)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if text[-middle:] in corpus else (low, middle - 1)
    return text[len(text) - low :]


def echo(text: bytes, corpus: bytes, least: int, ground: Ground) -> Iterator[Guess]:
    """What followed the same text in `corpus`. Lost at a changed value, found at a key."""
    suffix = longest_suffix(text, corpus)
    if len(suffix) >= min(least, len(text)) and (
        piece := _PIECE.match(corpus, corpus.find(suffix) + len(suffix))
    ):
        yield Guess(piece[0], ground)


def quotation(text: bytes, prompt: bytes) -> Iterator[Guess]:
    """How a value that quotes the prompt goes on, or that it ends where the phrase does."""
    end = _quoted_to(text, prompt)
    if end is None:
        return
    if rest := _REST_OF_WORD.match(prompt, end):
        yield Guess(rest[0], Ground.REST_OF_WORD)
    elif (word := _NEXT_WORD.match(prompt, end)) and _same_phrase(prompt[:end], word[0][1:]):
        yield Guess(word[0], Ground.NEXT_WORD)
    for ending in _VALUE_ENDS:
        yield Guess(ending, Ground.VALUE_END)


def separator(text: bytes) -> Iterator[Guess]:
    """After a value, there is more often another than not."""
    if re.search(rb'[^\s:,\[{]"\Z|[}\]]\Z', text[-2:]):
        yield Guess(b",", Ground.SEPARATOR)


def _quoted_to(text: bytes, prompt: bytes) -> int | None:
    """The place in the prompt up to which the end of `text` repeats it, from a word's start."""
    text, prompt = text[-_LONGEST_MATCH - 1 :].lower(), prompt.lower()
    earliest = len(text) - len(longest_suffix(text, prompt))
    start = re.compile(rb"(?<!\w)" + _LETTER).search(text, earliest)
    if start is None:
        return None
    quoted = text[start.start() :]
    places = list(re.finditer(rb"(?<!\w)" + re.escape(quoted), prompt))
    if not places:
        return None
    return places[0].end()


def _same_phrase(before: bytes, word: bytes) -> bool:
    """Names run on in capitals and prose in small letters. A change of case ends either."""
    last = before.rsplit(None, 1)[-1]
    return last[:1].islower() == word[:1].islower()
