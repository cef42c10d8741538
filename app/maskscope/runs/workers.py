"""The two kinds of worker process."""

from maskscope.domain.messages import msg
from maskscope.workers.client import Worker

# Restarting the worker is quicker than waiting longer than this for a check that was cancelled.
_STALE_CALL_SECONDS = 6.0


def grammar_worker() -> Worker:
    return Worker("maskscope.grammar_worker", msg("grammar worker"), _STALE_CALL_SECONDS)


def model_worker() -> Worker:
    return Worker("maskscope.engine.worker", msg("model worker"))
