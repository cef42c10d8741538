"""`BatchRow`: the result of one row, stored as one line of the results file."""

import hashlib
import json
from contextlib import suppress
from enum import StrEnum
from functools import cached_property

from pydantic import ConfigDict, Field

from maskscope.batches.scoring import WHOLE
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.kinds import writes_json
from maskscope.domain.outcome import Finish, Outcome, Quote, Stats
from maskscope.domain.templates import fold
from maskscope.export.outputs import LINE_BREAKS, OutputFormat, render

OPENING = b'{"row": '
LOW_CONFIDENCE = 0.8


class ExactNumber(str):
    """A JSON number as it was written, since a float would round it."""


Cell = str | bool | None
_EXACT = json.JSONDecoder(parse_float=ExactNumber, parse_int=ExactNumber)
# `output` is ignored on reading, and may hold an integer too long for Python to convert.
_LINES = json.JSONDecoder(parse_int=lambda digits: int(digits[:20]))


class RowStatus(StrEnum):
    VALID = "valid"
    CLOSED = "closed"
    FAILED = "failed"


class BatchRow(FrozenModel):
    """A row's result. `finish` is None if the run failed, and `case` is an `item`'s plan row.

    `forced` names the fields where the mask removed most of the probability. `correct` has a
    verdict for each expected field. `trace` is an offset and a length in the traces file.
    `confidence` (from 0 to 1) and `not_in_input` refer to values by their JSON pointers.
    """

    model_config = ConfigDict(extra="ignore")

    row: int = Field(ge=0)
    valid: bool
    text: str
    inputs: dict[str, str]
    finish: Finish | None
    kind: str
    errors: tuple[str, ...] = ()
    undecided: bool = False  # the validator gave no verdict
    variant: str = ""
    plan: bool = False
    item: str = ""
    case: int | None = None
    duplicate_of: int | None = None
    seed: int | None = None
    attempt: int = 0
    tokens: int = 0
    seconds: float = 0.0
    forced: tuple[str, ...] = ()
    quotes: tuple[Quote, ...] = ()
    correct: dict[str, bool] = Field(default_factory=dict)
    confidence: dict[str, float] = Field(default_factory=dict)
    calibrated: bool = False
    not_in_input: tuple[str, ...] = ()
    model: str = ""
    trace: tuple[int, int] | None = None

    @classmethod
    def parse(cls, line: bytes) -> "BatchRow":
        return cls.model_validate(_LINES.decode(line.decode("utf-8-sig")))

    def changed(self, **fields: object) -> "BatchRow":
        """A validated copy with these fields changed, and without the cached properties."""
        return BatchRow.model_validate(self.model_dump() | fields)

    def line(self) -> bytes:
        fields = self.model_dump(mode="json", exclude_defaults=True)
        fields |= self.model_dump(mode="json", include={"confidence", "calibrated", "not_in_input"})
        head = {name: fields.pop(name) for name in ("row", "valid", "text")}
        line = f'{one_line(head)[:-1]}, "output": {self.output}, {one_line(fields)[1:]}\n'
        return line.encode(errors="backslashreplace")

    @property
    def status(self) -> RowStatus:
        if not self.valid:
            return RowStatus.FAILED
        return RowStatus.CLOSED if self.finish is Finish.CLOSED else RowStatus.VALID

    @property
    def doubtful(self) -> list[str]:
        """The pointers of the values that a person should check."""
        unsure = (pointer for pointer, value in self.confidence.items() if value < LOW_CONFIDENCE)
        return list(dict.fromkeys((*self.not_in_input, *unsure)))

    @cached_property
    def output(self) -> str:
        """One line of JSON, which is `null` unless the row is valid."""
        if not self.valid:
            return "null"
        outcome = Outcome(self.text, Finish.COMPLETE, Stats(self.tokens, self.seconds))
        return render(outcome, self.kind, OutputFormat.JSONL).removesuffix("\n")

    @cached_property
    def cells(self) -> dict[str, Cell]:
        """A valid output's values under names such as `address.city` and `tags.0`."""
        cells: dict[str, Cell] = {}
        if self.valid:
            _flatten(self._value(), None, cells)
        return cells

    def _value(self) -> object:
        if writes_json(self.kind):
            with suppress(ValueError, RecursionError):  # some such kinds also write other text
                return _EXACT.decode(self.text)
        return self.text

    def is_wrong(self, name: str) -> bool:
        """Whether a cell is, or is part of, a field that differs from what was expected."""
        wrong = (fold(field) for field, right in self.correct.items() if not right)
        return any(field == WHOLE or f"{fold(name)}.".startswith(f"{field}.") for field in wrong)

    @property
    def content_hash(self) -> bytes:
        """A hash for finding duplicates, which ignores whitespace and the order of keys.

        It includes the inputs, because two documents that get the same label are not duplicates.
        """
        described = json.dumps([self.variant, self.item, self.inputs, sorted(self.cells.items())])
        return hashlib.blake2b(described.encode(), digest_size=16).digest()


def one_line(value: object) -> str:
    """JSON without the characters at which some readers would split a line."""
    return json.dumps(value, ensure_ascii=False).translate(LINE_BREAKS)


def field_name(pointer: str) -> str:
    """The name in `BatchRow.cells` of the value at a JSON pointer."""
    parts = (part.replace("~1", "/").replace("~0", "~") for part in pointer.split("/")[1:])
    return ".".join(part.replace(".", r"\.") for part in parts) if pointer else WHOLE


def cell_text(cell: Cell) -> str:
    return json.dumps(cell) if isinstance(cell, bool) else cell or ""


def _flatten(value: object, name: str | None, cells: dict[str, Cell]) -> None:
    if isinstance(value, (dict, list)) and value:
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            part = str(key).replace(".", r"\.")
            _flatten(member, part if name is None else f"{name}.{part}", cells)
    else:
        cell = value if value is None or isinstance(value, (str, bool)) else json.dumps(value)
        cells[WHOLE if name is None else name] = cell
