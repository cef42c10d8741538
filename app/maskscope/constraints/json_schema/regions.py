"""Outputs in which JSON values are embedded in other text, each with its own schema."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from maskscope.constraints.base import Constraint, Cursor, GuardFailure, TokenLocation, ValueOptions
from maskscope.constraints.json_schema.constraint import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.validation.scanner import (
    JsonScanner,
    JsonSpan,
    ScanResult,
    scan,
)
from maskscope.constraints.pasted.document import Path
from maskscope.domain.report import Violation
from maskscope.domain.source import Source
from maskscope.domain.steps import Role


@dataclass(frozen=True, slots=True)
class JsonRegion:
    """A JSON value from byte `start` to byte `end` of the output.

    Paths inside it begin with `prefix`. `schema` is None if the text does not identify one.
    """

    start: int
    end: int
    prefix: Path
    schema: SchemaConstraint | None

    @property
    def pointer(self) -> str:
        return to_pointer(self.prefix)

    def spans(self, output: bytes) -> Iterator[JsonSpan]:
        for piece in scan(output[self.start : self.end]):
            start, end = self.start + piece.start, self.start + piece.end
            yield replace(piece, path=(*self.prefix, *piece.path), start=start, end=end)

    def options(self, output: bytes) -> Iterator[ValueOptions]:
        text = output[self.start : self.end].decode(errors="replace")
        for each in self.schema.options(text) if self.schema else ():
            start, end = self.start + each.start, self.start + each.end
            yield ValueOptions(self.pointer + each.pointer, start, end, each.texts)


class RegionFinder(ABC):
    """Finds the JSON values in a growing output. If `numbered`, paths begin with their index."""

    numbered = True
    role_between = Role.VALUE

    @abstractmethod
    def next_start(self, output: bytearray, at: int) -> int | None:
        """The offset of the next value, or None if it has not begun. The last one ended at `at`."""

    @abstractmethod
    def schema(
        self, start: int, value: bytearray, closed: Sequence[JsonSpan]
    ) -> SchemaConstraint | None:
        """The schema of the value at `start`, or None to be asked again when it has grown.

        `closed` holds the keys and values that the latest bytes completed.
        """


class JsonRegionConstraint(Constraint):
    """A constraint whose output contains JSON values, which its `finder` locates."""

    @abstractmethod
    def finder(self) -> RegionFinder: ...

    def cursor(self) -> Cursor:
        return _RegionCursor(self.finder())

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        output = text.encode(errors="replace")
        return tuple(each for region in regions_of(self, output) for each in region.options(output))


def regions_of(constraint: Constraint, output: bytes) -> tuple[JsonRegion, ...]:
    """The JSON regions of an output, for any kind of constraint."""
    if isinstance(constraint, SchemaConstraint):
        return (JsonRegion(0, len(output), (), constraint),)
    if not isinstance(constraint, JsonRegionConstraint):
        return ()
    cursor = _RegionCursor(constraint.finder())
    cursor.feed(output)
    return tuple(value.region for value in cursor.values)


def relocate_violation(violation: Violation, output: Source, start: int, prefix: Path) -> Violation:
    """Makes a violation in the part that begins at character `start` relative to all `output`."""
    inner = violation.output_span
    span = output.span(start + inner.start, start + inner.end) if inner else output.span(start)
    return replace(violation, pointer=to_pointer(prefix) + violation.pointer, output_span=span)


class _Value:
    """Scans one JSON value, and delegates to its schema's cursor once the schema is known."""

    def __init__(self, start: int, prefix: Path, finder: RegionFinder) -> None:
        self.region = JsonRegion(start, start, prefix, None)
        self.closed = False
        self._finder = finder
        self._scanner = JsonScanner()
        self._cursor: Cursor | None = None

    def advance(self, output: bytearray) -> TokenLocation:
        start, seen = self.region.start, self.region.end
        fresh = bytes(output[seen:])
        scanned = self._scanner.feed(fresh)
        end = next((start + piece.end for piece in scanned.closed if not piece.path), None)
        schema = self.region.schema or self._finder.schema(
            start, self._scanner.data, scanned.closed
        )
        self.region = replace(self.region, end=end or len(output), schema=schema)
        self.closed = end is not None
        if schema and not self._cursor:
            self._cursor = schema.cursor()
            self._cursor.feed(bytes(output[start:seen]))
        location = self._cursor.feed(fresh) if self._cursor else self._without_schema(scanned)
        pointer = self.region.pointer + location.pointer
        return TokenLocation(pointer, location.role, self._shifted(location.guard_failure))

    def finish(self) -> GuardFailure | None:
        return self._shifted(self._cursor.finish()) if self._cursor and not self.closed else None

    def open_guard_start(self) -> int | None:
        inner = self._cursor.open_guard_start() if self._cursor else 0
        return None if self.closed or inner is None else self.region.start + inner

    def _without_schema(self, scanned: ScanResult) -> TokenLocation:
        """Without a schema, an unfinished key is unknown, so the token is located at its object."""
        path = scanned.path[:-1] if scanned.role is Role.KEY else scanned.path
        return TokenLocation(to_pointer(path), scanned.role)

    def _shifted(self, failure: GuardFailure | None) -> GuardFailure | None:
        if failure is None:
            return None
        pointer = self.region.pointer + failure.violation.pointer
        return GuardFailure(
            self.region.start + failure.start, replace(failure.violation, pointer=pointer)
        )


class _RegionCursor(Cursor):
    def __init__(self, finder: RegionFinder) -> None:
        self.values: list[_Value] = []
        self._finder = finder
        self._output = bytearray()

    def feed(self, data: bytes) -> TokenLocation:
        self._output += data
        locations = []
        while value := self._current():
            locations.append(value.advance(self._output))
            if not value.closed:
                break
        if not locations:
            return TokenLocation(role=self._finder.role_between)
        failure = next(
            (location.guard_failure for location in locations if location.guard_failure), None
        )
        main = min(locations, key=lambda location: list(Role).index(location.role))
        return replace(main, guard_failure=failure)

    def finish(self) -> GuardFailure | None:
        return self.values[-1].finish() if self.values else None

    def open_guard_start(self) -> int | None:
        return self.values[-1].open_guard_start() if self.values else None

    def _current(self) -> _Value | None:
        if self.values and not self.values[-1].closed:
            return self.values[-1]
        start = self._finder.next_start(
            self._output, self.values[-1].region.end if self.values else 0
        )
        if start is None:
            return None
        prefix = (len(self.values),) if self._finder.numbered else ()
        self.values.append(_Value(start, prefix, self._finder))
        return self.values[-1]
