"""Follows a JSON output, and checks each guarded value as it closes."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace

from maskscope.constraints.base import Breach, Cursor, Reading
from maskscope.constraints.json_schema.instances import NotJson, parse, repeated_key
from maskscope.constraints.json_schema.navigation import below, certain_for
from maskscope.constraints.json_schema.scanner import Kind, Path, Piece, Scanner, scan
from maskscope.constraints.json_schema.schema import CERTAIN, Schema, closure
from maskscope.constraints.json_schema.validator import Validator
from maskscope.constraints.json_schema.values import identity, to_pointer
from maskscope.constraints.json_schema.violations import objections
from maskscope.constraints.patterns import Pattern
from maskscope.domain.limits import MAX_NESTING

# The subschemas of these are checked on their own values, as each of those closes.
_FOLLOWED = (
    *CERTAIN,
    "properties",
    "patternProperties",
    "additionalProperties",
    "prefixItems",
    "items",
)


class Guard:
    """Knows which schemas the mask does not wholly enforce."""

    def __init__(
        self,
        root: Schema,
        leaky: Iterable[Schema],
        patterns: Mapping[str, Pattern],
        validator: Validator,
    ) -> None:
        self.validator = validator
        self._root = root
        self._patterns = patterns
        leaky = set(leaky)
        self._involved = _holders(root, leaky)
        self._checked = leaky | {
            schema
            for schema in self._involved
            if not self._involved.isdisjoint(schema.parts(k for k in schema if k not in _FOLLOWED))
        }

    @property
    def is_idle(self) -> bool:
        return not self._involved

    def schemas(self, path: Path, kinds: Iterable[Kind]) -> list[Schema]:
        """Those that the value at `path` must match and may not. `kinds` ends with its own."""
        found = [self._root]
        for step, kind in zip((None, *path), kinds, strict=False):
            if step is not None:
                found = [part for each in found for part in below(each, step, self._patterns)]
            found = certain_for(filter(self._involved.__contains__, found), kind)
        return [schema for schema in found if schema in self._checked]


class JsonCursor(Cursor):
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._scanner = Scanner()
        self._keys: set[Path] = set()
        self._items: defaultdict[Path, set[Hashable]] = defaultdict(set)

    def feed(self, data: bytes) -> Reading:
        touch = self._scanner.feed(data)
        return Reading(to_pointer(touch.path), touch.role, self._first_breach(touch.closed))

    def finish(self) -> Breach | None:
        return self._first_breach(piece for piece in self._scanner.finish() if piece.closed)

    def _first_breach(self, pieces: Iterable[Piece]) -> Breach | None:
        return next(filter(None, [self._breach(piece) for piece in pieces]), None)

    def _breach(self, piece: Piece) -> Breach | None:
        if piece.kind == "key" and piece.path in self._keys:
            return Breach(piece.start, repeated_key(piece))
        if piece.kind == "key":
            self._keys.add(piece.path)
        if self._guard.is_idle or len(piece.path) > MAX_NESTING:
            return None
        holders: list[Kind] = ["array" if isinstance(s, int) else "object" for s in piece.path]
        outer = self._guard.schemas(piece.path[:-1], holders) if piece.path else []
        try:
            if piece.kind == "key":
                return self._bad_name(piece, outer)
            own = self._guard.schemas(piece.path, [*holders, piece.kind])
            return self._bad_value(piece, own) or self._repeat(piece, outer)
        except (NotJson, RecursionError):
            return None

    def _bad_value(self, piece: Piece, schemas: list[Schema]) -> Breach | None:
        for schema in schemas:
            data = self._data(piece)
            value = parse(data.decode(errors="replace"))
            for path, violation in objections(self._guard.validator, schema, value, piece.path):
                inner = path[len(piece.path) :]
                start = min(part.start for part in scan(data) if part.path == inner)
                return Breach(piece.start + start, violation)
        return None

    def _bad_name(self, key: Piece, outer: list[Schema]) -> Breach | None:
        for schema in outer:
            if "propertyNames" in schema:
                if breach := self._under(schema, "propertyNames", {key.path[-1]: None}, key):
                    return breach
        return None

    def _repeat(self, item: Piece, outer: list[Schema]) -> Breach | None:
        schema = next((schema for schema in outer if "uniqueItems" in schema), None)
        if schema is None or not isinstance(item.path[-1], int):
            return None
        value = parse(self._data(item).decode(errors="replace"))
        seen = self._items[item.path[:-1]]
        if identity(value) in seen:
            return self._under(schema, "uniqueItems", [value, value], item)
        seen.add(identity(value))
        return None

    def _under(self, schema: Schema, keyword: str, sample: object, piece: Piece) -> Breach | None:
        """What one keyword says of `sample`, a container that stands in for the unfinished one."""
        alone = Schema.standing_for(schema.cite(keyword), {keyword: schema[keyword]})
        for _, violation in objections(self._guard.validator, alone, sample):
            return Breach(piece.start, replace(violation, pointer=piece.pointer))
        return None

    def _data(self, piece: Piece) -> bytes:
        return bytes(self._scanner.data[piece.start : piece.end])


def _holders(root: Schema, schemas: set[Schema]) -> set[Schema]:
    """The schemas, and all that lead to them."""
    users: defaultdict[Schema, list[Schema]] = defaultdict(list)
    for schema in closure([root]) if schemas else ():
        for part in schema.parts():
            users[part].append(schema)
    found, pending = set(schemas), list(schemas)
    while pending:
        fresh = set(users[pending.pop()]) - found
        found |= fresh
        pending += fresh
    return found
