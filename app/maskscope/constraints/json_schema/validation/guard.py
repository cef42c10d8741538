"""Decides which schemas to check at each place in the output."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Self

from maskscope.constraints.graphs import reached
from maskscope.constraints.json_schema.loading.schema import CERTAIN, Schema, closure
from maskscope.constraints.json_schema.validation.navigation import below, certain_for, possible_at
from maskscope.constraints.json_schema.validation.scanner import Kind
from maskscope.constraints.json_schema.validation.validator import SchemaValidator
from maskscope.constraints.pasted.document import Path
from maskscope.constraints.patterns import Pattern

# The subschemas of these keywords are checked separately, when their own values are complete.
_FOLLOWED = (
    *CERTAIN,
    "properties",
    "patternProperties",
    "additionalProperties",
    "prefixItems",
    "items",
)


class SchemaGuard:
    """Selects the schemas to check. `unenforced` ones have a keyword that the mask misses."""

    def __init__(
        self,
        root: Schema,
        unenforced: Iterable[Schema],
        patterns: Mapping[str, Pattern],
        validator: SchemaValidator,
    ) -> None:
        self.validator = validator
        self._root = root
        self._patterns = patterns
        unenforced = set(unenforced)
        self._involved = _ancestors(root, unenforced)
        self._guarded = unenforced | {
            schema
            for schema in self._involved
            if not self._involved.isdisjoint(schema.parts(k for k in schema if k not in _FOLLOWED))
        }

        # The root is always checked, because a dropped keyword can affect those around it.
        self._checked = self._guarded | {root}

    def with_validator(self, validator: SchemaValidator) -> Self:
        guard = copy(self)
        guard.validator = validator
        return guard

    @property
    def has_no_checks(self) -> bool:
        return not self._involved

    def declared_keys(self, path: Path) -> list[str]:
        schemas = possible_at(self._root, map(str, path), self._patterns)
        return [name for schema in schemas for name in schema.get("properties", ())]

    def is_guarded(self, path: Path, own_kind: Kind) -> bool:
        """Whether the value at `path` has its own check, apart from the final one of the root."""
        return not self._guarded.isdisjoint(self.schemas(path, own_kind))

    def schemas(self, path: Path, own_kind: Kind) -> list[Schema]:
        """The schemas that the value at `path` must match, but that the mask may not enforce."""
        parents: list[Kind] = ["array" if isinstance(step, int) else "object" for step in path]
        found = [self._root]
        for step, kind in zip((None, *path), (*parents, own_kind), strict=True):
            if step is not None:
                found = [part for each in found for part in below(each, step, self._patterns)]
            found = certain_for(filter(self._involved.__contains__, found), kind)
        return [schema for schema in found if schema in self._checked]


def _ancestors(root: Schema, schemas: set[Schema]) -> set[Schema]:
    """The schemas, and every schema from which they can be reached."""
    users: defaultdict[Schema, list[Schema]] = defaultdict(list)
    for schema in closure([root]) if schemas else ():
        for part in schema.parts():
            users[part].append(schema)
    return set(reached(schemas, users.__getitem__))
