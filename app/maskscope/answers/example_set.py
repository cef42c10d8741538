"""A task's examples as a run uses them: checked, laid out, ordered and split into folds."""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from maskscope.answers.expected import ExpectedValues
from maskscope.answers.json_text import JsonWriter, leaves, parse_json
from maskscope.answers.outline import for_any_input, outline_of, unwrapped
from maskscope.answers.words import squeezed
from maskscope.constraints.json_schema.constraint import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_json, to_pointer
from maskscope.constraints.registry import read_constraint
from maskscope.domain.examples import Example
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.domain.steps import NULL
from maskscope.domain.templates import fold, template_of

if TYPE_CHECKING:
    from maskscope.answers.fitting.text_index import TextIndex

FIXED_SHOTS = 16
NEAREST_SHOTS = 6
# Unless their number is set, the examples in a prompt take about 1,500 tokens at most.
_SHOT_BYTES = 6000
_MANY_EXAMPLES = 200


@dataclass(frozen=True, eq=False)
class CheckedExample:
    """`answer` is the output in the task's layout. `values` has each leaf's text, by pointer."""

    inputs: dict[str, str]
    answer: str
    values: dict[str, str]

    @cached_property
    def text(self) -> str:
        return "\n".join(self.inputs.values())

    @cached_property
    def key(self) -> str:
        return input_key(self.inputs.values())

    @property
    def size(self) -> int:
        return len((self.text + self.answer).encode(errors="replace"))

    def value(self, pointer: str) -> str:
        return self.values.get(pointer, NULL)


def input_key(texts: Iterable[str]) -> str:
    """Equal for two inputs that differ only in case or spacing."""
    return "\n".join(map(squeezed, texts)).strip()


def examples_of(task: Task) -> "ExampleSet":
    names = tuple(template_of(task).names) if task.examples else ()
    return _example_set(for_any_input(task.constraint), task.examples, names)


class ExampleSet:
    """The `examples` that fit the constraint and the placeholders. `problems` names the others."""

    def __init__(
        self, spec: ConstraintSpec, examples: tuple[Example, ...], names: tuple[str, ...]
    ) -> None:
        self._spec, self._names = spec, names
        self._constraint = read_constraint(spec)
        inner = unwrapped(self._constraint)
        self._expected = ExpectedValues(inner) if isinstance(inner, SchemaConstraint) else None
        self.examples: list[CheckedExample] = []
        self.problems: list[str] = []
        for number, example in enumerate(examples, 1):
            checked = self._checked(example)
            if isinstance(checked, CheckedExample):
                self.examples.append(checked)
            else:
                problem = msg("Example {number} is not used. {why}", number=number, why=checked)
                self.problems.append(problem)

    @cached_property
    def labelled(self) -> list[CheckedExample]:
        """The examples that have an input. The others show only what an output looks like."""
        return [each for each in self.examples if each.key]

    @cached_property
    def ordered(self) -> list[CheckedExample]:
        """Takes turns among the labels, so that any first few show as many as they can."""
        seen, turns = Counter[tuple[str, ...]](), {}
        for example in self.shuffled(self.examples):
            turns[example] = seen[label := self._label(example)]
            seen[label] += 1
        return sorted(turns, key=turns.__getitem__)

    @cached_property
    def index(self) -> "TextIndex":
        from maskscope.answers.fitting.text_index import TextIndex  # numpy is slow to import

        return TextIndex([each.text for each in self.labelled])

    @staticmethod
    def shuffled(examples: Iterable[CheckedExample]) -> list[CheckedExample]:
        """An order that is the same on every run, and does not follow the file's."""
        return sorted(examples, key=lambda each: zlib.crc32(each.key.encode(errors="replace")))

    def fold_of(self, inputs: Mapping[str, str]) -> int | None:
        """The fold of the examples that have this input, or None if none has."""
        return self.folds.get(input_key(inputs.values()))

    @cached_property
    def folds(self) -> dict[str, int]:
        """The fold of each input's key. Every label is spread evenly over the folds."""
        count = 10 if len(self.labelled) <= _MANY_EXAMPLES else 5
        keys = dict.fromkeys(e.key for e in sorted(self.shuffled(self.labelled), key=self._label))
        return {key: index % count for index, key in enumerate(keys)}

    def fixed(self, shots: int | None) -> list[CheckedExample]:
        return _first(self.ordered, shots, FIXED_SHOTS)

    def shown(self, task: Task) -> list[CheckedExample]:
        """The examples for a task's prompt. None of them has the task's own input."""
        inputs = template_of(task).inputs
        own = input_key(inputs.values())
        if not (task.nearest and own and self.labelled):
            return [each for each in self.fixed(task.shots) if not own or each.key != own]
        ranked = (self.labelled[at] for at in self.index.nearest("\n".join(inputs.values())))
        return _first([e for e in ranked if e.key != own], task.shots, NEAREST_SHOTS)[::-1]

    def _label(self, example: CheckedExample) -> tuple[str, ...]:
        return tuple(
            example.value(pointer) if is_listed else str(example.value(pointer) == NULL)
            for pointer, is_listed in self._label_fields
        )

    @cached_property
    def _label_fields(self) -> list[tuple[str, bool]]:
        fields = outline_of(self._spec).walk(items=False)
        return [(each.pointer, bool(each.options)) for each in fields if not each.members]

    def _checked(self, example: Example) -> CheckedExample | str:
        inputs = self._inputs(example)
        if inputs is None:
            return msg("It lacks a value for a placeholder of the prompt.")
        answer, values = example.expected, {"": example.expected}
        texts = tuple(inputs.values())
        if self._expected:
            try:
                value: Any = self._expected.conformed(parse_json(answer), texts)
            except ValueError:
                return msg("Its expected output is not JSON.")
            answer = JsonWriter(self._spec.layout).write(value)
            values = {to_pointer(path): to_json(leaf) for path, leaf in leaves(value)}
        constraint = self._constraint.with_input(texts) if texts else self._constraint
        if violations := constraint.validate(answer):
            return violations[0].message
        return CheckedExample(inputs, answer, values)

    def _inputs(self, example: Example) -> dict[str, str] | None:
        """A lone input fills a lone placeholder, whatever their names."""
        if len(self._names) == 1 and len(example.inputs) <= 1:
            return dict(zip(self._names, example.inputs.values(), strict=False))
        given = {fold(name): text for name, text in example.inputs.items()}
        if any(fold(name) not in given for name in self._names):
            return None
        return {name: given[fold(name)] for name in self._names}


_example_set = lru_cache(maxsize=8)(ExampleSet)


def _first(
    examples: Sequence[CheckedExample], count: int | None, usual: int
) -> list[CheckedExample]:
    if count is not None:
        return list(examples[:count])
    taken, room = list[CheckedExample](), _SHOT_BYTES
    for example in examples:
        if len(taken) == usual:
            break
        if example.size <= room:
            taken.append(example)
            room -= example.size
    return taken
