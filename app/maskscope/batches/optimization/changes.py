"""The changes to a task that are worth trying, given the mistakes that it makes."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from maskscope.answers.confidence import field_of
from maskscope.answers.words import folded
from maskscope.authoring.field_edits import set_quoted
from maskscope.authoring.fields import FieldType, SchemaField
from maskscope.authoring.schema_text import SchemaText
from maskscope.batches.evaluation.matching import ValuePair
from maskscope.batches.evaluation.statistics import total
from maskscope.batches.optimization.row_runner import HeldOutRun
from maskscope.batches.rows import field_name
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Finish
from maskscope.domain.request import NEW_TASK_SETTINGS, Task
from maskscope.domain.source import apply_edits
from maskscope.domain.steps import Among

LEAST_FIXED = 4  # with fewer rows to fix, no change can be told from noise
_POOR_SCORE = 0.6
_FEW_FOR_NEAREST = 20


@dataclass(frozen=True, slots=True)
class Change:
    title: str
    task: Task


def first_change(task: Task, has_prefix: bool) -> Change:
    """Gives a task that has its examples the settings of a new one, and makes it greedy."""
    better = task.replace(**NEW_TASK_SETTINGS).with_sampling(temperature=0.0)
    if task.constraint.layout == "indented" and task.constraint.kind != "xsd" and not has_prefix:
        better = better.with_constraint(layout="line")
    count = len(task.examples)
    if better == task:
        return Change(msg("Learn from {count:,} examples", count=count), task)
    title = msg("Learn from {count:,} examples, with the settings of a new task", count=count)
    return Change(title, better)


def pointers_chosen(runs: Iterable[HeldOutRun], among: Among) -> list[str]:
    choices = (choice for run in runs for choice in run.scores.choices)
    return list(dict.fromkeys(each.pointer for each in choices if each.among == among))


class Mistakes:
    """How a task did on the tuning rows. `pairs` has the values of each of its `runs`."""

    def __init__(
        self, task: Task, runs: Sequence[HeldOutRun], pairs: Sequence[Sequence[ValuePair]]
    ) -> None:
        self._task, self._runs, self._pairs = task, runs, pairs
        self._spans, self._options = (
            pointers_chosen(runs, "spans"),
            pointers_chosen(runs, "options"),
        )
        self._strings = defaultdict[str, list[tuple[str, str]]](list)
        for run in runs:
            for pointer, value in run.row.values.items() if run.row.is_json else ():
                if value.startswith('"'):
                    self._strings[field_of(pointer)].append((json.loads(value), run.row.text))

    def changes(self, is_traced: bool) -> Iterator[Change]:
        """The most promising come first. A change that could not fix enough rows is left out."""
        task, whole = self._task, self._spans + self._options
        yield from self._token_limit()
        if task.shots == 0:
            yield Change(msg("Show a fixed set of examples"), task.replace(shots=None))
        if is_traced:
            yield from self._quoted_items()
            yield from self._span_choices()
        if self._can_fix(self._spans) and len(task.examples) >= _FEW_FOR_NEAREST:
            title = msg("Show the examples nearest to each input")
            yield Change(title, task.replace(nearest=True, shots=None))
        if whole and total(p.counts for row in self._pairs for p in row).f1 < _POOR_SCORE:
            by_token = task.replace(choose="tokens", shots=task.shots or None)
            yield Change(msg("Write values token by token"), by_token)
        if self._can_fix(whole):
            yield Change(msg("Leave out the description"), task.replace(describe=False))
            if task.describe:
                in_full = task.replace(describe_as="schema", describe_at="end")
                yield Change(msg("Describe the whole constraint after the input"), in_full)

    def _can_fix(self, left_out: Iterable[str]) -> bool:
        """Whether enough rows have a mistake in a field other than these."""
        names = set(map(field_name, left_out))
        wrong = ([p for p in row if not p.is_right and p.field not in names] for row in self._pairs)
        return sum(map(bool, wrong)) >= LEAST_FIXED

    def _token_limit(self) -> Iterator[Change]:
        finishes = {run.outcome.finish for run in self._runs if run.outcome}
        longest = max(len(run.row.expected.encode(errors="replace")) for run in self._runs)
        is_cut = finishes & {Finish.CLOSED, Finish.LENGTH}
        if is_cut and longest > self._task.max_tokens:  # a token has at least one byte
            title = msg("Raise the token limit to {count:,}", count=longest)
            yield Change(title, self._task.replace(max_tokens=longest))

    def _invented(self) -> Counter[str]:
        """How many rows have a string that is not in their input, by field."""
        found = Counter[str]()
        for run in self._runs:
            strings = (each for each in run.scores.written if each.text.startswith('"'))
            absent = (s for s in strings if folded(s.text[1:-1]) not in folded(run.row.text))
            found.update({field_of(each.pointer) for each in absent})
        return found

    def _span_choices(self) -> Iterator[Change]:
        """Examples settle which fields are spans, unless only some of a field's values are."""
        task, invented = self._task, self._invented()
        for pointer, values in self._strings.items():
            name = field_name(pointer)
            outside = sum(folded(value) not in folded(text) for value, text in values)
            if pointer in self._spans and outside >= LEAST_FIXED:
                others = tuple(each for each in self._spans if each != pointer)
                title = msg("Let the model write `{name}` freely", name=name)
                yield Change(title, task.replace(spans=others, shots=task.shots or None))
            elif (
                "*" not in pointer
                and invented[pointer] >= LEAST_FIXED
                and 2 * outside < len(values)
            ):
                title = msg("Choose `{name}` among spans of the input", name=name)
                yield Change(title, task.replace(spans=(*self._spans, pointer)))

    def _quoted_items(self) -> Iterator[Change]:
        """Strings in a list are not chosen whole, so only `x-quote` keeps them to the input."""
        spec, invented = self._task.constraint, self._invented()
        with suppress(InputError):  # the schema is written in a way that cannot be edited
            schema = SchemaText(spec.source) if spec.kind == "json_schema" else None
            found = schema.fields if schema else None
            root = "/*" if found and "items" in found.owner else ""
            for pointer, field in _text_fields(found.fields if found else (), root):
                values = self._strings.get(pointer, [])
                is_copied = values and all(value and value in text for value, text in values)
                if schema and "*" in pointer and is_copied and invented[pointer] >= LEAST_FIXED:
                    edits = schema.changed(partial(set_quoted, field=field, quoted=True))
                    quoted = self._task.with_constraint(source=apply_edits(spec.source, edits))
                    name = field_name(pointer.removesuffix("/*"))
                    yield Change(msg("Quote `{name}` from the input", name=name), quoted)


def _text_fields(fields: Iterable[SchemaField], owner: str) -> Iterator[tuple[str, SchemaField]]:
    for field in fields:
        spec = field.spec
        pointer = f"{owner}/{spec.name}" + "/*" * spec.is_list
        if spec.type is FieldType.TEXT and not (spec.quoted or field.shared):
            yield pointer, field
        yield from _text_fields(field.children, pointer)
