"""The public API for Maskscope plug-ins.

Create a `ConstraintKind`, an `OutputValidator` or a `TokenFilter`, and register it in the entry
point group `maskscope.plugins`. The entry point's name becomes the plug-in's name.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from maskscope.domain.kinds import Syntax

__all__ = [
    "Allowed",
    "ConstraintKind",
    "OutputValidator",
    "SourceError",
    "TokenFilter",
    "Translation",
]

Allowed = Callable[[bytes], NDArray[np.bool_]]
"""Takes the output so far, and returns one flag per token: true if the token may come next."""


@dataclass(frozen=True, slots=True)
class Translation:
    """The user's constraint, translated into `source` text of the built-in `kind`.

    `lines` gives, for each line of `source`, the line of the user's text that it came from, counted
    from 1. Errors, findings and explanations use it to point into the user's text.
    """

    kind: str
    source: str
    lines: Sequence[int] = ()


class SourceError(Exception):
    """Raised by `translate` for an error in the user's text. `line` counts from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class ConstraintKind:
    """A new constraint syntax, which `translate` converts to a built-in kind.

    It is detected by a file suffix, such as `.form`, or when `looks_like` returns true. Neither
    function may execute the user's text as code.
    """

    title: str
    translate: Callable[[str], Translation]
    suffixes: tuple[str, ...] = ()
    looks_like: Callable[[str], bool] | None = None
    syntax: Syntax = "plain"


@dataclass(frozen=True, slots=True)
class OutputValidator:
    """An extra check of a complete output. `objections` returns one sentence per problem."""

    description: str
    objections: Callable[[str], Iterable[str]]


@dataclass(frozen=True, slots=True)
class TokenFilter:
    """Blocks tokens in addition to those that the grammar blocks.

    `prepare` is called once per run with the bytes of every token, and should do the slow work. The
    function that it returns is called at every step. That function must keep no state between
    calls, because runs can rewind. It must also decide on each token independently, because an
    explanation prepares the filter with a single token.
    """

    description: str
    prepare: Callable[[Sequence[bytes]], Allowed]
