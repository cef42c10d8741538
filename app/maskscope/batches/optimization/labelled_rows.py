"""Splits examples into the rows that choose the settings, and those that score the result."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

from maskscope.answers.confidence import field_of
from maskscope.answers.words import WORD, squeezed
from maskscope.batches.evaluation.expectations import Expectation, expected_in
from maskscope.batches.evaluation.matching import paired_values
from maskscope.domain.errors import InputError
from maskscope.domain.examples import Example
from maskscope.domain.kinds import writes_json
from maskscope.domain.limits import LEAST_EXAMPLES
from maskscope.domain.messages import msg
from maskscope.domain.request import Task
from maskscope.domain.steps import NULL
from maskscope.domain.templates import filled, fold, placeholders
from maskscope.runs.fields import json_values

ENOUGH_EXAMPLES = 30
_SCORING_SHARE = 0.4
_MOST_ROWS = 100  # of each kind. Further examples are only learned from
_PROSE_WORDS = 8
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class LabelledRow:
    """An example with a value for each of the prompt's placeholders, or else the whole prompt."""

    inputs: dict[str, str]
    expected: str
    is_json: bool

    @cached_property
    def text(self) -> str:
        return "\n".join(self.inputs.values())

    @cached_property
    def expectation(self) -> Expectation:
        return expected_in({"expected": self.expected}) or Expectation("")

    @cached_property
    def values(self) -> dict[str, str]:
        """Each expected value as it would be written, by its pointer."""
        is_container = self.is_json and self.expected.startswith(("{", "["))
        return (json_values(self.expected) if is_container else None) or {"": self.expected}

    def asked(self, task: Task) -> Task:
        return filled(task, self.inputs) if placeholders(task) else task.replace(prompt=self.text)


class RowSplit:
    """The same examples always split the same way. An input that is repeated counts once."""

    def __init__(self, task: Task, examples: Sequence[Example]) -> None:
        by_input = {squeezed(row.text): row for row in _usable(task, examples) if row.text.strip()}
        self.rows = [by_input[key] for key in sorted(by_input, key=_shuffled)]
        if len(self.rows) < LEAST_EXAMPLES:
            message = msg(
                "Too few examples to optimize: it takes {least} with different inputs, and "
                "there are {count}.",
                least=LEAST_EXAMPLES,
                count=len(self.rows),
            )
            hint = msg("Add more. With {count} or more, it works well.", count=ENOUGH_EXAMPLES)
            raise InputError(message, hint)
        held = min(round(len(self.rows) * _SCORING_SHARE), _MOST_ROWS)
        self.scoring, self.tuning = self.rows[:held], self.rows[held : held + _MOST_ROWS]

    @cached_property
    def prose_fields(self) -> frozenset[str]:
        """The fields whose values are so long that they are seldom right word for word."""
        lengths = defaultdict[str, list[int]](list)
        for row in self.tuning:
            for pair in paired_values(row.expectation, ""):
                if isinstance(pair.expected, str):
                    lengths[pair.field].append(len(WORD.findall(pair.expected)))
        return frozenset(name for name, own in lengths.items() if median(own) >= _PROSE_WORDS)

    def notes(self, label_pointers: Sequence[str] = ()) -> Iterator[str]:
        """Says where the examples are too few, and what the score cannot measure."""
        if len(self.rows) < ENOUGH_EXAMPLES:
            yield msg(
                "{count} examples are too few to tell most settings apart, and the score is "
                "rough. Add more, to have at least {enough}.",
                count=len(self.rows),
                enough=ENOUGH_EXAMPLES,
            )
        counts = Counter(
            (field_of(at), row.values.get(at, NULL)) for row in self.rows for at in label_pointers
        )
        if rare := [f"`{text}`" for (_, text), n in counts.items() if n == 1 and text != NULL]:
            yield msg(
                "Labels with only one example: {count:,}, such as {names}. Add more of each.",
                count=len(rare),
                names=rare[:_NAMES_SHOWN],
            )
        for name in sorted(self.prose_fields):
            yield msg(
                "The values of `{name}` are long, so the settings were chosen by the words that "
                "they get right. The score counts only exact matches.",
                name=name,
            )


def _usable(task: Task, examples: Sequence[Example]) -> Iterator[LabelledRow]:
    names = placeholders(task) or ["prompt"]
    for example in examples:
        given = {fold(name): text for name, text in example.inputs.items()}
        if len(names) == len(given) == 1:
            given = dict(zip(map(fold, names), given.values(), strict=True))
        if all(fold(name) in given for name in names):
            inputs = {name: given[fold(name)] for name in names}
            yield LabelledRow(inputs, example.expected, writes_json(task.constraint.kind))


def _shuffled(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()
