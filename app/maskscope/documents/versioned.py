"""JSON files that name their format and its version."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from maskscope.documents.files import write_text
from maskscope.documents.text import decode, read_bytes
from maskscope.domain.errors import DocumentError
from maskscope.domain.source import Source

Content = TypeVar("Content")

_PREFIX = "maskscope."


def format_of(text: str) -> str | None:
    """The name of our format that a text claims, even if the rest of it is damaged."""
    head = "".join(text[:200].split())
    _, found, rest = head.partition(f'"format":"{_PREFIX}')
    if found:
        return rest.partition('"')[0]
    try:
        claimed = json.loads(text)["format"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    ours = isinstance(claimed, str) and claimed.startswith(_PREFIX)
    return claimed.removeprefix(_PREFIX) if ours else None


@dataclass(frozen=True)
class FileFormat(Generic[Content]):
    """The fields of `content`, written beside `format` and `version`.

    The items of a list named in `by_line` get a line each, which keeps a long file readable.
    """

    name: str
    version: int
    content: type[Content]
    by_line: tuple[str, ...] = ()

    @cached_property
    def _adapter(self) -> TypeAdapter[Content]:
        return TypeAdapter(self.content)

    def load(self, path: Path) -> Content:
        data = read_bytes(path)
        return self.parse(decode(data, path, json.detect_encoding(data)).text, path)

    def save(self, path: Path, content: Content) -> None:
        fields = {"format": _PREFIX + self.name, "version": self.version} | self.to_fields(content)
        members = (f'  "{key}": {self._written(key, value)}' for key, value in fields.items())
        write_text(path, "{\n" + ",\n".join(members) + "\n}\n")

    def parse(self, text: str, path: Path) -> Content:
        fields = self._fields(text, path)
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise self._damaged(path, "`version` must be a whole number from 1")
        if version > self.version:
            raise DocumentError(
                f"{path} is a version {version} {self.name}, and this Maskscope reads up to "
                f"version {self.version}.",
                "Update Maskscope to open it.",
            )
        try:
            return self.from_fields(fields)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or self.name
            raise self._damaged(path, f"at `{place}`, {first['msg']}") from error

    def to_fields(self, content: Content) -> dict[str, object]:
        return dict(self._adapter.dump_python(content, mode="json"))

    def from_fields(self, fields: dict[str, object]) -> Content:
        return self._adapter.validate_python(fields)

    def _fields(self, text: str, path: Path) -> dict[str, object]:
        try:
            # The hook lets other threads, such as the window's, run while a long file is parsed.
            fields = json.loads(text, object_hook=lambda members: members)
        except json.JSONDecodeError as error:
            span = Source(text).span(error.pos)
            cause = f"{error.msg.removesuffix(' at')} at line {span.line}, column {span.column}"
            raise self._damaged(path, cause) from error
        except (RecursionError, ValueError) as error:
            raise self._damaged(path, "a value is too deep or too long") from error
        if not isinstance(fields, dict) or fields.pop("format", None) != _PREFIX + self.name:
            other = format_of(text)
            what = f"a {other}, not" if other else "not"
            raise DocumentError(f"{path} is {what} a Maskscope {self.name}.")
        return fields

    def _damaged(self, path: Path, cause: str) -> DocumentError:
        return DocumentError(f"The {self.name} {path} is damaged: {cause}.")

    def _written(self, key: str, value: object) -> str:
        if key in self.by_line and isinstance(value, list) and value:
            lines = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            return f"[\n{lines}\n  ]"
        return json.dumps(value, ensure_ascii=False, indent=2).replace("\n", "\n  ")
