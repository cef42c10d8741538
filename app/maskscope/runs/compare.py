"""Compares two generations."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from maskscope.domain.steps import Token, output_text
from maskscope.domain.trace import Branch, Trace
from maskscope.runs.fields import json_values


@dataclass(frozen=True, slots=True)
class ComparedRun:
    title: str
    branch: Branch
    steps: tuple[Token, ...]

    @classmethod
    def of(cls, trace: Trace, branch: int, title: str = "") -> "ComparedRun":
        chosen = trace.branches[branch]
        return cls(title or chosen.label, chosen, tuple(trace.tokens(chosen)))

    @property
    def text(self) -> str:
        return output_text(self.steps)

    def step_at(self, character: int) -> int:
        """The index of the step that wrote a character, or the step count if past the end."""
        ends = list(accumulate(0 if step.in_thought else len(step.output) for step in self.steps))
        return bisect_right(ends, len(self.text[:character].encode()))


@dataclass(frozen=True, slots=True)
class FieldChange:
    """A field's value as JSON on each side, or None where that side lacks it."""

    pointer: str
    left: str | None
    right: str | None


@dataclass(frozen=True, slots=True)
class Comparison:
    """The differences between two runs. `changes` is None unless both outputs contain JSON.

    `divergence` is the offset of the first differing character, or None for equal texts. It counts
    characters because two models may tokenize the same text differently.
    """

    left: ComparedRun
    right: ComparedRun
    divergence: int | None
    changes: tuple[FieldChange, ...] | None


def compare(left: ComparedRun, right: ComparedRun) -> Comparison:
    texts = left.text, right.text
    return Comparison(left, right, _divergence(*texts), _changes(*texts))


def own_lines(text: str, other: str, divergence: int) -> list[tuple[int, int]]:
    """The ranges of the lines of `text` that are not in `other`, from the divergence onwards."""
    shared = {line.strip() for line in other.split("\n")}
    lines = (line for line in re.finditer(r"\S.*", text) if line.end() > divergence)
    own = (line for line in lines if line[0].strip() not in shared)
    return [(max(line.start(), divergence), line.end()) for line in own]


def _divergence(left: str, right: str) -> int | None:
    if left == right:
        return None
    pairs = enumerate(zip(left, right, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(left), len(right)))


def _changes(left_text: str, right_text: str) -> tuple[FieldChange, ...] | None:
    left, right = json_values(left_text), json_values(right_text)
    if left is None or right is None:
        return None
    changes = (
        FieldChange(pointer, left.get(pointer), right.get(pointer)) for pointer in left | right
    )
    return tuple(change for change in changes if change.left != change.right)
