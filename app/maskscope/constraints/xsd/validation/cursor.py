"""Follows an XML output, and checks each value and element as it closes."""

from collections.abc import Callable

from maskscope.constraints.base import Cursor, GuardFailure, TokenLocation
from maskscope.constraints.xsd.loading.markup import local
from maskscope.constraints.xsd.loading.schema import XmlSchema, declared_in
from maskscope.constraints.xsd.validation.scanner import ClosedValue, XmlScanner
from maskscope.constraints.xsd.validation.violations import XsdIssue
from maskscope.domain.report import Violation
from maskscope.domain.steps import Role

FindIssues = Callable[[str], tuple[XsdIssue, ...]]

_RANKS = {Role.SYNTAX: 0, Role.KEY: 1, Role.VALUE: 2}


class XmlCursor(Cursor):
    """Tracks the position in the XML. `validate` is None if the mask needs no guard."""

    def __init__(self, schema: XmlSchema, validate: FindIssues | None) -> None:
        self._schema, self._validate = schema, validate
        self._scanner = XmlScanner(self._likeliest_name)
        self._names: dict[tuple[str, bool], list[str]] = {}
        self._reported: set[Violation] = set()
        self._pointer = ""

    def feed(self, data: bytes) -> TokenLocation:
        role = Role.SYNTAX
        for byte in data:
            written, pointer = self._scanner.push(byte)
            if _RANKS[written] >= _RANKS[role]:
                role, self._pointer = written, pointer
        closed = self._scanner.closed
        failure = self._guard_failure(closed[-1]) if closed else None
        closed.clear()
        return TokenLocation(self._pointer, role, failure)

    def open_guard_start(self) -> int | None:
        return 0 if self._validate else None

    def _guard_failure(self, closed: ClosedValue) -> GuardFailure | None:
        """Validates the output with its open tags closed. Ignores errors that more text may fix."""
        if self._validate is None:
            return None
        text = self._scanner.data[: closed.length].decode(errors="replace")
        for issue in self._validate(text + closed.ending):
            violation, place = issue.violation, issue.violation.output_span
            is_new = violation.pointer and violation not in self._reported
            if place and is_new and issue.final_at <= len(text):
                self._reported.add(violation)
                return GuardFailure(len(text[: place.start].encode()), violation)
        return None

    def _likeliest_name(self, parent: str, begun: str) -> str:
        """Completes a partial name to the first declared name that starts with it."""
        is_attribute = begun.startswith("@")
        if (parent, is_attribute) not in self._names:
            outer = self._schema.declaration_at(parent)
            root = self._schema.root
            inner = [root] if outer is None else declared_in(outer, attributes=is_attribute)
            self._names[parent, is_attribute] = [each.local_name for each in inner]
        start, names = local(begun.removeprefix("@")), self._names[parent, is_attribute]
        rests = (name[len(start) :] for name in names if name.startswith(start))
        return begun if start in names else begun + next(rests, "")
