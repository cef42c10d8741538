"""A run's timings."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


class RunMeter:
    def __init__(self) -> None:
        self.first_token: float | None = None
        self.masking = 0.0
        self._began = time.perf_counter()

    @property
    def elapsed(self) -> float:
        return time.perf_counter() - self._began

    def note_token(self) -> None:
        if self.first_token is None:
            self.first_token = self.elapsed

    @contextmanager
    def stopped(self) -> Iterator[None]:
        began = time.perf_counter()
        try:
            yield
        finally:
            self._began += time.perf_counter() - began

    @contextmanager
    def on_mask(self) -> Iterator[None]:
        """Counts toward the time spent masking, sampling and recording."""
        began = time.perf_counter()
        try:
            yield
        finally:
            self.masking += time.perf_counter() - began
