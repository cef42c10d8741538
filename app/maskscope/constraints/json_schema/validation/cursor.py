"""Tracks the position in a JSON output, and checks each guarded value when it is complete."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import replace

from maskscope.constraints.base import Cursor, GuardFailure, TokenLocation
from maskscope.constraints.json_schema.loading.schema import Schema
from maskscope.constraints.json_schema.loading.values import identity, to_pointer
from maskscope.constraints.json_schema.validation.guard import SchemaGuard
from maskscope.constraints.json_schema.validation.instances import (
    InvalidJsonError,
    parse,
    repeated_key,
)
from maskscope.constraints.json_schema.validation.scanner import JsonScanner, JsonSpan, scan
from maskscope.constraints.json_schema.validation.violations import find_violations
from maskscope.constraints.pasted.document import Path
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.steps import Role


class JsonCursor(Cursor):
    def __init__(self, guard: SchemaGuard) -> None:
        self._guard = guard
        self._scanner = JsonScanner()
        self._declared: dict[Path, list[str]] = {}
        self._keys: set[Path] = set()
        self._items: defaultdict[Path, set[Hashable]] = defaultdict(set)
        self._overlong: set[int] = set()  # start offsets of strings already reported

    def feed(self, data: bytes) -> TokenLocation:
        scanned = self._scanner.feed(data)
        unfinished = self._scanner.open_scalar
        failure = self._first_failure([*scanned.closed, unfinished])
        path = scanned.path
        if (
            scanned.role is Role.KEY
            and unfinished
            and unfinished.path == path
            and unfinished.kind == "key"
        ):
            path = self._likeliest_member(path)
        return TokenLocation(to_pointer(path), scanned.role, failure)

    def finish(self) -> GuardFailure | None:
        return self._first_failure(piece for piece in self._scanner.finish() if piece.closed)

    def open_guard_start(self) -> int | None:
        outermost_first = self._scanner.finish()[::-1][:MAX_NESTING]
        held = (
            p for p in outermost_first if p.kind == "key" or self._guard.is_guarded(p.path, p.kind)
        )
        return next((piece.start for piece in held), None)

    def _likeliest_member(self, begun: Path) -> Path:
        """Completes an unfinished key to the next unused declared key with that prefix."""
        parent, start = begun[:-1], str(begun[-1])
        if parent not in self._declared:
            self._declared[parent] = self._guard.declared_keys(parent)
        paths = ((*parent, name) for name in self._declared[parent] if name.startswith(start))
        return next((path for path in paths if path not in self._keys), begun)

    def _first_failure(self, pieces: Iterable[JsonSpan | None]) -> GuardFailure | None:
        failures = [self._check(piece) for piece in pieces if piece]
        return next(filter(None, failures), None)

    def _check(self, piece: JsonSpan) -> GuardFailure | None:
        if piece.kind == "key" and piece.closed:
            if piece.path in self._keys:
                return GuardFailure(piece.start, repeated_key(piece))
            self._keys.add(piece.path)
        if self._guard.has_no_checks or len(piece.path) > MAX_NESTING:
            return None
        # Anything that cannot be checked here is reported by the final validation.
        with suppress(InvalidJsonError, RecursionError, ConstraintError):
            if not piece.closed:
                return self._check_length(piece) if piece.kind == "string" else None
            if piece.kind == "key":
                return self._check_key(piece)
            return self._check_value(piece) or self._check_unique(piece)
        return None

    def _check_value(self, piece: JsonSpan) -> GuardFailure | None:
        for schema in self._guard.schemas(piece.path, piece.kind):
            found = find_violations(
                self._guard.validator, schema, parse(self._text(piece)), piece.path
            )
            for path, violation in found:
                inner = path[len(piece.path) :]
                parts = scan(bytes(self._scanner.data[piece.start : piece.end]))
                start = min(part.start for part in parts if part.path == inner)
                return GuardFailure(piece.start + start, violation)
        return None

    def _check_length(self, string: JsonSpan) -> GuardFailure | None:
        """Checks an unfinished string, since the mask stops counting its length at an escape."""
        escape = self._scanner.data.find(b"\\", string.start)
        if escape < 0 or string.start in self._overlong:
            return None
        for schema in self._guard.schemas(string.path, "string"):
            if string.end - string.start > schema.get("maxLength", string.end):
                so_far = parse(f'{self._text(string)}"')
                if failure := self._check_keyword(schema, "maxLength", so_far, string):
                    self._overlong.add(string.start)
                    return replace(failure, start=escape)
        return None

    def _check_key(self, key: JsonSpan) -> GuardFailure | None:
        outer = self._guard.schemas(key.path[:-1], "object")
        failures = (
            self._check_keyword(each, "propertyNames", {key.path[-1]: None}, key) for each in outer
        )
        return next(filter(None, failures), None)

    def _check_unique(self, item: JsonSpan) -> GuardFailure | None:
        is_item = item.path and isinstance(item.path[-1], int)
        outer = self._guard.schemas(item.path[:-1], "array") if is_item else []
        schema = next((schema for schema in outer if "uniqueItems" in schema), None)
        if schema is None:
            return None
        value, seen = parse(self._text(item)), self._items[item.path[:-1]]
        if identity(value) in seen:
            return self._check_keyword(schema, "uniqueItems", [value, value], item)
        seen.add(identity(value))
        return None

    def _check_keyword(
        self, schema: Schema, keyword: str, sample: object, piece: JsonSpan
    ) -> GuardFailure | None:
        """Checks one keyword against `sample`, a stand-in for a value that is not complete yet."""
        if keyword not in schema:
            return None
        alone = Schema.synthetic(schema.cite(keyword), {keyword: schema[keyword]})
        for _, violation in find_violations(self._guard.validator, alone, sample):
            return GuardFailure(piece.start, replace(violation, pointer=piece.pointer))
        return None

    def _text(self, piece: JsonSpan) -> str:
        return self._scanner.data[piece.start : piece.end].decode(errors="ignore")
