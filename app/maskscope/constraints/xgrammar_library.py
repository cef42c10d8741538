"""XGrammar, loaded quickly and from any folder. Import it from here.

It imports torch and transformers, for helpers that Maskscope never calls. That would be most of a
worker's start, so it is handed placeholders. Code that imports either later gets the real one.

On Windows its loader, TVM FFI, garbles a path that is not ASCII, such as one under a Chinese user
name. But Windows finds a library that is already loaded by its bare name.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

__all__ = ["xgrammar"]


class _Placeholder:
    """It serves as an annotation, a base class or a constant."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass


class _PlaceholderModule(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Placeholder


@contextmanager
def _imported_as(**modules: ModuleType | None) -> Iterator[None]:
    """None makes the import fail. A module that is already loaded stays."""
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


with _imported_as(torch=None):  # TVM FFI uses torch only if it is there
    import tvm_ffi.module

if sys.platform == "win32":
    tvm_ffi.module.load_module = _load_by_name

with _imported_as(
    torch=_PlaceholderModule("torch"), transformers=_PlaceholderModule("transformers")
):
    import xgrammar
