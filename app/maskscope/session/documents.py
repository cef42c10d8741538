"""Opens a file as a preset, a trace or a constraint, according to its content."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.documents.presets import PRESETS, Preset
from maskscope.documents.text import read_text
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
    text = read_text(path, limit=_LARGEST_FILE).text
    match format_of(text):
        case None:
            decoded = read_text(path, limit=MAX_CONSTRAINT_BYTES)
            return ConstraintFile(decoded.text, decoded.notes)
        case TRACES.name:
            return TRACES.parse(text, path)
        case _:
            return PRESETS.parse(text, path)
