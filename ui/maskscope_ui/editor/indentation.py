"""Automatic indentation for Return, Tab and closing brackets."""

import re

from PySide6.QtGui import QTextCursor

INDENT = "  "
PYTHON_INDENT = "    "
_PAIRS = {"{": "}", "[": "]", "(": ")"}
CLOSERS = frozenset(_PAIRS.values())
_KEEP = QTextCursor.MoveMode.KeepAnchor


def break_line(cursor: QTextCursor, step: str) -> None:
    """Starts a new line, indented further after an opening bracket. Its closer goes below."""
    cursor.beginEditBlock()
    cursor.removeSelectedText()
    before = _before(cursor)
    indent = before[: len(before) - len(before.lstrip(" \t"))]
    closer = _PAIRS.get(before.rstrip()[-1:])
    opens = closer or (step == PYTHON_INDENT and before.rstrip().endswith(":"))
    cursor.insertText("\n" + indent + (step if opens else ""))
    if cursor.document().characterAt(cursor.position()) == closer:
        inside = cursor.position()
        cursor.insertText("\n" + indent)
        cursor.setPosition(inside)
    cursor.endEditBlock()


def close_bracket(cursor: QTextCursor, step: str, bracket: str) -> None:
    """Inserts a closing bracket, and outdents it if it starts its line."""
    cursor.beginEditBlock()
    before = _before(cursor)
    if not cursor.hasSelection() and before.isspace() and before.endswith(step):
        cursor.setPosition(cursor.position() - len(step), _KEEP)
    cursor.insertText(bracket)
    cursor.endEditBlock()


def shift_lines(cursor: QTextCursor, step: str, deeper: bool) -> None:
    """Indents or outdents the selected lines by one level."""
    block = cursor.document().findBlock(cursor.selectionStart())
    last = cursor.document().findBlock(max(cursor.selectionStart(), cursor.selectionEnd() - 1))
    cursor.beginEditBlock()
    while block.isValid() and block.blockNumber() <= last.blockNumber():
        line = QTextCursor(block)
        if deeper:
            line.insertText(step)
        elif level := re.match(rf"\t| {{1,{len(step)}}}", block.text()):
            line.setPosition(block.position() + level.end(), _KEEP)
            line.removeSelectedText()
        block = block.next()
    cursor.endEditBlock()


def _before(cursor: QTextCursor) -> str:
    line = QTextCursor(cursor)
    line.setPosition(cursor.block().position(), _KEEP)
    return line.selectedText()
