"""An incremental JSON scanner that reports the position of each key and value.

It does not validate and never fails. Text before the first value, such as a code fence, is skipped,
and other unexpected bytes count as syntax.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.pasted.document import Path
from maskscope.domain.steps import Role

Kind = Literal["key", "object", "array", "string", "number", "boolean", "null"]

_STRING_RUN = re.compile(rb'[^"\\]+')
_BARE_RUN = re.compile(rb"[-+.0-9A-Za-z]+")
_BARE_KINDS: dict[int, Kind] = {
    **dict.fromkeys(b"-0123456789", "number"),
    **dict.fromkeys(b"tf", "boolean"),
    **dict.fromkeys(b"n", "null"),
}


@dataclass(frozen=True, slots=True)
class JsonSpan:
    """A key or value from byte `start` to byte `end`, including quotes.

    A key has the same path as its value. `closed` is false if the text was cut off.
    """

    kind: Kind
    path: Path
    start: int
    end: int
    closed: bool = True

    @property
    def pointer(self) -> str:
        return to_pointer(self.path)


@dataclass(frozen=True, slots=True)
class ScanResult:
    """The path and role of the bytes just fed, and the keys and values that they completed."""

    path: Path
    role: Role
    closed: tuple[JsonSpan, ...]


@dataclass(slots=True)
class _Open:
    """An unfinished key or value. `step` is its current index or key, or None before a key."""

    kind: Kind
    path: Path
    start: int
    step: str | int | None = None


class JsonScanner:
    def __init__(self) -> None:
        self.data = bytearray()
        self._containers: list[_Open] = []
        self._scalar: _Open | None = None
        self._escaped = False
        self._done = False
        self._closed: list[JsonSpan] = []
        self._paths_by_role: dict[Role, Path] = {}

    @property
    def path(self) -> Path:
        """The path of the current or next value or, before a key is complete, of its object."""
        if not self._containers:
            return ()
        inner = self._containers[-1]
        return inner.path if inner.step is None else (*inner.path, inner.step)

    @property
    def open_scalar(self) -> JsonSpan | None:
        """The key, string, number or word that is being written."""
        if (part := self._scalar) is None:
            return None
        end = len(self.data)
        return JsonSpan(part.kind, self._path_of(part, end), part.start, end, closed=False)

    def feed(self, data: bytes) -> ScanResult:
        at = len(self.data)
        self.data += data
        self._closed, self._paths_by_role = [], {}
        while at < len(self.data) and not self._done:
            if self._scalar is None:
                at = self._between(at)
            elif self._scalar.kind in ("key", "string"):
                at = self._in_string(self._scalar, at)
            else:
                at = self._in_bare(self._scalar, at)
        role = next((role for role in Role if role in self._paths_by_role), Role.SYNTAX)
        return ScanResult(self._paths_by_role.get(role, self.path), role, tuple(self._closed))

    def finish(self) -> tuple[JsonSpan, ...]:
        """The spans that are still open at the end of the output, innermost first."""
        end = len(self.data)
        left = [*self._containers, *([self._scalar] if self._scalar else [])]
        whole = len(left) == 1 and left[0].kind in _BARE_KINDS.values()
        return tuple(
            JsonSpan(part.kind, self._path_of(part, end), part.start, end, whole)
            for part in left[::-1]
        )

    def _between(self, at: int) -> int:
        byte = self.data[at]
        inner = self._containers[-1] if self._containers else None
        if byte == ord('"'):
            is_key = inner is not None and inner.step is None
            self._scalar = _Open("key" if is_key else "string", self.path, at)
        elif byte == ord("{"):
            self._containers.append(_Open("object", self.path, at))
        elif byte == ord("["):
            self._containers.append(_Open("array", self.path, at, 0))
        elif byte in b"]}" and inner:
            self._paths_by_role.setdefault(Role.SYNTAX, inner.path)
            self._close(self._containers.pop(), at + 1)
        elif byte == ord(",") and inner:
            inner.step = inner.step + 1 if isinstance(inner.step, int) else None
        elif byte in _BARE_KINDS and (inner or not self.data[:at].strip()):
            self._scalar = _Open(_BARE_KINDS[byte], self.path, at)
            return at
        return at + 1

    def _in_string(self, string: _Open, at: int) -> int:
        if self.data[at] == ord('"') and not self._escaped:
            self._scalar = None
            self._paths_by_role.setdefault(Role.SYNTAX, self._close(string, at + 1))
            return at + 1
        run = None if self._escaped else _STRING_RUN.match(self.data, at)
        self._escaped = run is None and not self._escaped
        end = run.end() if run else at + 1
        role = Role.KEY if string.kind == "key" else Role.VALUE
        self._paths_by_role.setdefault(role, self._path_of(string, end))
        return end

    def _in_bare(self, bare: _Open, at: int) -> int:
        if run := _BARE_RUN.match(self.data, at):
            self._paths_by_role.setdefault(Role.VALUE, bare.path)
            return run.end()
        self._scalar = None
        self._paths_by_role.setdefault(Role.SYNTAX, self._close(bare, at))
        return at

    def _close(self, part: _Open, end: int) -> Path:
        path = self._path_of(part, end - 1)
        self._closed.append(JsonSpan(part.kind, path, part.start, end))
        if part.kind == "key":
            self._containers[-1].step = path[-1]
        self._done = not self._containers
        return path

    def _path_of(self, part: _Open, text_end: int) -> Path:
        if part.kind != "key":
            return part.path
        text = self.data[part.start + 1 : text_end].decode(errors="replace")
        if "\\" in text:
            with suppress(ValueError):
                text = json.loads(f'"{text}"').encode(errors="replace").decode()
        return (*part.path, text)


def scan(data: bytes) -> tuple[JsonSpan, ...]:
    """Every key and value of an output, in the order in which they end."""
    scanner = JsonScanner()
    return (*scanner.feed(data).closed, *scanner.finish())
