"""Opens a file as a preset, a trace or a constraint, according to its content."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.documents.presets import PRESETS, Preset
from maskscope.documents.text import decode, read_bytes, too_large
from maskscope.documents.traces import TRACES
from maskscope.documents.versioned import format_of
from maskscope.domain.limits import MAX_CONSTRAINT_BYTES
from maskscope.domain.trace import Trace

_LARGEST_FILE = 500_000_000  # a long trace fits, and a model's weights opened by mistake do not


@dataclass(frozen=True, slots=True)
class ConstraintFile:
    """The text of a file that is in none of Maskscope's own formats."""

    text: str
    notes: tuple[str, ...]


def read_document(path: Path) -> Preset | Trace | ConstraintFile:
    data = read_bytes(path, _LARGEST_FILE)  # only once, since it may be a pipe
    decoded = decode(data, path)
    match format_of(decoded.text):
        case None if len(data) > MAX_CONSTRAINT_BYTES:
            raise too_large(path, MAX_CONSTRAINT_BYTES)
        case None:
            return ConstraintFile(decoded.text, decoded.notes)
        case TRACES.name:
            return TRACES.parse(decoded.text, path)
        case _:
            return PRESETS.parse(decoded.text, path)
