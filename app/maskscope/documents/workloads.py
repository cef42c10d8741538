"""Reads benchmark workloads from a JSONL file."""

import io
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from maskscope.documents.locations import bundled
from maskscope.documents.text import read_text
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg


class Workload(BaseModel):
    """A constraint and a prompt to time. `edited_source` is the constraint after a small edit."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)

    id: str
    source: str
    prompt: str
    kind: str | None = None  # detected if absent
    edited_source: str | None = None


def read_workloads(path: Path | None = None) -> list[Workload]:
    """The workloads in `path`, or the bundled ones."""
    path = path or bundled("assets") / "workloads.jsonl"
    workloads = []
    for number, line in enumerate(io.StringIO(read_text(path).text, newline=None), 1):
        try:
            if line.strip():
                workloads.append(Workload.model_validate_json(line))
        except ValidationError as error:
            first = error.errors()[0]
            cause = "".join(f"`{part}`: " for part in first["loc"]) + first["msg"]
            message = msg("{path}, line {line}: {cause}.", path=path, line=number, cause=cause)
            raise DocumentError(message) from error
    if not workloads:
        raise DocumentError(msg("{path} contains no workloads.", path=path))
    return workloads
