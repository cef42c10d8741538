"""Turns the rows of a table into a task's examples, and reports those that do not fit."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from maskscope.answers.example_set import ExampleSet, examples_of
from maskscope.answers.expected import EXPECTED, ExpectedValues, is_expected
from maskscope.answers.json_text import JsonWriter
from maskscope.answers.outline import for_any_input, outline_of, unwrapped
from maskscope.answers.purpose import TaskPurpose, share_of_spans
from maskscope.answers.words import squeezed
from maskscope.constraints.base import Constraint
from maskscope.constraints.explain import explain_text
from maskscope.constraints.json_schema.constraint import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.registry import read_constraint
from maskscope.domain.calls import ExampleTable
from maskscope.domain.errors import InputError
from maskscope.domain.examples import Example
from maskscope.domain.limits import LEAST_EXAMPLES
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Violation
from maskscope.domain.request import Task
from maskscope.domain.templates import fold, template_of

_ROWS_NAMED = 5
_USUAL_INPUTS = ("prompt", "text", "input")


def read_examples(
    task: Task, rows: Sequence[Mapping[str, str]], place: str, accepts: Callable[[str], bool]
) -> ExampleTable:
    """Raises if a row breaks the constraint. `accepts` says whether the mask allows a text.

    A row is only skipped if it has no answer, or if its input lacks a value that must be quoted.
    """
    columns = list(dict.fromkeys(column for row in rows for column in row))
    reader = _RowReader(task, _input_columns(task, columns, place), accepts)
    examples, broken, skipped = [], list[str](), list[str]()
    for number, row in enumerate(rows, 1):
        example, why, is_fatal = reader.read(row)
        if why:
            problem = msg("Row {number} of {place}: {why}", number=number, place=place, why=why)
            (broken if is_fatal else skipped).append(problem)
        else:
            examples.append(example)
    if broken or not examples:
        hint = msg("Correct these rows, or change the constraint.")
        raise InputError(sentences(*_first_few(broken or skipped)), hint)
    notes = [msg("Skipped an example. {problem}", problem=each) for each in _first_few(skipped)]
    task = task.replace(examples=tuple(examples))
    return ExampleTable(task.examples, (*notes, *_advice(task, examples_of(task))))


def _first_few(problems: list[str]) -> list[str]:
    more = len(problems) - _ROWS_NAMED
    return problems[:_ROWS_NAMED] + [msg("More such rows: {count:,}.", count=more)] * (more > 0)


def _input_columns(task: Task, columns: list[str], place: str) -> list[str]:
    """The columns that fill the placeholders, or the one that stands for the whole prompt."""
    hint = msg("The columns are {names}.", names=[f"`{column}`" for column in columns])
    if not any(map(is_expected, columns)):
        raise InputError(msg("{place} has no column `expected`.", place=place), hint)
    others = {fold(column): column for column in columns if not is_expected(column)}
    template = template_of(task)
    if template.is_whole_prompt:
        usual = [others[name] for name in _USUAL_INPUTS if name in others]
        if len(others) > 1 and not usual:
            message = msg("The prompt uses no column of {place}.", place=place)
            raise InputError(message, sentences(msg("Add a placeholder to it."), hint))
        return (usual or list(others.values()))[:1]
    for name in template.names:
        if fold(name) not in others:
            message = msg(
                "The prompt uses {name}, but {path} has no such column.",
                name="`{{" + name + "}}`",
                path=place,
            )
            raise InputError(message, hint)
    return [others[fold(name)] for name in template.names]


class _RowReader:
    def __init__(self, task: Task, columns: list[str], accepts: Callable[[str], bool]) -> None:
        self._columns, self._accepts = columns, accepts
        self._constraint: Constraint = read_constraint(for_any_input(task.constraint))
        inner = unwrapped(self._constraint)
        self._values = ExpectedValues(inner) if isinstance(inner, SchemaConstraint) else None
        self._writer = JsonWriter(task.constraint.layout)
        self._options = outline_of(task.constraint).options

    def read(self, row: Mapping[str, str]) -> tuple[Example, str, bool]:
        """The example, why it cannot be used if it cannot, and whether that is an error."""
        inputs = {column: row.get(column, "") for column in self._columns}
        cells = {column: cell for column, cell in row.items() if is_expected(column)}
        texts = tuple(inputs.values())
        stored = answer = next((c for name, c in cells.items() if fold(name) == EXPECTED), "")
        if self._values:
            value = self._values.from_cells(cells, texts)
            stored, answer = to_json(value), self._writer.write(value)
        elif answer not in self._options:
            alike = (each for each in self._options if squeezed(each) == squeezed(answer))
            stored = answer = next(alike, answer)
        example, violations = (
            Example(inputs=inputs, expected=stored),
            self._constraint.validate(answer),
        )
        if not any(cells.values()) and (violations or not self._values):
            return example, msg("It has no expected output."), False
        if violations:
            return example, _worded(violations[0]), True
        if self._values and not self._accepts(answer):
            blocked = explain_text(self._constraint, answer)
            return example, blocked.message if blocked else "", True
        unquoted = self._constraint.with_input(texts).validate(answer) if texts else ()
        return example, _worded(unquoted[0]) if unquoted else "", False


def _worded(violation: Violation) -> str:
    if not violation.pointer:
        return violation.message
    return msg("At `{pointer}`: {text}", pointer=violation.pointer, text=violation.message)


def _advice(task: Task, examples: ExampleSet) -> Iterator[str]:
    if 0 < len(examples.labelled) < LEAST_EXAMPLES:
        yield msg(
            "Confidence is not calibrated, because that takes at least {least} examples.",
            least=LEAST_EXAMPLES,
        )
    names = [
        f"`{field.pointer}`"
        for field in TaskPurpose(task).span_fields()
        if field.text and not field.text.quoted and share_of_spans(examples, field)
    ]
    if names and task.choose == "whole" and task.spans == "auto":
        yield msg(
            "The examples copy {names:and} from their input, so the traced engine chooses among "
            'spans of the input there. To make that a rule, add `"x-quote": true`.',
            names=names,
        )
