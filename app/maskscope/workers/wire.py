"""The messages between a process and its worker.

They are pickled: both ends are ours, and the pipes are private to them.
"""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import IO

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Event


class Signal(Enum):
    STOP = auto()
    PAUSE = auto()
    STEP = auto()
    RESUME = auto()


@dataclass(frozen=True, slots=True)
class Begun:
    """The worker has taken the call from its queue."""


@dataclass(frozen=True, slots=True)
class Deadline:
    """Kill the worker, and fail the call with `error`, unless `DeadlineMet` comes in time."""

    seconds: float
    error: MaskscopeError


@dataclass(frozen=True, slots=True)
class DeadlineMet:
    pass


@dataclass(frozen=True, slots=True)
class Emitted:
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Answered:
    answer: object


@dataclass(frozen=True, slots=True)
class Raised:
    error: MaskscopeError


def send(pipe: IO[bytes], call_id: int, message: object) -> None:
    pipe.write(pickle.dumps((call_id, message)))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[tuple[int, object]]:
    """Yields each message with its call's id, until the pipe closes."""
    while True:
        try:
            yield pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
