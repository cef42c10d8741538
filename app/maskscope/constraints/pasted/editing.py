"""Edits to a document that follow the style of the surrounding text.

Each function returns edits to the source text, or none if that text cannot express the change.
"""

import json
import re
from typing import Any

from maskscope.constraints.pasted.document import DataSyntax, Document, DocumentNode, Path
from maskscope.constraints.pasted.literal import COMMENT
from maskscope.constraints.pasted.strings import escape
from maskscope.constraints.pasted.tidy import tidy
from maskscope.domain.report import Fix
from maskscope.domain.source import Edit

Edits = tuple[Edit, ...]

_BRACKET = re.compile(r"(?:&\S+\s+)?[\[{(]")
_REST_OF_LINE = re.compile(rf"[ \t]*(,?)[ \t]*(?:{COMMENT})?(?=\r?\n|\Z)")
_COMMA = re.compile(r"\s*(,)")
_PLAIN_YAML = re.compile(r"(?!(?i:true|false|null|yes|no|on|off|y|n)$)[^\W\d](?:[\w -]*\w)?")
_IDENTIFIER = re.compile(r"[A-Za-z_$][\w$]*")


def fix(label: str, edits: Edits) -> Fix | None:
    return Fix(label, edits) if edits else None


def replace_value(document: Document, path: Path, value: object) -> Edits:
    node = document.node(path)
    return document.excerpt.edits(
        (node.start, _end(document, node), _written(document, value, node))
    )


def rewrite(document: Document, value: object) -> Edits:
    """Replaces the whole document with `value`, formatted."""
    root = document.root
    is_yaml = document.dialect is DataSyntax.YAML
    text = tidy(
        json.dumps(value, ensure_ascii=False) if is_yaml else _written(document, value, root)
    )
    if "\r\n" in document.excerpt.text:
        text = text.replace("\n", "\r\n")
    lead = document.excerpt.text[: root.start].rpartition("\n")[2]
    indent = lead[: len(lead) - len(lead.lstrip())]
    return document.excerpt.edits(
        (root.start, _end(document, root), text.replace("\n", "\n" + indent))
    )


def rename_key(document: Document, path: Path, name: str) -> Edits:
    node = document.node(path)
    return (
        document.excerpt.edits((*node.key, _written_key(document, name, node))) if node.key else ()
    )


def append_item(document: Document, path: Path, *values: object) -> Edits:
    parent = document.node(path)
    if not parent.children:
        return replace_value(document, path, list(values))
    last = list(parent.children.values())[-1]
    return _append(document, parent, last, [_written(document, value, last) for value in values])


def set_member(document: Document, path: Path, name: str, value: object) -> Edits:
    if name in document.node(path).children:
        return replace_value(document, (*path, name), value)
    return append_members(document, path, {name: value})


def append_members(document: Document, path: Path, members: dict[str, Any]) -> Edits:
    parent = document.node(path)
    if not parent.children:
        return replace_value(document, path, members)
    last = list(parent.children.values())[-1]
    entries = [
        f"{_written_key(document, name, last)}: {_written(document, value, last)}"
        for name, value in members.items()
    ]
    return _append(document, parent, last, entries)


def prepend_member(document: Document, path: Path, name: str, value: object) -> Edits:
    parent = document.node(path)
    if not parent.children:
        return replace_value(document, path, {name: value})
    first = next(iter(parent.children.values()))
    member = f"{_written_key(document, name, first)}: {_written(document, value, first)}"
    comma = "," if _is_bracketed(document, parent) else ""
    gap = _line_break(document, parent, first) or " "
    return document.excerpt.edits((_start(first), _start(first), member + comma + gap))


def remove_member(document: Document, path: Path, name: str | int) -> Edits:
    """Removes a member, or the item at an index. Comments on the others stay."""
    parent, text = document.node(path), document.excerpt.text
    members = list(parent.children.values())
    index = list(parent.children).index(name)
    if len(members) == 1:
        return replace_value(document, path, type(parent.value)())
    start, end = _start(members[index]), _end(document, members[index])
    before = _end(document, members[index - 1]) if index else start
    comma = _COMMA.match(text, before) if index else None
    no_comma = [(*comma.span(1), "")] if comma else []
    line = re.search(r"\r?\n[ \t]*(?:- +)?\Z" if name == index else r"\r?\n[ \t]*\Z", text[:start])
    if line and (rest := _REST_OF_LINE.match(text, end)):
        is_last = index == len(members) - 1 and not rest[1]
        return document.excerpt.edits(*no_comma * is_last, (line.start(), rest.end(), ""))
    if index == 0:
        return document.excerpt.edits((start, _start(members[1]), ""))
    if re.search(COMMENT, text[before:start]):
        return document.excerpt.edits(*no_comma, (start, end, ""))
    return document.excerpt.edits((before, end, ""))


def truncate(document: Document, path: Path, count: int) -> Edits:
    """Removes all but the first `count` items of a list."""
    if not count:
        return replace_value(document, path, [])
    items = list(document.node(path).children.values())
    return document.excerpt.edits((_end(document, items[count - 1]), _end(document, items[-1]), ""))


