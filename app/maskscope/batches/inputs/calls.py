"""The calls that the file reader's worker process handles, and their limits."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.batches.inputs.table import Inputs, InputSource
from maskscope.documents.text import DecodedText
from maskscope.domain.calls import Call


@dataclass(frozen=True, slots=True)
class ReadLimits:
    """Limits for each file. `unpacked_bytes` applies to the content of a DOCX, XLSX or ODS file.

    `document_memory_bytes` applies only on Linux.
    """

    document_bytes: int = 50_000_000
    document_characters: int = 5_000_000
    document_memory_bytes: int = 3_000_000_000
    document_seconds: float = 60
    workbook_bytes: int = 200_000_000
    workbook_seconds: float = 300
    unpacked_bytes: int = 1_000_000_000


@dataclass(frozen=True)
class ReadDocument(Call[DecodedText]):
    path: Path
    encoding: str
    limits: ReadLimits


@dataclass(frozen=True)
class ReadWorkbook(Call[Inputs]):
    source: InputSource
    wanted: frozenset[str]
    limits: ReadLimits
