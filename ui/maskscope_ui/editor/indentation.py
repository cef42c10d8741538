"""What Return, Tab and a closing bracket do to a line's indent."""

import re

from PySide6.QtGui import QTextCursor

INDENT = "  "
PYTHON_INDENT = "    "
_PAIRS = {"{": "}", "[": "]", "(": ")"}
CLOSERS = frozenset(_PAIRS.values())
_KEEP = QTextCursor.MoveMode.KeepAnchor


def break_line(cursor: QTextCursor, step: str) -> None:
    """Keep the indent, go one deeper where a block opens, and drop a closing bracket a line."""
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
    """Type a closing bracket, one level out if it starts its line."""
    cursor.beginEditBlock()
    before = _before(cursor)
    if not cursor.hasSelection() and before.isspace() and before.endswith(step):
        cursor.setPosition(cursor.position() - len(step), _KEEP)
    cursor.insertText(bracket)
    cursor.endEditBlock()


def shift_lines(cursor: QTextCursor, step: str, deeper: bool) -> None:
    """Move the selected lines one level in or out."""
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