def move_member(document: Document, path: Path, name: str, before: str) -> Edits:
    """Moves the member `name` up, in front of the member `before`. Comments move with it."""
    names = [str(each) for each in document.node(path).children if each != name]
    names.insert(names.index(before), name)
    return reorder_members(document, path, names)


def reorder_members(document: Document, path: Path, names: list[str]) -> Edits:
    """Puts an object's members in the order of `names`. Comments move with them."""
    children, text = document.node(path).children, document.excerpt.text
    moved = [(old, new) for old, new in zip(children, names, strict=True) if old != new]
    order = [[old for old, _ in moved].index(new) for _, new in moved]
    places = [(_start(children[old]), _end(document, children[old])) for old, _ in moved]
    rests = [rest for _, end in places if (rest := _REST_OF_LINE.match(text, end))]
    if len(rests) < len(places):
        return document.excerpt.edits(*_reordered(text, places, order))
    entries = _reordered(text, [(_comments_above(text, a), b) for a, b in places], order)
    comments = _reordered(text, [(r.end(1) if r[1] else r.start(), r.end()) for r in rests], order)
    return document.excerpt.edits(
        *(
            (start, stop, entry + text[end:comma_end] + comment)
            for (start, end, entry), (comma_end, stop, comment) in zip(
                entries, comments, strict=True
            )
        )
    )


def _reordered(
    text: str, places: list[tuple[int, int]], order: list[int]
) -> list[tuple[int, int, str]]:
    """Edits that give each place the text of the place whose index `order` has for it."""
    return [(*place, text[slice(*places[at])]) for place, at in zip(places, order, strict=True)]


def _comments_above(text: str, start: int) -> int:
    """The start of the comment lines directly above an entry, or else of the entry."""
    lines = text[:start].split("\n")
    if lines.pop().strip():
        return start
    while len(lines) > 1 and re.fullmatch(COMMENT, lines[-1].strip()):
        comment = lines.pop()
        start = sum(map(len, lines)) + len(lines) + len(comment) - len(comment.lstrip())
    return start


def _append(
    document: Document, parent: DocumentNode, last: DocumentNode, entries: list[str]
) -> Edits:
    end, gap = _end(document, last), _line_break(document, parent, last)
    rest = _REST_OF_LINE.match(document.excerpt.text, end)
    entry = (f",{gap or ' '}" if _is_bracketed(document, parent) else gap).join(entries)
    if not _is_bracketed(document, parent):
        line_end = rest.end() if rest else end
        return document.excerpt.edits((line_end, line_end, gap + entry))
    if not (gap and rest):
        return document.excerpt.edits((end, end, f",{gap or ' '}{entry}"))
    # The new entry goes below any comment on the last one, and copies its trailing comma.
    comma = "" if rest[1] else ","
    return document.excerpt.edits((end, rest.end(), f"{comma}{rest[0]}{gap}{entry}{rest[1]}"))


def _line_break(document: Document, parent: DocumentNode, entry: DocumentNode) -> str:
    """The line break and indentation before `entry`, or "" if it shares its line."""
    text, start = document.excerpt.text, _start(entry)
    lead = text[text.rfind("\n", 0, start) + 1 : start]
    newline = "\r\n" if "\r\n" in text else "\n"
    if _is_bracketed(document, parent):
        return newline + lead if lead.isspace() else ""
    dash = lead.rfind("-") if isinstance(parent.value, list) else len(lead)
    return newline + " " * dash + lead[dash:]


def _is_bracketed(document: Document, node: DocumentNode) -> bool:
    return bool(_BRACKET.match(document.excerpt.text, node.start))


def _start(entry: DocumentNode) -> int:
    return entry.key[0] if entry.key else entry.start


def _end(document: Document, node: DocumentNode) -> int:
    """The node's end without trailing line breaks, which a YAML block scalar includes."""
    return node.start + len(document.excerpt.text[node.start : node.end].rstrip())


def _written(document: Document, value: Any, beside: DocumentNode) -> str:
    match value:
        case str():
            return _written_string(document, value, beside)
        case list():
            return "[" + ", ".join(_written(document, item, beside) for item in value) + "]"
        case dict():
            members = (
                f"{_written_key(document, name, beside)}: {_written(document, item, beside)}"
                for name, item in value.items()
            )
            return "{" + ", ".join(members) + "}"
    return repr(value) if document.dialect is DataSyntax.PYTHON else json.dumps(value)


def _written_string(document: Document, text: str, beside: DocumentNode) -> str:
    source = document.excerpt.text
    if document.dialect is DataSyntax.YAML:
        is_plain = _PLAIN_YAML.fullmatch(text) and source[beside.start] not in "\"'"
        return text if is_plain else json.dumps(text, ensure_ascii=False)
    sample = re.compile("[\"']").search(source, beside.start) or re.search("[\"']", source)
    quote = sample[0] if sample and document.dialect is not DataSyntax.JSON else '"'
    return quote + escape(text, quote) + quote


def _written_key(document: Document, name: str, beside: DocumentNode) -> str:
    has_bare_key = beside.key and _IDENTIFIER.match(document.excerpt.text, beside.key[0])
    if document.dialect is DataSyntax.JAVASCRIPT and has_bare_key and _IDENTIFIER.fullmatch(name):
        return name
    return _written_string(document, name, beside._replace(start=_start(beside)))
