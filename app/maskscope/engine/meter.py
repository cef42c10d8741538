"""Measures a run's time, excluding pauses, and counts its forward passes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class RunMeter:
    def __init__(self) -> None:
        self.first_token: float | None = None
        self.masking = 0.0
        self.passes = 0
        self._began = time.perf_counter()
        self._paused_at: float | None = None

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._began

    def note_token(self) -> None:
        if self.first_token is None:
            self.first_token = self.elapsed

    def set_paused(self, paused: bool) -> None:
        if paused and self._paused_at is None:
            self._paused_at = time.perf_counter()
        elif not paused and self._paused_at is not None:
            self._began += time.perf_counter() - self._paused_at
            self._paused_at = None

    @contextmanager
    def on_mask(self) -> Iterator[None]:
        """Counts toward the time spent masking, sampling and recording."""
        began = time.perf_counter()
        try:
            yield
        finally:
            self.masking += time.perf_counter() - began
