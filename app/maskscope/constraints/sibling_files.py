"""Reads the files that a schema refers to, and only from that schema's own folder."""

from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from maskscope.documents.text import read_text
from maskscope.domain.errors import ConstraintError, DocumentError
from maskscope.domain.limits import MAX_CONSTRAINT_BYTES
from maskscope.domain.messages import msg
from maskscope.domain.request import SiblingFile


class SiblingReader:
    """Reads a file from the `stored` copies, or else from `folder`, which pasted text lacks.

    `files` are those read so far. `how_to_copy` and `how_to_open` are the hints for a reference to
    a URL, and for one in pasted text.
    """

    def __init__(
        self, stored: Iterable[SiblingFile], folder: Path | None, how_to_copy: str, how_to_open: str
    ) -> None:
        self.files: tuple[SiblingFile, ...] = ()
        self.notes: tuple[str, ...] = ()
        self._stored = {file.name: file.text for file in stored}
        self._folder = folder
        self._how_to_copy, self._how_to_open = how_to_copy, how_to_open

    def read(self, name: str) -> str:
        text = self._stored[name] if name in self._stored else self._from_folder(name)
        self.files += (SiblingFile(name=name, text=text),)
        return text

    def _from_folder(self, name: str) -> str:
        if is_absolute(name):
            message = msg(
                "`{name}` is not in this schema, and Maskscope never fetches a reference.",
                name=name,
            )
            raise ConstraintError(message, self._how_to_copy)
        if self._folder is None:
            message = msg("`{name}` is not in this schema.", name=name)
            raise ConstraintError(message, self._how_to_open)
        path = (self._folder / name).resolve()
        if not path.is_relative_to(self._folder.resolve()):
            message = msg("`{name}` is outside the schema's folder, so it is not read.", name=name)
            raise ConstraintError(message)
        if not path.is_file():
            message = msg("`{name}` is neither in this schema nor a file in its folder.", name=name)
            raise ConstraintError(message)
        try:
            decoded = read_text(path, limit=MAX_CONSTRAINT_BYTES)
        except DocumentError as error:
            raise ConstraintError(error.message, error.hint) from error
        self.notes += decoded.notes
        return decoded.text


def is_absolute(reference: str) -> bool:
    """Whether a reference is a URL, or a path that does not start from the schema's folder."""
    return reference.startswith(("/", "\\")) or bool(urlsplit(reference.partition("//")[0]).scheme)
