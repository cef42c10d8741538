"""Keeps Python's garbage collector from stalling the window on a long trace.

A full collection visits every candidate of every step, which takes many frames and frees nothing.
It skips frozen objects, which are still freed when their last reference is dropped.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

LONG_TRACE_STEPS = 500


def freeze_if_long(steps: int, added: int) -> None:
    """Call this when a trace has grown by `added` steps to a total of `steps`."""
    if steps // LONG_TRACE_STEPS > (steps - added) // LONG_TRACE_STEPS:
        gc.freeze()


def collect_frozen() -> None:
    """Unfreezes and collects. Call this when the user will not notice a pause."""
    if gc.get_freeze_count():
        gc.unfreeze()
        gc.collect()


@contextmanager
def disabled() -> Iterator[None]:
    """Disables collection during work on another thread, where it could destroy a Qt object."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
