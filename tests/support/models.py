"""Test models, made once through the product's own converter and kept between runs."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

from maskscope.models.acquire import install
from maskscope.models.store import ModelStore

CACHE = platformdirs.user_cache_path("maskscope-tests", appauthor=False)
_BUILDER = Path(__file__).with_name("tiny_models.py")


def converted(name):
    """The int8 IR folder of a hub model or a safetensors folder. Tests must not change it."""
    store = ModelStore(CACHE)
    model = store.find(name, "int8") or asyncio.run(install(store, name, "int8", print))
    return model.path


def run_in_converter(script, *arguments, packages=()):
    """Runs a script that needs torch or transformers, which the tests' own Python may lack."""
    python = asyncio.run(ModelStore(CACHE).converter.prepare(print, packages))
    command = [python.program or sys.executable, "-P", script, *arguments]
    subprocess.run(command, env={**os.environ, **python.variables}, check=True)


def built(name):
    """One of the tiny models. Editing their builder makes them anew."""
    folder = CACHE / "sources" / hashlib.sha256(_BUILDER.read_bytes()).hexdigest()[:12]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            partial = folder.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            run_in_converter(_BUILDER, partial, packages=["gguf"])
            partial.rename(folder)
    return folder / name
