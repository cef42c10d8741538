"""The kinds of constraint, and which one reads a text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePath

from maskscope.constraints import ebnf, json_schema, regex
from maskscope.constraints.base import Constraint
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.parse import (
    check_size,
    find_embedded,
    looks_like_data,
    parse_document,
    starts_like_data,
)
from maskscope.constraints.pasted.tidy import tidy
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec


@dataclass(frozen=True, slots=True)
class _Reader:
    """`looks_like` claims a text whose file name does not settle its kind."""

    read: Callable[[ConstraintSpec, Path | None], Constraint]
    suffixes: tuple[str, ...]
    looks_like: Callable[[str], bool]
    tidy: Callable[[str], str] | None = None


def _read_json_schema(spec: ConstraintSpec, folder: Path | None) -> Constraint:
    return json_schema.read(parse_document(spec.source), spec, folder)


# In the order in which they may claim a text. Almost anything is a regex, so that comes last.
_READERS = {
    "ebnf": _Reader(
        lambda spec, _: ebnf.read(spec),
        (".ebnf", ".gbnf", ".bnf", ".lark"),
        lambda source: not starts_like_data(source) and ebnf.looks_like(source),
        ebnf.tidy,
    ),
    "json_schema": _Reader(
        _read_json_schema, (".json", ".jsonc", ".json5", ".yaml", ".yml"), looks_like_data, tidy
    ),
    "regex": _Reader(lambda spec, _: regex.read(spec), (".regex", ".re"), lambda _: True),
}


def read_constraint(spec: ConstraintSpec, folder: Path | None = None) -> Constraint:
    """A `$ref` may read files inside `folder`. Those can change, so such a read is not cached."""
    return _read(spec, folder) if folder else _read_cached(spec)


def detect_kind(source: str, file_name: str = "") -> str:
    check_size(source)
    if embedded := find_embedded(source):
        return embedded.kind
    suffix = PurePath(file_name).suffix.lower()
    named = (kind for kind, reader in _READERS.items() if suffix in reader.suffixes)
    claimed = (kind for kind, reader in _READERS.items() if reader.looks_like(source))
    return next(named, None) or next(claimed)


def reformat(spec: ConstraintSpec) -> str:
    check_size(spec.source)
    lay_out = tidy if find_embedded(spec.source) else _reader(spec.kind).tidy
    return lay_out(spec.source) if lay_out else spec.source


def _reader(kind: str) -> _Reader:
    if kind not in _READERS:
        hint = f"The kinds are {', '.join(f'`{name}`' for name in sorted(_READERS))}."
        raise ConstraintError(f"This Maskscope has no kind of constraint called `{kind}`.", hint)
    return _READERS[kind]


def _read(spec: ConstraintSpec, folder: Path | None = None) -> Constraint:
    reader = _reader(spec.kind)
    check_size(spec.source)
    try:
        if embedded := find_embedded(spec.source):
            bare = spec.model_copy(update={"kind": embedded.kind, "source": embedded.excerpt.text})
            return EmbeddedConstraint(embedded, lambda: _reader(bare.kind).read(bare, None))
        return reader.read(spec, folder)
    except RecursionError as error:
        message = "The constraint nests too deeply once its references are followed."
        raise ConstraintError(message) from error


_read_cached = lru_cache(maxsize=4)(_read)
