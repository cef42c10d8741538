"""Formats JSON and similar literals, keeping comments and the spelling of every value."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from maskscope.constraints.pasted.document import DataSyntax
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.literal import COMMENT, SPACE
from maskscope.constraints.pasted.parse import read_data
from maskscope.constraints.pasted.strings import scan_string
from maskscope.domain.source import apply_edits

_INDENT = "  "
_WIDTH = 72
_CLOSERS = {"{": "}", "[": "]", "(": ")"}
_TOKEN = re.compile(rf"(?P<comment>{COMMENT})|[\w$.+\-−]+|.", re.S)
_GAP = re.compile(f"{SPACE}*")


@dataclass(frozen=True, slots=True)
class _Token:
    text: str
    is_comment: bool
    starts_line: bool


@dataclass(slots=True)
class _Entry:
    """A member or an item: its tokens, then any bracket, and the comments above and beside it."""

    words: list[str] = field(default_factory=list)
    group: "_Group | None" = None
    above: list[str] = field(default_factory=list)
    beside: list[str] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not self.words and not self.group


@dataclass(frozen=True, slots=True)
class _Group:
    opener: str
    entries: list[_Entry]
    last_comments: list[str]
    is_single_tuple: bool


def tidy(text: str) -> str:
    """Reformats the data in `text`. YAML is left unchanged, because its layout is significant."""
    document = read_data(text)
    if document.dialect is DataSyntax.YAML or not isinstance(document.value, dict | list):
        return text
    excerpt, root = document.excerpt, document.root
    tokens = _tokens(excerpt.part(root.start, root.end))
    lines = _lines(_group(next(tokens).text, tokens), "", "")
    laid_out = ("\r\n" if "\r\n" in text else "\n").join(lines)
    edit = excerpt.edit(root.start, root.end, laid_out)
    if edit and edit.text.count("\n") == laid_out.count("\n"):
        return apply_edits(text, [edit])
    # Inside a string, a line break would only become `\n`.
    return laid_out if document.excerpt.offsets[0] <= 1 else text


def _tokens(excerpt: Excerpt) -> Iterator[_Token]:
    text, at, gap = excerpt.text, 0, ""
    while token := _TOKEN.match(text, at):
        quoted = scan_string(excerpt, at)
        end = quoted.end if quoted else token.end()
        yield _Token(text[at:end].rstrip(), bool(token["comment"]), "\n" in gap)
        space = _GAP.match(text, end)
        assert space
        at, gap = space.end(), space[0]


def _group(opener: str, tokens: Iterator[_Token]) -> _Group:
    entries = [_Entry()]
    for token in tokens:
        entry = entries[-1]
        if token.is_comment:
            _place_comment(token, entries)
        elif token.text == _CLOSERS[opener]:
            break
        elif token.text == ",":
            entries.append(_Entry())
        elif token.text in _CLOSERS:
            entry.group = _group(token.text, tokens)
        else:
            entry.words.append(token.text)
    is_single_tuple = opener == "(" and len(entries) == 2 and entries[-1].is_empty
    last_comments = entries.pop().above if entries[-1].is_empty else []
    return _Group(opener, entries, last_comments, is_single_tuple)


def _place_comment(comment: _Token, entries: list[_Entry]) -> None:
    if not entries[-1].is_empty:
        entries[-1].beside.append(comment.text)
    elif len(entries) > 1 and not comment.starts_line:
        entries[-2].beside.append(comment.text)
    else:
        entries[-1].above.append(comment.text)


def _lines(group: _Group, indent: str, head: str) -> list[str]:
    line = _one_line(group) if indent or not group.entries else None
    if line is not None and (not group.entries or len(indent + head + line) <= _WIDTH):
        return [indent + head + line]
    inner = indent + _INDENT
    lines = [indent + head + group.opener]
    for entry in group.entries:
        lines += [inner + comment for comment in entry.above]
        words = _joined(entry.words)
        lines += _lines(entry.group, inner, words) if entry.group else [inner + words]
        if entry is not group.entries[-1] or group.is_single_tuple:
            lines[-1] += ","
        if entry.beside:
            lines[-1] += " " + entry.beside[0]
            lines += [inner + comment for comment in entry.beside[1:]]
    lines += [inner + comment for comment in group.last_comments]
    return [*lines, indent + _CLOSERS[group.opener]]


def _one_line(group: _Group) -> str | None:
    """The group on one line, or None if it has a comment or contains a non-empty object."""
    if group.last_comments:
        return None
    parts = []
    for entry in group.entries:
        nested = entry.group
        if entry.above or entry.beside or (nested and nested.opener == "{" and nested.entries):
            return None
        if (tail := _one_line(nested) if nested else "") is None:
            return None
        parts.append(_joined(entry.words) + tail)
    inside = ", ".join(parts) + ("," if group.is_single_tuple else "")
    padding = " " if group.opener == "{" and parts else ""
    return f"{group.opener}{padding}{inside}{padding}{_CLOSERS[group.opener]}"


def _joined(words: list[str]) -> str:
    if len(words) > 1 and words[1] in (":", "="):
        return words[0] + (": " if words[1] == ":" else "=") + " ".join(words[2:])
    return " ".join(words)
