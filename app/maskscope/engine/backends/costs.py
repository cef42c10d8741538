"""Estimates the time of a forward pass from its width, which is its total number of tokens."""

from collections import defaultdict, deque

import numpy as np

_REMEMBERED = 5
# Until passes have been timed: each token after the first adds this share of a pass.
_ASSUMED_SHARE = 0.15
_ASSUMED_SECONDS = 0.05
# Past this, nothing would be drafted, so a run of bad timings could never be corrected.
_GREATEST_SHARE = 0.4
# A pass cannot be interrupted, so these times bound the wait for Stop, and for a new run.
_DRAFT_SECONDS, _PASS_SECONDS = 0.3, 0.4
_LEAST_DRAFT_LIMIT, _MOST_DRAFT_TOKENS = 4, 48
SHORT_PASS_TOKENS, _MOST_PASS_TOKENS = 128, 512


class PassCosts:
    """Fits a line to recent timings. It uses medians, so a few slow passes do not distort it.

    A pass costs `single`, plus `per_token` for each further token. `sharers` is the number of
    sequences that the next pass serves.
    """

    def __init__(self) -> None:
        self._timings: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self.single = _ASSUMED_SECONDS
        self.per_token = _ASSUMED_SECONDS * _ASSUMED_SHARE
        self.sharers = 1
        self._wide_rates: deque[float] = deque(maxlen=_REMEMBERED)

    @property
    def widest_draft(self) -> int:
        fitting = 1 + (_DRAFT_SECONDS - self.single) / max(self.per_token, 1e-9)
        return int(min(max(fitting, _LEAST_DRAFT_LIMIT), _MOST_DRAFT_TOKENS))

    @property
    def widest_pass(self) -> int:
        fitting = _PASS_SECONDS * max(self._wide_rates, default=0)
        return int(min(max(fitting, SHORT_PASS_TOKENS), _MOST_PASS_TOKENS))

    def is_worth_drafting(self, chance: float) -> bool:
        """Whether a token that is needed with this chance saves more time than it may waste."""
        return chance * self.single / self.sharers > (1 - chance) * self.per_token

    def record(self, width: int, seconds: float) -> None:
        if width > _MOST_DRAFT_TOKENS:
            self._wide_rates.append(width / max(seconds, 1e-9))
            return
        self._timings[width].append(seconds)
        extra = np.array(list(self._timings)) - 1
        # Other work on the machine only ever adds time.
        best = np.array([min(timings) for timings in self._timings.values()])
        wider = extra[:, None] > extra
        if wider.any():
            slopes = (best[:, None] - best)[wider] / (extra[:, None] - extra)[wider]
            self.per_token = max(float(np.median(slopes)), 0.0)
        self.single = max(float(np.median(best - extra * self.per_token)), float(best.min()) / 4)
        self.per_token = min(self.per_token, self.single * _GREATEST_SHARE)
