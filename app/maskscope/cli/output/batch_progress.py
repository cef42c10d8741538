"""Shows a batch's progress on stderr."""

import sys
import time
from collections.abc import Callable

from maskscope.batches.batch import BatchProgress
from maskscope.batches.results import BatchResults
from maskscope.domain.events import Event, Notice, Progress

_LOG_SECONDS = 30


class ProgressPrinter:
    """Shows the first run's progress, such as model loading, and then only the batch's.

    A terminal has one bar. A log gets a line for each update, so it is updated less often.
    """

    def __init__(self, show: Callable[[Event], None]) -> None:
        self.results: BatchResults | None = None
        self._show = show
        self._has_rows = False
        self._next_update = 0.0

    def on_event(self, event: Event | BatchProgress) -> None:
        if isinstance(event, BatchProgress):
            self._has_rows = self.results is not None
            self.results = results = event.results
            if self._has_rows:
                self._update(Progress(event.message, len(results) / results.summary.total))
            elif len(results):
                self._show(Notice(f"{event.message} are already finished."))
        elif isinstance(event, Notice) or not self._has_rows:
            self._show(event)

    def _update(self, progress: Progress) -> None:
        now = time.monotonic()
        if sys.stderr.isatty() or now >= self._next_update or progress.fraction == 1:
            self._next_update = now + _LOG_SECONDS
            self._show(progress)
