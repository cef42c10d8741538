"""What a benchmark runs: one JSON object a line."""

import io
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from maskscope.documents.locations import bundled
from maskscope.documents.text import read_text
from maskscope.domain.errors import DocumentError


class Workload(BaseModel):
    """`edited_source` is the constraint after a small edit. Without `kind`, it is detected."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, defer_build=True)

    id: str
    source: str
    prompt: str
    kind: str | None = None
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
            place = "".join(f"`{part}`: " for part in first["loc"])
            raise DocumentError(f"{path}, line {number}: {place}{first['msg']}.") from error
    if not workloads:
        raise DocumentError(f"{path} holds no workloads.")
    return workloads
