"""Turns a GGUF file into an IR folder, once, with GenAI's reader."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

import openvino_genai as genai

from maskscope.documents.files import storage_error, write_text
from maskscope.engine.loading.errors import reading
from maskscope.engine.loading.folder import fingerprint_of


def unpacked(path: Path, cache: Path) -> Path:
    with reading(str(path)):
        folder = cache / f"gguf-{fingerprint_of(path)}"
    if folder.is_dir():
        return folder
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache, ignore_cleanup_errors=True) as scratch:
            staging = Path(scratch) / "model"
            staging.mkdir()
            _unpack(path, staging)
            staging.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # unless another process got there first
            raise storage_error(folder, error) from error
    return folder


def _unpack(path: Path, staging: Path) -> None:
    # The reader writes beside the file that it is given, under fixed names.
    link = staging / "model.gguf"
    try:
        link.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, link)
    with reading(str(path)):
        config = {"max_position_embeddings": _context_length(path)}
        genai.LLMPipeline(link, "CPU", enable_save_ov_model=True, ATTENTION_BACKEND="SDPA")
    write_text(staging / "config.json", json.dumps(config))
    with contextlib.suppress(OSError):
        link.unlink()


def _context_length(path: Path) -> int | None:
    from gguf import GGUFReader  # slow to import, and seldom needed

    fields = GGUFReader(path).fields
    lengths = (field for name, field in fields.items() if name.endswith(".context_length"))
    return next((int(field.contents()) for field in lengths), None)
