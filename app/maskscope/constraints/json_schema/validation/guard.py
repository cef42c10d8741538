"""Decides which schemas to check at each place in the output."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from maskscope.constraints.graphs import reached
from maskscope.constraints.json_schema.loading.schema import CERTAIN, Schema, closure
from maskscope.constraints.json_schema.validation.navigation import below, certain_for, possible_at
from maskscope.constraints.json_schema.validation.scanner import Kind
from maskscope.constraints.json_schema.validation.validator import SchemaValidator
from maskscope.constraints.pasted.document import Path
from maskscope.constraints.patterns import Pattern

# The subschemas of these are checked on their own values, as each of those closes.
_FOLLOWED = (
    *CERTAIN,
    "properties",
    "patternProperties",
    "additionalProperties",
    "prefixItems",
    "items",
)


class SchemaGuard:
    """What cursors share. `leaky` schemas have a keyword that the mask does not wholly enforce."""

    def __init__(
        self,
        root: Schema,
        leaky: Iterable[Schema],
        patterns: Mapping[str, Pattern],
        validator: SchemaValidator,
    ) -> None:
        self.validator = validator
        self._root = root
        self._patterns = patterns
        leaky = set(leaky)
        self._involved = _holders(root, leaky)
        self._guarded = leaky | {
            schema
            for schema in self._involved
            if not self._involved.isdisjoint(schema.parts(k for k in schema if k not in _FOLLOWED))
        }

        # The root has the last word, as a keyword that was left out can affect those around it.
        self._checked = self._guarded | {root}

    @property
    def is_idle(self) -> bool:
        return not self._involved

    def declared_keys(self, path: Path) -> list[str]:
        schemas = possible_at(self._root, map(str, path), self._patterns)
        return [name for schema in schemas for name in schema.get("properties", ())]

    def awaits(self, path: Path, own_kind: Kind) -> bool:
        """Whether the value at `path` has a check of its own to pass, beside the root's."""
        return not self._guarded.isdisjoint(self.schemas(path, own_kind))

    def schemas(self, path: Path, own_kind: Kind) -> list[Schema]:
        """Those that the value at `path` must match, and that the mask may have let it break."""
        holders: list[Kind] = ["array" if isinstance(step, int) else "object" for step in path]
        found = [self._root]
        for step, kind in zip((None, *path), (*holders, own_kind), strict=True):
            if step is not None:
                found = [part for each in found for part in below(each, step, self._patterns)]
            found = certain_for(filter(self._involved.__contains__, found), kind)
        return [schema for schema in found if schema in self._checked]


def _holders(root: Schema, schemas: set[Schema]) -> set[Schema]:
    """The schemas, and all that lead to them."""
    users: defaultdict[Schema, list[Schema]] = defaultdict(list)
    for schema in closure([root]) if schemas else ():
        for part in schema.parts():
            users[part].append(schema)
    return set(reached(schemas, users.__getitem__))
