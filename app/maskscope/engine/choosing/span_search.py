"""A beam search for the spans of the input that the model would most likely write as a string."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from maskscope.answers.selection import OUTSIDE_PENALTY
from maskscope.answers.words import WORD
from maskscope.engine.backends.base import Logits
from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.choosing.token_table import LONGEST_TOKEN, TokenTable
from maskscope.engine.requests import Decoding, LogitsRequest, together
from maskscope.engine.sampling.distribution import log_sum_exp

_MARGIN = 3.0  # nats behind the best, at which a path is dropped
# A model that finds no value tends to copy the whole input, so a path this long is likely to go on.
_LONG_PATH = 8
# For drafts: the chances that a path goes on inside a word, after a word, and once it is long.
_IN_WORD, _AFTER_WORD, _WHEN_LONG = 0.8, 0.4, 0.85
_QUOTE = b'"'
_CLOSERS = (b'"', b'",', b'"}')
_BETWEEN_CELLS = b"\xff"  # no token continues a span with this, because it is not UTF-8


class InputSpans:
    """The input as it is spelled inside a JSON string. A span runs from word to word."""

    def __init__(self, cells: Iterable[str], tokens: TokenTable) -> None:
        self.tokens = tokens
        data, starts, ends = bytearray(), [], set()
        for cell in cells:
            done = 0
            for word in WORD.finditer(cell):
                data += _escaped(cell[done : word.start()])
                starts.append(len(data))
                data += _escaped(word[0])
                ends.add(len(data))
                done = word.end()
            data += _BETWEEN_CELLS
        self._data, self.starts, self._ends = bytes(data), tuple(starts), frozenset(ends)
        self._following: dict[tuple[bytes, bytes], dict[int, list[int]]] = {}

    def following(self, lead: bytes, written: bytes, starts: Sequence[int]) -> dict[int, list[int]]:
        """The tokens that may follow `written`, each with the `starts` of the spans that it fits.

        A span is written after `lead`, which ends with the opening quote.
        """
        if (lead, written) not in self._following:
            rest, skipped = lead[len(written) :], max(len(written) - len(lead), 0)
            found, by_piece = defaultdict[int, list[int]](list), self.tokens.by_piece
            for start in starts:
                ahead = rest + self._data[start + skipped : start + skipped + LONGEST_TOKEN]
                ahead = ahead.partition(_BETWEEN_CELLS)[0]
                for end in range(1, len(ahead) + 1):
                    if (token := by_piece.get(ahead[:end])) is not None:
                        found[token].append(start)
            self._following[lead, written] = found
        return self._following[lead, written]

    def may_end(self, length: int, starts: Iterable[int]) -> bool:
        return length > 0 and any(start + length in self._ends for start in starts)


@dataclass(frozen=True, slots=True)
class FoundText:
    """A JSON string, and the model's log-probability of it. It is `outside` if it is no span."""

    text: str
    score: float
    outside: bool = False


@dataclass(frozen=True, slots=True)
class _Path:
    """Tokens that spell `written`. A path without `starts` has left the input."""

    tokens: tuple[int, ...]
    written: bytes
    starts: Sequence[int]
    score: float

    @property
    def rank(self) -> float:
        return self.score - (0 if self.starts else OUTSIDE_PENALTY)


