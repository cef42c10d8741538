"""Puts off loading `rfc3987_syntax` until a schema has the format `iri` or `iri-reference`.

`jsonschema` imports it at once, and it builds 39 parsers as it loads. That would be two seconds of
every worker's start.
"""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType

_NAME = "rfc3987_syntax"


def defer_iri_library() -> None:
    """It helps only before `jsonschema` is imported."""
    placeholder = ModuleType(_NAME)
    vars(placeholder)["is_valid_syntax"] = lambda rule, text: _library().is_valid_syntax(rule, text)
    sys.modules.setdefault(_NAME, placeholder)


@cache
def _library() -> ModuleType:
    del sys.modules[_NAME]
    return import_module(_NAME)
