"""What a sequence can ask of the scheduler.

A sequence is a generator. It yields a `LogitsRequest`, receives one row of logits, and in the end
returns its result. It never calls the model, so the scheduler can put several in one pass. It can
also fork, with `together`, and wait for another thread, with `result_of`.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeAlias, TypeVar

from maskscope.engine.backends.pass_plan import DraftProposer

_Result = TypeVar("_Result")


class LogitsRequest(NamedTuple):
    """Asks for the logits after `tokens`. That is the whole context, so rewinding needs no call.

    If this takes a forward pass, the logits of a proposed draft are computed and cached with it,
    and `meanwhile` is called while the device works. Logits that are needed only `once` are kept
    only for an interactive run.
    """

    tokens: list[int]
    propose_draft: DraftProposer | None = None
    meanwhile: Callable[[], object] | None = None
    once: bool = False


class Fork(NamedTuple):
    branches: "list[Decoding[Any]]"


Decoding: TypeAlias = Generator[LogitsRequest | Fork | Future[Any], Any, _Result]


class Stopped(Exception):
    """Thrown into a sequence whose caller has asked it to stop."""


class SequenceFuture(Future[_Result]):
    """The result of another sequence's work. A stop ends the wait for it at once."""


def known_draft(tokens: Sequence[int]) -> DraftProposer:
    """Proposes tokens that are certain to come next."""
    return lambda most: tokens[:most]


def together(branches: Iterable[Decoding[_Result]]) -> Decoding[list[_Result]]:
    """Runs branches in the same passes, sharing their common prefix, and returns their results.

    They ignore a pause. If one raises, the others are closed, and its error is raised here.
    """
    listed = list(branches)
    results: list[_Result] = (yield Fork(listed)) if listed else []
    return results


def result_of(work: Future[_Result]) -> Decoding[_Result]:
    """Waits for another thread, while the other sequences go on. A stop takes effect afterwards."""
    if not work.done():
        yield work
    return work.result()
