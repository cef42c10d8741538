"""Staging folders. One process at a time builds a model there, then renames it into the store."""

import asyncio
import contextlib
import shutil
import uuid
from collections.abc import AsyncIterator, Callable
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

_POLL_SECONDS = 0.2


@contextlib.asynccontextmanager
async def staging_folder(root: Path, key: str, on_wait: Callable[[], None]) -> AsyncIterator[Path]:
    """Yields a temporary empty folder. Other callers with the same `key` wait until it is gone."""
    root.mkdir(parents=True, exist_ok=True)
    lock = _lock(root, key)
    if not _try_lock(lock):
        on_wait()
        while not _try_lock(lock):
            await asyncio.sleep(_POLL_SECONDS)
    folder = root / f"{key}.{uuid.uuid4().hex[:8]}"
    try:
        folder.mkdir()
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        lock.release()


def remove_abandoned(root: Path) -> None:
    """Deletes the folders of killed processes, whose locks the system has released."""
    with contextlib.suppress(OSError):  # the folder is missing or read-only
        for folder in filter(Path.is_dir, root.iterdir()):
            lock = _lock(root, folder.stem)
            if _try_lock(lock):
                shutil.rmtree(folder, ignore_errors=True)
                lock.release()


def _lock(root: Path, key: str) -> BaseFileLock:
    return FileLock(root / f"{key}.lock")


def _try_lock(lock: BaseFileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True
