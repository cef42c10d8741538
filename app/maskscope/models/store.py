"""The store of installed models. This module never uses the network."""

import contextlib
import hashlib
import re
import shutil
import time
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from maskscope.documents.files import matching, move, write_text
from maskscope.domain.errors import ModelError, StorageError
from maskscope.domain.messages import msg
from maskscope.domain.request import Weights
from maskscope.models import folders
from maskscope.models.converter.environment import Converter
from maskscope.models.folders import ModelFormat
from maskscope.models.manifest import TUNING_RECORD, Manifest, read_manifest
from maskscope.models.names import Origin, origin_of

ALL_WEIGHTS: tuple[Weights, ...] = get_args(Weights)
_REMEMBER_REFUSAL_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class InstalledModel:
    """A model that is ready to load from `path`, an IR folder or a `.gguf` file.

    `name` and `weights` identify it in the store. `weights` is None unless Maskscope converted it.
    `external` means that the files are the user's own, outside the store.
    """

    name: str
    title: str
    path: Path
    weights: Weights | None
    size_bytes: int
    suits_npu: bool
    external: bool = False

    @property
    def is_fine_tuned(self) -> bool:
        return (self.path / TUNING_RECORD).exists()


class ModelStore:
    """Stores each model in a folder under `home`. It is valid if its manifest matches its files."""

    def __init__(self, home: Path) -> None:
        self.root = home / "models"
        self.staging = self.root / ".work"
        self.downloads = self.root / ".downloads"
        self.converter = Converter(home)
        self._compiled = home / "compiled"
        self._refusal = self.root / "default-unavailable.txt"

    def installed(self) -> tuple[InstalledModel, ...]:
        models: set[InstalledModel | None] = set()
        for entry in matching(self.root, "*"):
            with contextlib.suppress(ModelError):
                if manifest := read_manifest(entry):
                    models.add(self.find(manifest.name, manifest.weights))
        return tuple(sorted(filter(None, models), key=lambda m: (m.title.casefold(), m.name)))

    def find(self, name: str, weights: Weights | None = None) -> InstalledModel | None:
        """Finds an installed model. Without `weights`, it picks the most precise conversion.

        Also returns None if the name or the files are unusable; `acquire` reports the cause.
        """
        try:
            origin = origin_of(name)
            source_stamp = None
            if isinstance(origin, Path) and origin.exists():
                form = folders.inspect(origin)
                if form in (ModelFormat.IR, ModelFormat.GGUF):
                    return _describe(origin, origin, None)
                source_stamp = folders.stamp(origin, form)
            variants = (weights,) if weights else ALL_WEIGHTS
            entries = (
                self._complete_entry(origin, variant, source_stamp) for variant in (None, *variants)
            )
            return next(filter(None, entries), None)
        except (ModelError, OSError):
            return None

    def remember(self, model: InstalledModel) -> None:
        """Adds an external model to the list of installed ones, if the store is writable."""
        entry = self.entry(model.path, None)
        with contextlib.suppress(StorageError, OSError):
            if model.external and not entry.exists():
                Manifest(name=model.name).write(entry)

    def remove(self, name: str, weights: Weights | None = None) -> None:
        """Deletes the stored copies, or only the one with `weights`, and any unfinished download.

        External files are kept.
        """
        origin = origin_of(name)
        variants = (weights,) if weights else (None, *ALL_WEIGHTS)
        present = matching(self.root, "*")
        entries = [entry for v in variants if (entry := self.entry(origin, v)) in present]
        entries += matching(self.downloads, key_of(origin))
        if not entries:
            message = msg("{name} is not installed.", name=origin)
            if weights:
                message = msg(
                    "{name} is not installed with {kind} weights.", name=origin, kind=weights
                )
            hint = msg("Run `maskscope models list` to see the installed models.")
            raise ModelError(message, hint)
        for entry in entries:
            self.discard(entry)
        shutil.rmtree(self.compiled(name), ignore_errors=True)

    def compiled(self, name: str) -> Path:
        """The folder that caches the model as compiled for each device."""
        return self._compiled / key_of(origin_of(name))

    def entry(self, origin: Origin, weights: Weights | None) -> Path:
        """The model's folder in the store, which may not exist yet."""
        return self.root / (f"{key_of(origin)}-{weights}" if weights else key_of(origin))

    def discard(self, entry: Path) -> None:
        """Deletes an entry. It is moved first, so that an interruption leaves no partial model."""
        removed = self.staging / f"removed.{uuid.uuid4().hex[:8]}"
        try:
            self.staging.mkdir(parents=True, exist_ok=True)
            move(entry, removed)
        except OSError as error:
            hint = msg("If the model is loaded, choose another first.")
            message = msg("Cannot remove {path}: {cause}.", path=entry, cause=error.strerror)
            raise StorageError(message, hint) from error
        shutil.rmtree(removed, ignore_errors=True)

    def default_failure(self) -> str:
        """Why the default model was refused in the last day. Empty if it was not."""
        try:
            if time.time() - self._refusal.stat().st_mtime > _REMEMBER_REFUSAL_SECONDS:
                return ""
            return self._refusal.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return ""

    def set_default_failure(self, reason: str) -> None:
        with contextlib.suppress(StorageError):
            write_text(self._refusal, reason)

    def _complete_entry(
        self, origin: Origin, weights: Weights | None, source_stamp: str | None
    ) -> InstalledModel | None:
        entry = self.entry(origin, weights)
        manifest = read_manifest(entry)
        if not manifest or not manifest.files or source_stamp not in (None, manifest.source_stamp):
            return None
        whole = manifest.files.items() <= folders.sizes(entry).items()
        return _describe(origin, entry, weights) if whole else None


def key_of(origin: Origin) -> str:
    """A short, readable file name that is safe on every system."""
    readable = re.sub(r"[^A-Za-z0-9]+", "-", origin.name).strip("-")[:40]
    return f"{readable}-{hashlib.sha256(ascii(str(origin)).encode()).hexdigest()[:8]}"


def _describe(origin: Origin, path: Path, weights: Weights | None) -> InstalledModel:
    name, external = str(origin), origin == path
    if path.is_file():
        title = f"{path.stem} · gguf"
        return InstalledModel(name, title, path, None, path.stat().st_size, False, external)
    compression = folders.compression(path)
    precision = weights or compression.precision
    title = f"{origin.name} · {precision}" if precision not in origin.name else origin.name
    size = sum(folders.sizes(path).values())
    return InstalledModel(name, title, path, weights, size, compression.suits_npu, external)
