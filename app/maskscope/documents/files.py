"""Lists files, and writes them atomically."""

import contextlib
import errno
import glob
import os
import shutil
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from maskscope.domain.errors import StorageError
from maskscope.domain.messages import msg

FULL_DISK = (errno.ENOSPC, errno.EDQUOT)
_TEMPORARY = ".maskscope-{}.tmp"
_ABANDONED_SECONDS = 3600
_RETRY_SECONDS = (0.01, 0.05, 0.2, 0.5)


def matching(folder: Path, pattern: str) -> list[Path]:
    """The files that match, newest first. An unreadable folder gives an empty list."""
    written = {}
    for name in glob.iglob(pattern, root_dir=folder):  # noqa: PTH207 (Path.glob would raise)
        with contextlib.suppress(OSError):  # another process has just removed it
            written[folder / name] = (folder / name).stat().st_mtime_ns
    return sorted(written, key=lambda path: (written[path], path), reverse=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(text.encode(errors="backslashreplace"))


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path, which atomically replaces `path` if the block succeeds."""
    target = path.resolve()
    temporary = target.parent / _TEMPORARY.format(uuid.uuid4().hex)
    try:
        _check_replaceable(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(target.parent)
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # a new file, or a file system without modes
            shutil.copymode(target, temporary)
        move(temporary, target)
    except OSError as error:
        raise storage_error(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def check_writable(path: Path) -> None:
    """Raises what writing `path` would, so that long work does not end in that error."""
    try:
        _check_replaceable(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=path.parent):
            pass
    except OSError as error:
        raise storage_error(path, error) from error


def move(source: Path, target: Path) -> None:
    """Renames with retries, as Windows refuses while a virus scanner has either file open."""
    for seconds in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)


def storage_error(path: Path, error: OSError) -> StorageError:
    cause, hint = error.strerror or str(error), ""
    if error.errno in FULL_DISK:
        cause, hint = msg("the disk is full"), msg("Free some space.")
    elif isinstance(error, FileExistsError | NotADirectoryError):
        cause = msg("part of the path is a file, not a folder")
    return StorageError(msg("Cannot write {path}: {cause}.", path=path, cause=cause), hint)


def _check_replaceable(target: Path) -> None:
    """Rejects a read-only file or a pipe, which a rename would silently replace."""
    if target.exists() and not target.is_file():
        raise OSError(msg("it is not an ordinary file"))
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(msg("it is read-only"))


def _remove_abandoned(folder: Path) -> None:
    """Deletes temporary files of killed processes. A recent one may still be in use."""
    for path in matching(folder, _TEMPORARY.format("*")):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()
