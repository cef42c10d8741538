"""Builds a draft from segments that the grammar accepts, at the best length for the device."""

from collections import deque
from collections.abc import Iterator
from itertools import accumulate

from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.decoding.drafts.length import best_length
from maskscope.engine.decoding.drafts.segments import (
    DraftSegment,
    DraftSource,
    EarlierOutput,
    last_run,
    like_last_run,
    quotation,
    repetition,
    separator,
)
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.tokenization.tokenizer import Tokenizer

# The initial accuracy of each source. The run's own results then adjust it.
_PRIORS = {
    DraftSource.INSIDE: 0.97,
    DraftSource.FORCED: 0.97,
    DraftSource.EDGE: 0.85,
    DraftSource.LAST_RUN: 0.95,
    DraftSource.LIKE_LAST_RUN: 0.7,
    DraftSource.OWN_SYNTAX: 0.7,
    DraftSource.OWN_WORD: 0.35,
    DraftSource.REST_OF_WORD: 0.9,
    DraftSource.ONE_OF_SEVERAL: 0.5,
    DraftSource.NEXT_WORD: 0.75,
    DraftSource.VALUE_END: 0.8,
    DraftSource.SEPARATOR: 0.65,
}
_PRIOR_WEIGHT = 6
_LEAST_CHANCE = 0.2
_BYTES_PER_TOKEN = 5
_RECENT_BYTES = 4096
_NEARLY_SURE = 0.8
# In a crowded pass, guessing costs more than it saves: its own time, and a share of wrong tokens.
_DRAFTING_SECONDS, _WRONG_SHARE = 0.0007, 0.3


class Drafter:
    """Proposes drafts for one sequence, and learns how accurate each source is."""

    def __init__(
        self,
        output: SequenceState,
        tokenizer: Tokenizer,
        costs: PassCosts,
        prompt: str,
        last_run: EarlierOutput,
    ) -> None:
        self.accepted = 0
        self._output = output
        self._tokenizer = tokenizer
        self._costs = costs
        self._prompt = prompt.encode(errors="replace")
        self._last_run = last_run
        self._right = {source: prior * _PRIOR_WEIGHT for source, prior in _PRIORS.items()}
        self._tried = dict.fromkeys(_PRIORS, _PRIOR_WEIGHT)
        self._pending: deque[tuple[int, DraftSource]] = deque()
        self._drafted = 0

    def propose(self, most: int) -> list[int]:
        costs = self._costs
        saving = costs.single / costs.sharers  # the most that one drafted token can save
        if costs.sharers > 1 and saving < _DRAFTING_SECONDS + costs.per_token * _WRONG_SHARE:
            return self._forced_text(most)
        segments = self._predict(most * _BYTES_PER_TOKEN)
        tokens = (
            self._tokenizer.encode_continuation(b"".join(segment.data for segment in segments))
            or []
        )
        sources = self._sources(tokens, segments)[:most]
        # Predictions that are left out of the pass still measure their source's accuracy.
        self._pending = deque(zip(tokens, sources, strict=False))
        self._drafted = best_length([self._chance(source) for source in sources], self._costs)
        return tokens[: self._drafted]

    def observe(self, token: int) -> None:
        """Updates the accuracy of the draft sources with the token that was really chosen."""
        if not self._pending:
            return
        predicted, source = self._pending.popleft()
        self._tried[source] += 1
        if predicted == token:
            self._right[source] += 1
            self.accepted += self._drafted > 0
            self._drafted -= 1
        else:
            self._pending.clear()

    def _forced_text(self, most: int) -> list[int]:
        """Drafts only what the grammar requires, less the last token, which may merge with more."""
        forced = self._output.mask.forced()[: most * _BYTES_PER_TOKEN]
        tokens = (self._tokenizer.encode_continuation(forced) or [])[:-1][:most]
        self._pending = deque((token, DraftSource.FORCED) for token in tokens)
        self._drafted = len(tokens) if self._chance(DraftSource.FORCED) > _NEARLY_SURE else 0
        return tokens[: self._drafted]

    def _chance(self, source: DraftSource) -> float:
        return self._right[source] / self._tried[source]

    def _predict(self, most_bytes: int) -> list[DraftSegment]:
        mask = self._output.mask
        written = self._output.data[-_RECENT_BYTES:]
        text, chance, segments = written, 1.0, []
        with mask.speculate():
            while len(text) - len(written) < most_bytes and chance > _LEAST_CHANCE:
                options = self._options(text, written, mask.forced()[:most_bytes])
                segment = next(
                    (segment for segment in options if mask.accept_bytes(segment.data)), None
                )
                if segment is None:
                    break
                segments.append(segment)
                text += segment.data
                chance *= self._chance(segment.source)
        return segments

    def _options(self, text: bytes, written: bytes, forced: bytes) -> Iterator[DraftSegment]:
        if forced:
            yield DraftSegment(forced, DraftSource.FORCED)
        yield from last_run(text, self._last_run)
        yield from quotation(text, self._prompt)
        yield from like_last_run(text, self._last_run)
        yield from separator(text)
        yield from repetition(text, written)

    def _sources(self, tokens: list[int], segments: list[DraftSegment]) -> list[DraftSource]:
        """For each token, the least reliable source among the segments that start inside it."""
        offsets = accumulate((len(segment.data) for segment in segments), initial=0)
        starts = deque(zip(offsets, segments, strict=False))
        sources, end = [], 0
        for index, token in enumerate(tokens):
            end += len(self._tokenizer.vocabulary.pieces[token])
            within = [DraftSource.EDGE] if index == len(tokens) - 1 else []
            while starts and starts[0][0] < end:
                within.append(starts.popleft()[1].source)
            sources.append(min(within, key=self._chance, default=DraftSource.INSIDE))
        return sources
