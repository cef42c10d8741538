"""The corrections file, which keeps what a person checked apart from what the model wrote."""

import hashlib
import json
import os
from collections.abc import Iterable

from pydantic import ValidationError

from maskscope.batches.results import BatchFiles
from maskscope.batches.rows import BatchRow, one_line
from maskscope.batches.spec import BatchSpec
from maskscope.documents.files import storage_error, write_text
from maskscope.documents.text import read_bytes
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg


class ReviewRecord(FrozenModel):
    """The right values for the input with the hash `key`, whatever a model writes for it.

    `output` is JSON, in which a person has checked the values at the pointers `checked`, or has
    removed them. It was validated against the constraint with the hash `constraint`. If it no
    longer `fits` that as a whole, the checked values still do.
    """

    key: str
    output: str = "null"
    checked: tuple[str, ...] = ()
    constraint: str = ""
    fits: bool = True


class _Header(FrozenModel):
    """The first line has only the format's name and version."""


CORRECTIONS = FileFormat("corrections", 1, _Header)


def constraint_hash(spec: BatchSpec) -> str:
    constraints = (task.constraint for task in spec.tasks[:1])
    return _hash([[each.kind, each.source, each.root, each.extra_keys] for each in constraints])


class CorrectionsFile:
    """An append-only file with a line for each change. The last line of a key counts."""

    def __init__(self, files: BatchFiles, spec: BatchSpec) -> None:
        self.path = files.corrections
        self.records: dict[str, ReviewRecord] = {}
        self._first_variant = spec.variants[0].name
        self._is_sampled = spec.source is None or spec.count > 1 or bool(spec.items)
        if self.path.exists():
            self._read()

    def key(self, row: BatchRow) -> str:
        """Identifies a row by its inputs, so that a review also applies when it is run again.

        Samples of one prompt have no single right answer, so their review is about their text.
        """
        variant = "" if row.variant == self._first_variant else row.variant
        sample = [row.row, row.text] if self._is_sampled else []
        return _hash([sorted(row.inputs.items()), variant, *sample])

    def record(self, row: BatchRow) -> ReviewRecord | None:
        return self.records.get(self.key(row)) if self.records else None

    def save(self, records: Iterable[ReviewRecord]) -> None:
        """Syncs the records to disk. One with nothing checked takes back an earlier review."""
        records = list(records)
        lines = "".join(f"{one_line(record.model_dump(mode='json'))}\n" for record in records)
        if not self.path.exists():
            write_text(self.path, f"{one_line(CORRECTIONS.to_json(_Header()))}\n")
        try:
            with self.path.open("r+b") as file:
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":
                    file.seek(0)
                    last = file.read().rpartition(b"\n")[2]
                    if _is_cut_short(last):
                        file.seek(file.truncate(file.tell() - len(last)))
                    else:
                        file.write(b"\n")
                file.write(lines.encode(errors="backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise storage_error(self.path, error) from error
        for record in records:
            self._keep(record)

    def _keep(self, record: ReviewRecord) -> None:
        if record.checked:
            self.records[record.key] = record
        else:
            self.records.pop(record.key, None)

    def _read(self) -> None:
        header, *lines = read_bytes(self.path).split(b"\n")
        CORRECTIONS.parse(header.decode("utf-8-sig", errors="replace"), self.path)
        if lines and _is_cut_short(lines[-1]):
            lines.pop()
        for number, line in enumerate(lines, 2):
            try:
                if line.strip():
                    record = ReviewRecord.model_validate(json.loads(line))
                    json.loads(record.output, parse_int=str)
                    self._keep(record)
            except (ValueError, ValidationError, RecursionError) as error:
                message = msg(
                    "Line {line} of {path} is not a correction.", line=number, path=self.path
                )
                raise DocumentError(message, msg("Remove the line.")) from error


def _is_cut_short(last_line: bytes) -> bool:
    """A crash may leave part of a line. An editor may save a whole one without its line break."""
    try:
        json.loads(last_line)
    except (ValueError, RecursionError):
        return True
    return False


def _hash(described: object) -> str:
    return hashlib.blake2b(json.dumps(described).encode(), digest_size=12).hexdigest()
