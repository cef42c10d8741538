"""Formats data as JSON or a Python literal. Key order is kept, and no string spans two lines."""

import json
from collections.abc import Callable
from typing import Any

_WIDTH = 88


def json_text(value: Any) -> str:
    return _laid_out(value, _json_scalar, "  ", "")


def python_text(value: Any) -> str:
    return _laid_out(value, _python_scalar, "    ", ",")


def _json_scalar(value: Any) -> str:
    """Escapes invisible characters, because an editor or the clipboard may lose them."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or ord(char) > 0xFFFF else f"\\u{ord(char):04x}" for char in text
    )


def _python_scalar(value: Any) -> str:
    return repr(value) if value is None or isinstance(value, bool) else _json_scalar(value)


def _laid_out(value: Any, scalar: Callable[[Any], str], step: str, last_comma: str) -> str:
    def written(part: Any, depth: int, lead: str = "") -> str:
        if isinstance(part, dict):
            opening, closing = "{}"
            items = [written(each, depth + 1, f"{scalar(key)}: ") for key, each in part.items()]
        elif isinstance(part, list):
            opening, closing = "[]"
            items = [written(each, depth + 1) for each in part]
        else:
            return lead + scalar(part)
        margin = step * depth
        line = f"{lead}{opening}{', '.join(items)}{closing}"
        if not items or (len(margin + line) < _WIDTH and "\n" not in line):
            return line
        lines = ",\n".join(margin + step + item for item in items)
        return f"{lead}{opening}\n{lines}{last_comma}\n{margin}{closing}"

    return written(value, 0)
