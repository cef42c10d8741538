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
from maskscope.domain.messages import msg
from maskscope.domain.source import Source

Content = TypeVar("Content")

_PREFIX = "maskscope."
_TITLES = {
    "preset": msg("preset"),
    "trace": msg("trace"),
    "batch": msg("batch"),
    "corrections": msg("corrections file"),
    "draft": msg("draft"),
    "preferences": msg("preferences file"),
}


def format_of(text: str) -> str | None:
    """The Maskscope format that a text declares, even if the rest of the text is damaged."""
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
    """Stores the fields of a `content` value as JSON, together with `format` and `version`.

    Each item of a list named in `by_line` gets one line, which keeps a long file readable.
    """

    name: str
    version: int
    content: type[Content]
    by_line: tuple[str, ...] = ()

    @cached_property
    def _adapter(self) -> TypeAdapter[Content]:
        return TypeAdapter(self.content)

    @property
    def _title(self) -> str:
        return _TITLES.get(self.name, self.name)

    def load(self, path: Path) -> Content:
        data = read_bytes(path)
        return self.parse(decode(data, path, json.detect_encoding(data)).text, path)

    def save(self, path: Path, content: Content) -> None:
        fields = self.to_json(content)
        members = (f'  "{key}": {self._written(key, value)}' for key, value in fields.items())
        write_text(path, "{\n" + ",\n".join(members) + "\n}\n")

    def parse(self, text: str, path: Path) -> Content:
        fields = self._fields(text, path)
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise self._damaged(path, msg("`version` must be a positive integer"))
        if version > self.version:
            message = msg(
                "{path} is a version {found} {kind}, but this Maskscope reads up to "
                "version {known}.",
                path=path,
                found=version,
                kind=self._title,
                known=self.version,
            )
            raise DocumentError(message, msg("Update Maskscope to open it."))
        try:
            return self.from_fields(fields)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"])) or self.name
            cause = msg("at `{place}`, {cause}", place=place, cause=first["msg"])
            raise self._damaged(path, cause) from error

    def to_json(self, content: Content) -> dict[str, object]:
        return {"format": _PREFIX + self.name, "version": self.version} | self.to_fields(content)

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
            cause = msg(
                "{cause} at line {line}, column {column}",
                cause=error.msg.removesuffix(" at"),
                line=span.line,
                column=span.column,
            )
            raise self._damaged(path, cause) from error
        except (RecursionError, ValueError) as error:
            raise self._damaged(path, msg("a value is too deeply nested or too long")) from error
        if not isinstance(fields, dict) or fields.pop("format", None) != _PREFIX + self.name:
            message = msg("{path} is not a Maskscope {kind}.", path=path, kind=self._title)
            if other := format_of(text):
                message = msg(
                    "{path} is a {other}, not a Maskscope {kind}.",
                    path=path,
                    other=_TITLES.get(other, other),
                    kind=self._title,
                )
            raise DocumentError(message)
        return fields

    def _damaged(self, path: Path, cause: str) -> DocumentError:
        return DocumentError(
            msg("The {kind} {path} is damaged: {cause}.", kind=self._title, path=path, cause=cause)
        )

    def _written(self, key: str, value: object) -> str:
        if key in self.by_line and isinstance(value, list) and value:
            lines = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in value)
            return f"[\n{lines}\n  ]"
        return json.dumps(value, ensure_ascii=False, indent=2).replace("\n", "\n  ")
