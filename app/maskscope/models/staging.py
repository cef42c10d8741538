"""Staging folders. One process at a time builds a model there, then renames it into the store."""

import asyncio
import contextlib
import shutil
import time
import uuid
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from maskscope.documents.files import matching
from maskscope.domain.errors import StorageError
from maskscope.domain.messages import msg
from maskscope.models.folders import size_text

_POLL_SECONDS = 0.2
_KEEP_DOWNLOAD_SECONDS = 14 * 24 * 3600


@contextlib.asynccontextmanager
async def staging_folder(root: Path, key: str, on_wait: Callable[[], None]) -> AsyncIterator[Path]:
    """Yields a temporary empty folder. Other callers with the same `key` wait until it is gone."""
    async with locked(root / f"{key}.lock", on_wait):
        folder = root / f"{key}.{uuid.uuid4().hex[:8]}"
        try:
            folder.mkdir()
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


@contextlib.asynccontextmanager
async def locked(file: Path, on_wait: Callable[[], None]) -> AsyncIterator[None]:
    """Holds a lock between processes. The system releases it if this process is killed."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file)
    if not _try_lock(lock):
        on_wait()
        while not _try_lock(lock):
            await asyncio.sleep(_POLL_SECONDS)
    try:
        yield
    finally:
        lock.release()


def is_locked(file: Path) -> bool:
    lock = FileLock(file)
    if file.exists() and not _try_lock(lock):
        return True
    lock.release()
    return False


def remove_abandoned(root: Path, downloads: Path) -> None:
    """Deletes the staging folders of killed processes, and downloads that nobody has resumed."""
    with contextlib.suppress(OSError):  # a folder is missing or read-only
        oldest = time.time() - _KEEP_DOWNLOAD_SECONDS
        stale = (folder for folder in matching(downloads, "*") if folder.stat().st_mtime < oldest)
        for folder in filter(Path.is_dir, (*matching(root, "*"), *stale)):
            lock = FileLock(root / f"{folder.stem}.lock")
            if _try_lock(lock):
                shutil.rmtree(folder, ignore_errors=True)
                lock.release()


def require_space(folder: Path, size: float, name: str) -> None:
    free = shutil.disk_usage(folder).free
    if free < size:
        raise StorageError(
            msg(
                "There is not enough disk space for {name}: "
                "it needs about {size}, and {free} is free.",
                name=name,
                size=size_text(int(size)),
                free=size_text(free),
            ),
            msg("Free some space, or set `MASKSCOPE_HOME` to a folder on another disk."),
        )


def _try_lock(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
