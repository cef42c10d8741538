"""How long a forward pass of each width takes on this device."""

from collections import defaultdict, deque
from statistics import median_low

import numpy as np

_REMEMBERED = 5
# Until passes have been timed: each token after the first adds this share of a pass.
_ASSUMED_SHARE = 0.15
_ASSUMED_SECONDS = 0.05


class PassCosts:
    """A straight line through the recent timings, which a few slow passes cannot bend."""

    def __init__(self) -> None:
        self._timings: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
        self.single = _ASSUMED_SECONDS
        self.per_token = _ASSUMED_SECONDS * _ASSUMED_SHARE

    def record(self, width: int, seconds: float) -> None:
        self._timings[width].append(seconds)
        extra = np.array(list(self._timings)) - 1
        typical = np.array([median_low(timings) for timings in self._timings.values()])
        wider = extra[:, None] > extra
        if wider.any():
            slopes = (typical[:, None] - typical)[wider] / (extra[:, None] - extra)[wider]
            self.per_token = max(float(np.median(slopes)), 0.0)
        else:
            self.per_token = float(typical[0] * _ASSUMED_SHARE / (1 + extra[0] * _ASSUMED_SHARE))
        self.single = max(float(np.median(typical - extra * self.per_token)), self.per_token)

    def widest_within(self, seconds: float, least: int, most: int) -> int:
        fitting = 1 + (seconds - self.single) / max(self.per_token, 1e-9)
        return int(min(max(fitting, least), most))
