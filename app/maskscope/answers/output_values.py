"""Lists the values of an output, and checks each against the input."""

from collections.abc import Iterator

from maskscope.answers.confidence import field_of
from maskscope.answers.in_input import InputText
from maskscope.answers.outline import OutputField, outline_of, unwrapped
from maskscope.answers.purpose import TaskPurpose
from maskscope.constraints.base import Constraint
from maskscope.constraints.json_schema.regions import regions_of
from maskscope.domain.outcome import OutputValue
from maskscope.domain.request import Task
from maskscope.domain.templates import template_of


def output_values(task: Task, constraint: Constraint, text: str) -> tuple[OutputValue, ...]:
    """Each complete scalar, empty list and empty object in the JSON of an output."""
    return tuple(_values(task, unwrapped(constraint), text))


def input_of(task: Task) -> str:
    """The cells that fill the placeholders, or else all that the model was told."""
    template = template_of(task)
    if template.inputs and not template.is_whole_prompt:
        return "\n".join(template.inputs.values())
    return "\n".join([task.system, *(turn.content for turn in task.turns), task.prompt])


def _values(task: Task, constraint: Constraint, text: str) -> Iterator[OutputValue]:
    data, purpose, source = (
        text.encode(errors="replace"),
        TaskPurpose(task),
        InputText(input_of(task)),
    )
    fields = {field_of(each.pointer): each for each in outline_of(task.constraint).walk()}
    for region in regions_of(constraint, data):
        for piece in region.spans(data):
            written = data[piece.start : piece.end].decode(errors="replace")
            is_filled = piece.kind in ("object", "array") and written[1:-1].strip()
            if piece.kind == "key" or is_filled or not piece.closed:
                continue
            path = piece.path[len(region.prefix) :]
            shapes = region.schema.shapes_at(path) if region.schema else []
            is_free = piece.kind in ("string", "number") and (
                not shapes or any(getattr(shape, "values", ()) is None for shape in shapes)
            )
            field = fields.get(field_of(piece.pointer)) or OutputField(piece.path)
            yield OutputValue(
                piece.pointer,
                written,
                piece.start,
                piece.end,
                is_free,
                copied=purpose.is_copied(field) if is_free else None,
                in_input=not is_free or purpose.invents or source.holds(written),
            )
