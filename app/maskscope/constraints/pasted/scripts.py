"""Finds the one schema or request that a Python script spells out. The script is never run."""

import ast
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress

from maskscope.constraints.pasted.excerpt import Excerpt

_IMPORT = re.compile(r"^(?:import|from) \w", re.M)
_SCHEMA_KEYS = frozenset(
    {"properties", "items", "enum", "anyOf", "oneOf", "$ref", "parameters", "input_schema"}
    | {"definition", "regex", "grammar", "choice"}
    | {"guided_regex", "guided_grammar", "guided_choice"}
)


def literal_in_script(script: Excerpt) -> Excerpt | None:
    """The largest literal, or call with literal arguments, around the script's constraint.

    None if there are several, or if a part of the constraint is computed.
    """
    if not _IMPORT.search(script.text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):  # about the `\d` of a pattern
            found = list(_holders(ast.parse(script.text)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if len(found) != 1 or not _is_literal(found[0]):
        return None
    text = ast.get_source_segment(script.text, found[0]) or ""
    start = script.text.index(text)
    return script.part(start, start + len(text))


def _holders(node: ast.AST) -> Iterator[ast.AST]:
    is_data = isinstance(node, ast.Dict | ast.List | ast.Call) and _is_literal(node)
    if _has_schema_key(node) or (is_data and any(map(_has_schema_key, ast.walk(node)))):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _holders(child)


def _has_schema_key(node: ast.AST) -> bool:
    keys = node.keys if isinstance(node, ast.Dict) else ()
    return any(isinstance(key, ast.Constant) and key.value in _SCHEMA_KEYS for key in keys)


def _is_literal(node: ast.AST) -> bool:
    values = [node]
    if isinstance(node, ast.Call):
        is_plain = re.fullmatch(r"[\w.]+", ast.unparse(node.func)) and not node.args
        values = [each.value for each in node.keywords] if is_plain else values
    with suppress(ValueError, TypeError):
        for value in values:
            ast.literal_eval(value)
        return True
    return False
