"""What a package uses to extend Maskscope.

Make a `ConstraintKind`, an `OutputValidator` or a `TokenFilter`, and name it in the entry point
group `maskscope.plugins`. The entry point's name is the plug-in's name.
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
"""From the output so far to a flag for each piece: true where it may come next."""


@dataclass(frozen=True, slots=True)
class Translation:
    """The same constraint as `source` of the built-in `kind`.

    `lines` holds, for each line of `source`, the line of the user's text that it came from,
    counted from 1. With it, errors, findings and explanations point into the user's text.
    """

    kind: str
    source: str
    lines: Sequence[int] = ()


class SourceError(Exception):
    """A mistake in the user's text, for `translate` to raise. `line` counts from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class ConstraintKind:
    """A way to write a constraint. Neither function may run the user's text as code.

    It is detected by a file's suffix, such as `.form`, or when `looks_like` claims the text.
    """

    title: str
    translate: Callable[[str], Translation]
    suffixes: tuple[str, ...] = ()
    looks_like: Callable[[str], bool] | None = None
    syntax: Syntax = "plain"


@dataclass(frozen=True, slots=True)
class OutputValidator:
    """`objections` gives a sentence for each thing that is wrong with a whole output."""

    description: str
    objections: Callable[[str], Iterable[str]]


@dataclass(frozen=True, slots=True)
class TokenFilter:
    """Narrows the mask.

    `prepare` gets the bytes that each token writes, once for a run, and does the slow work. What
    it returns is called at every step. It must keep no state between calls, since runs rewind, and
    must judge each piece on its own, since an explanation prepares it with only one.
    """

    description: str
    prepare: Callable[[Sequence[bytes]], Allowed]
