"""The models on this computer. Nothing here touches the network."""

import contextlib
import hashlib
import re
import shutil
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from maskscope.documents.files import matching, move, write_text
from maskscope.domain.errors import ModelError, StorageError
from maskscope.domain.request import Weights
from maskscope.models import folders
from maskscope.models.folders import ModelFormat
from maskscope.models.manifest import Manifest, read_manifest
from maskscope.models.names import Origin, origin_of

ALL_WEIGHTS: tuple[Weights, ...] = get_args(Weights)


@dataclass(frozen=True, slots=True)
class InstalledModel:
    """`path` is an IR folder or a `.gguf` file. `name` and `weights` find the model again.

    `weights` is None unless Maskscope converted it. `external` files are the user's own.
    """

    name: str
    title: str
    path: Path
    weights: Weights | None
    size_bytes: int
    suits_npu: bool
    external: bool = False


class ModelStore:
    """One folder a model, under `home`. A folder counts once its manifest matches its files."""

    def __init__(self, home: Path) -> None:
        self.root = home / "models"
        self.workshop = self.root / ".work"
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
        """A model that is ready to load. Without `weights`, the most precise conversion at hand.

        None also for a name or files that cannot be used: `acquire` says what is wrong.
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
        """List a model of the user's among the installed ones, if the store can be written."""
        entry = self.entry(model.path, None)
        with contextlib.suppress(StorageError, OSError):
            if model.external and not entry.exists():
                Manifest(name=model.name).write(entry)

    def remove(self, name: str, weights: Weights | None = None) -> None:
        """Delete our copy: with `weights`, only that conversion. The user's own files stay."""
        origin = origin_of(name)
        variants = (weights,) if weights else (None, *ALL_WEIGHTS)
        present = matching(self.root, "*")
        entries = [entry for v in variants if (entry := self.entry(origin, v)) in present]
        if not entries:
            detail = f" with {weights} weights" if weights else ""
            hint = "`maskscope models list` shows what is."
            raise ModelError(f"{origin} is not installed{detail}.", hint)
        for entry in entries:
            self.discard(entry)
        shutil.rmtree(self.compiled(name), ignore_errors=True)

    def compiled(self, name: str) -> Path:
        """The folder for what devices compile from a model."""
        return self._compiled / key_of(origin_of(name))

    def entry(self, origin: Origin, weights: Weights | None) -> Path:
        """Where a model is kept, or would be."""
        return self.root / (f"{key_of(origin)}-{weights}" if weights else key_of(origin))

    def discard(self, entry: Path) -> None:
        """Move it out of sight first, so that an interrupted deletion leaves no half model."""
        removed = self.workshop / f"removed.{uuid.uuid4().hex[:8]}"
        try:
            self.workshop.mkdir(parents=True, exist_ok=True)
            move(entry, removed)
        except OSError as error:
            hint = "If the model is loaded, choose another first."
            raise StorageError(f"Cannot remove {entry}: {error.strerror}.", hint) from error
        shutil.rmtree(removed, ignore_errors=True)

    def default_refusal(self) -> str:
        """Why the default model could not be had when last tried. Empty if that is not known."""
        try:
            return self._refusal.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return ""

    def set_default_refusal(self, reason: str) -> None:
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
