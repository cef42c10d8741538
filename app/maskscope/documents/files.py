"""Lists files, and writes them atomically."""

import contextlib
import errno
import glob
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from pathlib import Path

from maskscope.domain.errors import StorageError

FULL_DISK = (errno.ENOSPC, errno.EDQUOT)
_TEMPORARY = ".maskscope-{}.tmp"
_ABANDONED_SECONDS = 3600
_RETRY_SECONDS = (0.01, 0.05, 0.2, 0.5)


def matching(folder: Path, pattern: str) -> list[Path]:
    """The most recently written first. A folder that cannot be read has none."""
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
    """Gives a temporary path to write. It replaces `path` whole, or `path` stays as it was."""
    target = path.resolve()
    temporary = target.parent / _TEMPORARY.format(uuid.uuid4().hex)
    try:
        _check_replaceable(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(target.parent)
        yield temporary
        with temporary.open("r+b") as file:
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # it is new, or the disk knows no modes
            shutil.copymode(target, temporary)
        move(temporary, target)
    except OSError as error:
        raise storage_error(path, error) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def move(source: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, briefly has either open."""
    for seconds in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)


def storage_error(path: Path, error: OSError) -> StorageError:
    if error.errno in FULL_DISK:
        return StorageError(f"Cannot write {path}: the disk is full.", "Free some space.")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return StorageError(f"Cannot write {path}: a file stands where a folder should be.")
    return StorageError(f"Cannot write {path}: {error.strerror or error}.")


def _check_replaceable(target: Path) -> None:
    """A rename asks only the folder, so it would replace a read-only file, or a pipe."""
    if target.exists() and not target.is_file():
        raise OSError("it is not an ordinary file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError("it is read-only")


def _remove_abandoned(folder: Path) -> None:
    """What killed processes left. A young one may be another's work in progress."""
    for path in matching(folder, _TEMPORARY.format("*")):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()
