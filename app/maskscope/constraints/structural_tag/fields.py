"""Reads and type-checks the fields of one format object in a structural tag."""

from collections.abc import Iterator
from typing import Any

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.pasted.document import Document, Path
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

TOKEN_HINT = msg("Maskscope's masks are made from text. Write the token's text as a string.")


class FormatFields:
    """The fields of one format. A null field counts as absent."""

    def __init__(self, document: Document, path: Path) -> None:
        self.document = document
        self.path = path
        values = document.node(path).value
        if not isinstance(values, dict):
            message = msg("A format must be an object with a `type`.")
            raise ConstraintError(message, span=document.span(path))
        self._values = {key: value for key, value in values.items() if value is not None}
        self._read = {"type"}

    def __contains__(self, key: str) -> bool:
        return key in self._values

    @property
    def unread(self) -> Iterator[str]:
        return (key for key in self._values if key not in self._read)

    def span(self, *below: str | int) -> Span:
        return self.document.span((*self.path, *below))

    def key_span(self, key: str) -> Span:
        return self.document.key_span((*self.path, key))

    def get(self, key: str, default: Any = None) -> Any:
        """Reads a field, which is required unless it has a `default`."""
        self._read.add(key)
        if key not in self._values and default is None:
            start = self.document.node(self.path).start
            raise self.document.excerpt.error(
                start, msg("This format needs the field `{key}`.", key=key)
            )
        return self._values.get(key, default)

    def text(self, key: str, default: str | None = None) -> str:
        return self._text(self.get(key, default), msg("`{key}` must be a string.", key=key), key)

    def texts(self, key: str) -> tuple[str, ...]:
        """Reads a list of strings, which is empty if the field is absent."""
        message = msg("Each item of `{key}` must be a string.", key=key)
        items = enumerate(self._list(key, self.get(key, [])))
        return tuple(self._text(item, message, key, index) for index, item in items)

    def flag(self, key: str, default: bool = False) -> bool:
        if not isinstance(value := self.get(key, default), bool):
            raise ConstraintError(
                msg("`{key}` must be `true` or `false`.", key=key), span=self.span(key)
            )
        return value

    def count(self, key: str, least: int = 0) -> int:
        value = self.get(key)
        if not isinstance(value, int) or isinstance(value, bool) or value < least:
            message = msg("`{key}` must be a whole number, {least} or more.", key=key, least=least)
            raise ConstraintError(message, span=self.span(key))
        return value

    def items(self, key: str) -> list[Path]:
        """The paths of the items of a list, which must not be empty."""
        if not (items := self._list(key, self.get(key))):
            raise ConstraintError(msg("`{key}` is empty.", key=key), span=self.span(key))
        return [(*self.path, key, index) for index in range(len(items))]

    def _list(self, key: str, value: object) -> list[Any]:
        if not isinstance(value, list):
            raise ConstraintError(msg("`{key}` must be a list.", key=key), span=self.span(key))
        return value

    def _text(self, value: object, message: str, *below: str | int) -> str:
        if isinstance(value, dict) and value.get("type") == "token":
            raise ConstraintError(msg("A `token` is not supported."), TOKEN_HINT, self.span(*below))
        if not isinstance(value, str):
            raise ConstraintError(message, span=self.span(*below))
        if not is_writable(value):
            message = msg("This string contains an unpaired surrogate, which UTF-8 cannot encode.")
            raise ConstraintError(message, span=self.span(*below))
        return value