@dataclass(frozen=True, slots=True)
class SpanSearch:
    """Searches after `context` and `lead`, with `width` paths of up to `most_tokens` tokens.

    If it `may_leave` the input, it also follows the model's own text, while that is far likelier.
    With `costs`, it drafts the tokens that a path is likely to go on with.
    """

    spans: InputSpans
    context: list[int]
    lead: bytes
    width: int
    most_tokens: int
    may_leave: bool
    costs: PassCosts | None = None
    is_reread: bool = True  # its logits may be needed again, to write or to score a text

    def run(self, to_beat: float) -> Decoding[list[FoundText]]:
        """`to_beat` is the score of null, or minus infinity."""
        beam, found = [_Path((), b"", self.spans.starts, 0.0)], dict[str, FoundText]()
        while beam:
            rows = yield from together(self._logits(path) for path in beam)
            longer: dict[bytes, _Path] = {}
            for path, logits in zip(beam, rows, strict=True):
                scores = logits + (path.score - log_sum_exp(logits))
                for ended in self._endings(path, scores):
                    if ended.text not in found or ended.score > found[ended.text].score:
                        found[ended.text] = ended
                    to_beat = max(to_beat, ended.score - OUTSIDE_PENALTY * ended.outside)
                for each in self._longer(path, scores):
                    if each.written not in longer or each.rank > longer[each.written].rank:
                        longer[each.written] = each
            ranked = sorted(longer.values(), key=lambda path: -path.rank)[: self.width]
            floor = max(to_beat, ranked[0].rank if ranked else -math.inf) - _MARGIN
            beam = [p for p in ranked if p.rank >= floor and len(p.tokens) < self.most_tokens]
        return list(found.values())

    def _logits(self, path: _Path) -> Decoding[Logits]:
        logits: Logits = yield LogitsRequest(
            [*self.context, *path.tokens], partial(self._draft, path), once=not self.is_reread
        )
        return logits

    def _draft(self, path: _Path, most: int) -> list[int]:
        """The tokens with which the input goes on, if the path fits only one place in it."""
        pieces, known, chance = self.spans.tokens.vocabulary.pieces, len(path.tokens), 1.0
        while self.costs and len(path.starts) == 1 and len(path.tokens) - known < most:
            if len(path.tokens) > _LONG_PATH:
                chance *= _WHEN_LONG
            else:
                ends_word = self.spans.may_end(len(path.written) - len(self.lead), path.starts)
                chance *= _AFTER_WORD if ends_word else _IN_WORD
            if not (self.costs.is_worth_drafting(chance) and (following := self._following(path))):
                break
            token = max(following, key=lambda each: len(pieces[each]))
            path = _Path((*path.tokens, token), path.written + pieces[token], path.starts, 0.0)
        return list(path.tokens[known:])

    def _following(self, path: _Path) -> dict[int, list[int]]:
        return self.spans.following(self.lead, path.written, path.starts) if path.starts else {}

    def _longer(self, path: _Path, scores: Logits) -> Iterator[_Path]:
        pieces, following = self.spans.tokens.vocabulary.pieces, self._following(path)
        options = sorted(following, key=lambda token: -scores[token])[: self.width]
        if self.may_leave and len(path.written) >= len(self.lead):
            wanted = int(scores.argmax())
            is_plain = pieces[wanted] and not {*b'"\\', *range(32)} & {*pieces[wanted]}
            options += [wanted] if is_plain and wanted not in following else []
        for token in options:
            written, starts = path.written + pieces[token], following.get(token, ())
            yield _Path((*path.tokens, token), written, starts, float(scores[token]))

    def _endings(self, path: _Path, scores: Logits) -> Iterator[FoundText]:
        """The strings that the next token can close. It may hold their last punctuation too."""
        tokens, content = self.spans.tokens, path.written[len(self.lead) :]
        if self.spans.may_end(len(content), path.starts) or (content and not path.starts):
            closing = log_sum_exp(scores[tokens.starting_with(_QUOTE)])
            yield from _found(content, closing, outside=not path.starts)
        for token, starts in self._following(path).items() if content else ():
            last = tokens.vocabulary.pieces[token]
            ways = [tokens.by_piece[last + c] for c in _CLOSERS if last + c in tokens.by_piece]
            if ways and self.spans.may_end(len(content + last), starts):
                yield from _found(content + last, log_sum_exp(scores[ways]), outside=False)


def _found(content: bytes, score: float, outside: bool) -> Iterator[FoundText]:
    """The model's own text may leave the input inside a character, or inside an escape."""
    try:
        json.loads(text := f'"{content.decode()}"')
    except ValueError:
        return
    yield FoundText(text, score, outside)


def _escaped(text: str) -> bytes:
    return json.dumps(text, ensure_ascii=False)[1:-1].encode(errors="replace")
