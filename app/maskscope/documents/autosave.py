"""Autosaves unsaved edits, so that they survive a crash."""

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
    """A preset as edited, and as it was when opened or last `saved`.

    `path` is its file, and `folder` is where its `$ref`s may read.
    """

    preset: Preset
    saved: Preset
    path: Path | None = None
    folder: Path | None = None


AUTOSAVES = FileFormat("draft", 1, AutosaveState)


class AutosaveSlot:
    """The autosave file of one window.

    The window holds a lock file, which the operating system releases when the process ends. An
    unlocked autosave was therefore abandoned, and no window takes one that is still in use.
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
        AUTOSAVES.save(self._path, draft)

    def discard(self) -> None:
        if self._lock.is_locked:
            with contextlib.suppress(OSError):
                self._path.unlink(missing_ok=True)
            _remove(self._lock)

    def recover(self) -> AutosaveState | None:
        """Takes over the newest abandoned autosave that is readable.

        An unreadable one is left in place, and its error is raised if there is no other.
        """
        unreadable = None
        for path, lock in self._abandoned():
            try:
                draft = AUTOSAVES.load(path)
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
        """Locks and yields each abandoned autosave. Removes lock files that have no autosave."""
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
    except OSError:  # includes the timeout raised when another process holds the lock
        return None
    return lock


def _remove(lock: BaseFileLock) -> None:
    lock.release()
    with contextlib.suppress(OSError):
        Path(lock.lock_file).unlink()
