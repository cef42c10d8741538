"""Imports XGrammar quickly, from any installation path. Always import it through this module.

XGrammar imports torch and transformers for helpers that Maskscope never calls. That would dominate
a worker's start-up time, so it gets placeholders. Later imports get the real modules.

On Windows its loader, TVM FFI, corrupts non-ASCII paths, such as one with a Chinese user name. So
the library is loaded with ctypes first, after which Windows finds it by file name alone.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

__all__ = ["xgrammar"]


class _Placeholder:
    """Replaces any annotation, base class or constant of a placeholder module."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass


class _PlaceholderModule(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Placeholder


@contextmanager
def _imported_as(**modules: ModuleType | None) -> Iterator[None]:
    """Temporarily substitutes modules that are not yet loaded. None makes the import fail."""
    absent = modules.keys() - sys.modules.keys()
    sys.modules.update({name: modules[name] for name in absent})  # type: ignore[misc]
    try:
        yield
    finally:
        for name in absent:
            del sys.modules[name]


def _load_by_name(path: Path, **options: bool) -> object:
    if str(path).isascii():
        return tvm_ffi.load_module(path, **options)
    ctypes.CDLL(str(path))
    return tvm_ffi.load_module(Path(path).name, **options)


with _imported_as(torch=None):  # torch is optional for TVM FFI
    import tvm_ffi.module

if sys.platform == "win32":
    tvm_ffi.module.load_module = _load_by_name

with _imported_as(
    torch=_PlaceholderModule("torch"), transformers=_PlaceholderModule("transformers")
):
    import xgrammar
