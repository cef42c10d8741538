"""Checks and errors that the formats share."""

import io
from pathlib import Path
from zipfile import ZipFile

from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg

CELL_SEPARATOR = " | "
ZIP_SIGNATURE = b"PK\3\4"


def damaged(path: Path) -> DocumentError:
    message = msg("{path} is damaged, or is not the kind of file that its name says.", path=path)
    return DocumentError(message, msg("Save it again, or get another copy."))


def encrypted(path: Path) -> DocumentError:
    message = msg("{path} is encrypted.", path=path)
    return DocumentError(message, msg("Save a copy without a password or encryption."))


def check_unpacked_size(data: bytes, path: Path, limit: int) -> None:
    """Refuses a small ZIP file, such as a DOCX or XLSX, whose content would fill the memory."""
    if not data.startswith(ZIP_SIGNATURE):
        return
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > limit:
            message = msg(
                "{path} unpacks to more than the limit of {size:g} MB.", path=path, size=limit / 1e6
            )
            raise DocumentError(message, msg("Split it into smaller files."))
