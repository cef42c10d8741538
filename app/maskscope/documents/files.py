"""Reading and writing users' files, with errors that name the cause."""

import codecs
import contextlib
import errno
import os
import shutil
import uuid
from pathlib import Path

from maskscope.domain.errors import DocumentError, StorageError

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, limit: int | None = None) -> str:
    """A file's text, with its line ends as they are. `limit` is in bytes."""
    try:
        if limit is not None and path.stat().st_size > limit:
            raise DocumentError(f"{path} is larger than the limit of {limit / 1e6:g} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise DocumentError(f"Cannot read {path}: {error.strerror}.") from error
    marked = (name for mark, name in _MARKED_ENCODINGS if data.startswith(mark))
    encoding = next(marked, "utf-8-sig")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        message = f"{path} is not UTF-8 or UTF-16 text: see line {line}."
        raise DocumentError(message, "Save it as UTF-8.") from error
    if "\0" in text[:2]:
        message = f"{path} looks like UTF-16 without a byte order mark."
        raise DocumentError(message, "Save it as UTF-8.")
    return text


def write_text(path: Path, text: str) -> None:
    """Replace a file whole, or leave it as it was."""
    target = path.resolve()
    temporary = target.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(text.encode(errors="backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise storage_error(path, error) from error


def storage_error(path: Path, error: OSError) -> StorageError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(f"Cannot write {path}: the disk is full.", "Free some space.")
    return StorageError(f"Cannot write {path}: {error.strerror or error}.")
