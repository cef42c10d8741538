"""Keeps Python's cycle collector from stalling the window over a long trace.

A full collection visits every candidate of every step, which takes many frames' time and frees
nothing. Frozen objects are passed over, and are still freed when their last reference goes.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

LONG_TRACE_STEPS = 500


def freeze_if_long(steps: int, added: int) -> None:
    """Call as a trace grows by `added` to `steps`."""
    if steps // LONG_TRACE_STEPS > (steps - added) // LONG_TRACE_STEPS:
        gc.freeze()


def collect_frozen() -> None:
    """Collect the cycles that were spared along with a trace. Call when a pause will not show."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()


@contextmanager
def disabled() -> Iterator[None]:
    """For work on another thread, where a collection could also destroy a Qt object."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
