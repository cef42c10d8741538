"""Long work as generators of short steps, so that a window can draw between them.

A thread would not do: each time the window needed Python, it would wait for that thread.
"""

import heapq
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Any, TypeAlias, TypeVar

Result = TypeVar("Result")
Item = TypeVar("Item")
Steps: TypeAlias = Generator[None, None, Result]

_CHUNK = 1000


def finished(steps: Steps[Result]) -> Result:
    """Takes all the steps at once."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result


def chunks(items: Iterable[Item], size: int = _CHUNK) -> Iterator[list[Item]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk


def filtered(items: Iterable[int], wanted: Callable[[int], object]) -> Steps[list[int]]:
    kept: list[int] = []
    for chunk in chunks(items):
        kept += filter(wanted, chunk)
        yield
    return kept


def ordered(
    items: Iterable[int], key: Callable[[int], Any], reverse: bool = False
) -> Steps[list[int]]:
    """A stable merge sort."""
    runs, merged = [], list[int]()
    for chunk in chunks(items):
        runs.append(sorted(chunk, key=key, reverse=reverse))
        yield
    for chunk in chunks(heapq.merge(*runs, key=key, reverse=reverse)):
        merged += chunk
        yield
    return merged
