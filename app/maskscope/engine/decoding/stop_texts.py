"""Stop texts of a served run, and how much of the output is safe to stream."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from maskscope.engine.decoding.sequence_state import SequenceState


class StopTexts:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = [text.encode() for text in texts]

    def cut(self, output: SequenceState) -> str | None:
        """The text before the first stop text, if one has been written."""
        data = output.data if self._texts else b""
        found = [at for text in self._texts if (at := data.find(text)) >= 0]
        return data[: min(found)].decode(errors="replace") if found else None

    def partial_match_start(self, data: bytes) -> int:
        """The offset of a possible unfinished stop text, or the length of `data` if none."""
        longest = max(map(len, self._texts), default=0)
        starts = range(max(0, len(data) - longest), len(data))
        may_be = (at for at in starts if any(text.startswith(data[at:]) for text in self._texts))
        return next(may_be, len(data))


def committed_tokens(output: SequenceState, stops: StopTexts) -> int:
    """The number of the answer's tokens that no stop text or guard can remove any more."""
    final = stops.partial_match_start(output.data)
    if (guarded := output.open_guard_start()) is not None:
        final = min(final, guarded)
    return bisect_right(list(accumulate(map(len, output.pieces))), final)
