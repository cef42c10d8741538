"""Makes new examples by swapping the values that examples quote from their inputs."""

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from maskscope.answers.confidence import field_of
from maskscope.answers.example_set import CheckedExample
from maskscope.answers.json_text import parse_json
from maskscope.answers.outline import OutputField
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.domain.examples import Example
from maskscope.domain.steps import NULL

_SWAPPED_SHARE = 0.6


class ValueSwapper:
    """Replaces a value, in the input and in the answer, with another example's for that field.

    That teaches the model to find a value by its context. It is done only if all of the answer is
    quoted, since a label or a summary might depend on the value that is replaced.
    """

    def __init__(self, examples: Sequence[CheckedExample], outline: OutputField) -> None:
        free = (each for each in outline.walk() if each.text)
        self._free = {field_of(each.pointer) for each in free}
        self._values = defaultdict[str, list[str]](list)
        for example in examples:
            for text, field in self._quoted(example).items():
                if text not in self._values[field]:
                    self._values[field].append(text)

    def swapped(self, example: CheckedExample, random: Random) -> Example | None:
        """None if no value was swapped."""
        new = {
            text: random.choice(self._values[field])
            for text, field in self._quoted(example).items()
            if random.random() < _SWAPPED_SHARE
        }
        if not new:
            return None
        pattern = re.compile("|".join(map(_as_words, new)))
        inputs = {
            name: pattern.sub(lambda found: new[found[0]], text)
            for name, text in example.inputs.items()
        }
        return Example(inputs=inputs, expected=to_json(_replaced(parse_json(example.answer), new)))

    def _quoted(self, example: CheckedExample) -> dict[str, str]:
        """The field of each value. Empty unless each has its own, single place in the input."""
        found, taken = dict[str, str](), set[int]()
        for pointer, value in example.values.items():
            if value in (NULL, "[]"):
                continue
            if field_of(pointer) not in self._free or not (text := json.loads(value)):
                return {}
            places = [range(*each.span()) for each in re.finditer(_as_words(text), example.text)]
            if len(places) != 1 or taken.intersection(places[0]):
                return {}
            taken.update(places[0])
            found[text] = field_of(pointer)
        return found


def _as_words(text: str) -> str:
    """A pattern for the text where it is not part of a longer word. Chinese has no such limits."""
    return rf"(?<![A-Za-z0-9]){re.escape(text)}(?![A-Za-z0-9])"


def _replaced(value: Any, new: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(each, new) for key, each in value.items()}
    if isinstance(value, list):
        return [_replaced(each, new) for each in value]
    return new.get(value, value)
