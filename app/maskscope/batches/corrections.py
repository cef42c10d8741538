"""Applies a person's corrections to a copy of a row. The stored row never changes."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from maskscope.batches.rows import BatchRow, ExactNumber, one_line
from maskscope.domain.errors import InputError
from maskscope.domain.kinds import writes_json
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Finish

_EXACT = json.JSONDecoder(parse_float=ExactNumber, parse_int=ExactNumber)


@dataclass(frozen=True, slots=True)
class RowReview:
    """What a person decided about a row's values, by their JSON pointers.

    A correction is JSON text, and has already been validated. The pointer `""` stands for the whole
    output, which is a JSON string for kinds that write other text. Correcting it makes a failed or
    closed row valid. An `accepted` value is no longer doubtful. The `unchecked` values are
    inside a correction, but an earlier run wrote them and nobody has checked them.
    """

    corrections: Mapping[str, str] = field(default_factory=dict)
    accepted: frozenset[str] = frozenset()
    unchecked: frozenset[str] = frozenset()

    @property
    def checked(self) -> set[str]:
        """The pointers below which a person has checked every value."""
        partly = {at for at in self.corrections for each in self.unchecked if within(each, at)}
        return {*self.corrections, *self.accepted} - partly


Reviews = Callable[[BatchRow], RowReview | None]


def corrected(row: BatchRow, review: RowReview) -> BatchRow:
    """The row with the corrected text, and without doubts about the values that were reviewed."""
    reviewed = (*review.corrections, *review.accepted)

    def is_open(pointer: str) -> bool:
        return not any(within(pointer, each) for each in reviewed)

    row = row.changed(
        confidence={pointer: p for pointer, p in row.confidence.items() if is_open(pointer)},
        not_in_input=tuple(filter(is_open, row.not_in_input)),
    )
    if "" in review.corrections:
        row = row.changed(valid=True, errors=(), finish=Finish.COMPLETE)
    if not (row.valid and review.corrections):
        return row
    value = None if "" in review.corrections else exact_value(row.output)
    for pointer in sorted(review.corrections, key=len):  # a container before its members
        try:
            value = replaced(value, pointer.split("/")[1:], review.corrections[pointer])
        except (LookupError, TypeError, ValueError) as error:
            message = msg(
                "The correction of `{pointer}` does not fit row {row}.",
                pointer=pointer,
                row=row.row,
            )
            raise InputError(message, msg("Undo the correction, or make it again.")) from error
    is_plain = type(value) is str and not writes_json(row.kind)
    return row.changed(text=value if is_plain else written(value))


def within(pointer: str, outer: str) -> bool:
    return f"{pointer}/".startswith(f"{outer}/")


def exact_value(text: str) -> object:
    """Parses JSON, and keeps each number as it was written."""
    return _EXACT.decode(text)


def replaced(value: object, path: list[str], text: str) -> object:
    """Puts the JSON `text` at the steps of a pointer, which changes `value` in place."""
    if not path:
        return exact_value(text)
    key, *rest = path
    if isinstance(value, list):
        value[int(key)] = replaced(value[int(key)], rest, text)
    elif isinstance(value, dict):
        key = key.replace("~1", "/").replace("~0", "~")
        value[key] = replaced(value.get(key), rest, text)
    else:
        raise TypeError(key)
    return value


def written(value: object) -> str:
    """JSON with its numbers exactly as they were read."""
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, dict):
        members = (f"{one_line(key)}: {written(member)}" for key, member in value.items())
        return f"{{{', '.join(members)}}}"
    return str(value) if isinstance(value, ExactNumber) else one_line(value)
