"""Delays importing `rfc3987_syntax` until a schema uses the format `iri` or `iri-reference`.

`jsonschema` imports it eagerly, and it builds 39 parsers on import, which would add two seconds to
the start of every worker.
"""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType

_NAME = "rfc3987_syntax"


def defer_iri_library() -> None:
    """Installs a lazy placeholder for the module. Call it before `jsonschema` is imported."""
    placeholder = ModuleType(_NAME)
    vars(placeholder)["is_valid_syntax"] = lambda rule, text: _library().is_valid_syntax(rule, text)
    sys.modules.setdefault(_NAME, placeholder)


@cache
def _library() -> ModuleType:
    del sys.modules[_NAME]
    return import_module(_NAME)
