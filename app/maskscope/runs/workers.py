"""The two kinds of worker process."""

from maskscope.workers.client import Worker

# A check of text that has since been edited is not worth more of a wait than a new worker is.
_STALE_CALL_SECONDS = 6.0


def grammar_worker() -> Worker:
    return Worker("maskscope.grammar_worker", "grammar worker", _STALE_CALL_SECONDS)


def model_worker() -> Worker:
    return Worker("maskscope.engine.worker", "model worker")
