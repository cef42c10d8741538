"""A schema's text, and the smallest edits that make it say something else."""

import json
from collections.abc import Callable
from typing import Any

from maskscope.authoring.fields import Keywords, SchemaFields, fields_of
from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.parse import parse_document
from maskscope.constraints.pasted.tidy import tidy
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.messages import msg
from maskscope.domain.source import Edit, apply_edits

LONGEST_TEXT = 100_000  # characters, since the window waits while the text is parsed
_MOST_STEPS = 100

Change = Callable[[Keywords], object]


class SchemaText:
    """Parses `text`, or raises ConstraintError. A blank text is a schema without fields."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            message = msg("The table takes a schema of up to {n:,} characters.", n=LONGEST_TEXT)
            raise ConstraintError(message)
        self.text = text
        self.document = parse_document(text if text.strip() else "{}")

    @property
    def fields(self) -> SchemaFields | None:
        return fields_of(self.document.value)

    def changed(self, change: Change) -> tuple[Edit, ...]:
        """The edit that applies `change`, which modifies a copy of the schema in place.

        Comments, key order and spelling are kept. A text that was formatted stays formatted.
        """
        wanted = json.loads(json.dumps(self.document.value))  # unlike a copy, it shares no alias
        change(wanted)
        if not self.text.strip():
            return _difference(self.text, tidy(json.dumps(wanted, ensure_ascii=False)))
        text = _patched(self.text, self.document, wanted)
        return _difference(self.text, tidy(text) if tidy(self.text) == self.text else text)


def _patched(text: str, document: Document, wanted: Any) -> str:
    """Edits one difference at a time. Parsing each result proves that it means what was wanted."""
    seen = {text}
    while not _same(document.value, wanted):
        text = apply_edits(text, _next_edits(document, (), document.value, wanted))
        try:
            document = parse_document(text)
        except ConstraintError as error:
            raise _cannot_write() from error
        if text in seen or len(seen) > _MOST_STEPS:
            raise _cannot_write()
        seen.add(text)
    return text


def _cannot_write() -> InputError:
    message = msg("The table cannot write this change into the text as it is laid out.")
    return InputError(message, msg("Make this change in the text."))


def _same(a: Any, b: Any) -> bool:
    """Unlike `==`, this compares the order of keys, and tells `true` from `1`."""
    return json.dumps(a) == json.dumps(b)


def _next_edits(document: Document, path: Path, old: Any, new: Any) -> editing.Edits:
    if isinstance(old, dict) and isinstance(new, dict):
        if list(old) != list(new):
            return _next_key_edits(document, path, list(old), new)
        key = next(key for key in old if not _same(old[key], new[key]))
        return _next_edits(document, (*path, key), old[key], new[key])
    if isinstance(old, list) and isinstance(new, list) and old:
        return _next_item_edits(document, path, old, new)
    return editing.replace_value(document, path, new)


def _next_item_edits(
    document: Document, path: Path, old: list[Any], new: list[Any]
) -> editing.Edits:
    differing = [at for at, pair in enumerate(zip(old, new, strict=False)) if not _same(*pair)]
    at = differing[0] if differing else min(len(old), len(new))
    if len(old) == len(new) + 1:
        return editing.remove_member(document, path, at)
    if len(old) > len(new):
        return editing.truncate(document, path, len(new))
    if not differing:
        return editing.append_item(document, path, *new[at:])
    return tuple(
        e for at in differing for e in _next_edits(document, (*path, at), old[at], new[at])
    )


def _next_key_edits(document: Document, path: Path, old: list[str], new: Keywords) -> editing.Edits:
    names = list(new)
    gone, added = [k for k in old if k not in new], [k for k in names if k not in old]
    if gone and added and old.index(gone[0]) == names.index(added[0]):
        return editing.rename_key(document, (*path, gone[0]), added[0])
    if added:
        return editing.append_members(document, path, {key: new[key] for key in added})
    if gone:
        return editing.remove_member(document, path, gone[0])
    here, wanted = next(pair for pair in zip(old, names, strict=True) if pair[0] != pair[1])
    return editing.move_member(document, path, wanted, before=here)


def _common_start(a: str, b: str) -> str:
    differing = (at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return a[: next(differing, len(b))]


def _difference(old: str, new: str) -> tuple[Edit, ...]:
    """One edit that spans all that differs. It never splits a CR LF pair."""
    if old == new:
        return ()
    start = len(_common_start(old, new).removesuffix("\r"))
    end = len(_common_start(old[start:][::-1], new[start:][::-1]).removesuffix("\n"))
    return (Edit(start, len(old) - end, new[start : len(new) - end]),)
