"""Unsaved edits, kept so that they survive a crash."""

import contextlib
import uuid
from collections.abc import Iterator
from pathlib import Path

from filelock import BaseFileLock, FileLock

from maskscope.documents.files import matching, storage_error
from maskscope.documents.presets import Preset
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel

_SUFFIX = ".draft.json"
_LOCK_SUFFIX = ".lock"


class AutosaveState(FrozenModel):
    """A preset as edited, and as it was opened or last `saved`.

    `path` is its file, and `folder` is where its `$ref`s may read.
    """

    preset: Preset
    saved: Preset
    path: Path | None = None
    folder: Path | None = None


DRAFTS = FileFormat("draft", 1, AutosaveState)


class AutosaveSlot:
    """One window's draft.

    The window holds a lock beside it, which the system frees when the process ends. So a draft
    whose lock is free was abandoned, and no window ever takes a living one's.
    """

    def __init__(self, home: Path) -> None:
        self._folder = home / "drafts"
        self._path = self._folder / f"{uuid.uuid4().hex}{_SUFFIX}"
        self._lock = _lock_for(self._path)

    def keep(self, draft: AutosaveState) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
        except OSError as error:
            raise storage_error(self._path, error) from error
        DRAFTS.save(self._path, draft)

    def discard(self) -> None:
        if self._lock.is_locked:
            with contextlib.suppress(OSError):
                self._path.unlink(missing_ok=True)
            _remove(self._lock)

    def recover(self) -> AutosaveState | None:
        """Take over the newest abandoned draft that can be read.

        One that cannot stays as it is, and its error is raised if there is no other.
        """
        unreadable = None
        for path, lock in self._abandoned():
            try:
                draft = DRAFTS.load(path)
            except DocumentError as error:
                _remove(lock)
                unreadable = error
                continue
            self.discard()
            self._path, self._lock = path, lock
            return draft
        if unreadable:
            raise unreadable
        return None

    def _abandoned(self) -> Iterator[tuple[Path, BaseFileLock]]:
        """Each with its lock taken. A lock without a draft is cleared away."""
        for lock_file in matching(self._folder, "*" + _LOCK_SUFFIX):
            if not lock_file.with_suffix(".json").exists() and (lock := _try_lock(lock_file)):
                _remove(lock)
        for path in matching(self._folder, "*" + _SUFFIX):
            if lock := _try_lock(path):
                if path.exists():
                    yield path, lock
                else:  # its window has just closed
                    _remove(lock)


def _lock_for(path: Path) -> BaseFileLock:
    return FileLock(path.with_suffix(_LOCK_SUFFIX), blocking=False)


def _try_lock(path: Path) -> BaseFileLock | None:
    lock = _lock_for(path)
    try:
        lock.acquire()
    except OSError:  # also the time-out that says that another holds it
        return None
    return lock


def _remove(lock: BaseFileLock) -> None:
    lock.release()
    with contextlib.suppress(OSError):
        Path(lock.lock_file).unlink()
