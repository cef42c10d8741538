"""Estimates the time of a forward pass from its width, which is its total number of tokens."""

from collections import defaultdict, deque

import numpy as np

_REMEMBERED = 5
# Until passes have been timed: each token after the first adds this share of a pass.
_ASSUMED_SHARE = 0.15
_ASSUMED_SECONDS = 0.05
# Past this, nothing would be drafted, so a run of bad timings could never be corrected.
_GREATEST_SHARE = 0.4


class PassCosts:
    """Fits a line to recent timings. It uses medians, so a few slow passes do not distort it."""

    def __init__(self) -> None:
        self._timings: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self.single = _ASSUMED_SECONDS
        self.per_token = _ASSUMED_SECONDS * _ASSUMED_SHARE

    def record(self, width: int, seconds: float) -> None:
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

    def widest_within(self, seconds: float, least: int, most: int) -> int:
        fitting = 1 + (seconds - self.single) / max(self.per_token, 1e-9)
        return int(min(max(fitting, least), most))
