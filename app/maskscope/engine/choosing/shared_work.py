"""Work that several sequences need, and that only one of them does."""

from collections.abc import Callable
from typing import Generic, TypeVar

from maskscope.engine.requests import Decoding, SequenceFuture, result_of, together

_Result = TypeVar("_Result")


class SharedWork(Generic[_Result]):
    """If the sequence that does the work is stopped or fails, the next one starts it again."""

    def __init__(self) -> None:
        self._attempt: SequenceFuture[list[_Result]] | None = None

    def result(self, work: Callable[[], Decoding[_Result]]) -> Decoding[_Result]:
        while self._attempt:
            if done := (yield from result_of(self._attempt)):
                return done[0]
        self._attempt = attempt = SequenceFuture[list[_Result]]()
        results: list[_Result] = []
        try:
            results = yield from together([work()])  # so that a pause holds up no other run
        finally:
            self._attempt = attempt if results else None
            attempt.set_result(results)
        return results[0]
