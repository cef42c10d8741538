"""Measures a run's own time, and counts its forward passes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class SharedTime:
    """The seconds that have been charged to all the runs of one scheduler."""

    charged: float = 0.0


class RunMeter:
    """Its clock stops during a pause, and while the worker works for other runs.

    So the times of runs that share their forward passes add up to about the time that all took.
    """

    def __init__(self, shared: SharedTime | None = None) -> None:
        self.first_token: float | None = None
        self.masking = 0.0
        self.passes = 0
        self._shared = shared or SharedTime()
        self._own = 0.0
        self._began = self._clock()
        self._paused_at: float | None = None

    @property
    def elapsed(self) -> float:
        return self._clock() - self._began

    def restart(self) -> None:
        """Leaves out the work so far, which was done for the whole task."""
        self._began, self.passes = self._clock(), 0

    def note_token(self) -> None:
        if self.first_token is None:
            self.first_token = self.elapsed

    def set_paused(self, paused: bool) -> None:
        if paused and self._paused_at is None:
            self._paused_at = self._clock()
        elif not paused and self._paused_at is not None:
            self._began += self._clock() - self._paused_at
            self._paused_at = None

    def charge(self, seconds: float) -> None:
        """Marks time as spent on this run, which takes it off the other runs' clocks."""
        self._own += seconds
        self._shared.charged += seconds

    @contextmanager
    def working(self) -> Iterator[None]:
        began = time.perf_counter()
        try:
            yield
        finally:
            self.charge(time.perf_counter() - began)

    @contextmanager
    def on_mask(self) -> Iterator[None]:
        """Counts toward the time spent masking, sampling and recording."""
        began = time.perf_counter()
        try:
            yield
        finally:
            self.masking += time.perf_counter() - began

    def _clock(self) -> float:
        return time.perf_counter() - (self._shared.charged - self._own)
