"""Reads text files. Every file that a user names is decoded here."""

from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg
from maskscope.domain.shortening import shortened

_SAMPLE_CHARACTERS = 60
_HINT = msg("Save it as UTF-8, or specify the encoding that it uses.")


@dataclass(frozen=True, slots=True)
class DecodedText:
    """A file's text, with its line ends unchanged. `notes` report a detected legacy encoding."""

    text: str
    notes: tuple[str, ...] = ()


def read_text(path: Path, encoding: str = "", limit: int | None = None) -> DecodedText:
    """Decodes the file as `encoding`, or detects the encoding. `limit` is in bytes."""
    return decode(read_bytes(path, limit), path, encoding)


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    try:
        if limit is not None and path.stat().st_size > limit:
            raise too_large(path, limit)
        return path.read_bytes()
    except OSError as error:
        raise read_error(path, error) from error


def too_large(path: Path, limit: int) -> DocumentError:
    size = limit / 1e6
    return DocumentError(
        msg("{path} is larger than the limit of {size:g} MB.", path=path, size=size)
    )


def read_error(path: Path, error: OSError) -> DocumentError:
    return DocumentError(msg("Cannot read {path}: {cause}.", path=path, cause=error.strerror))


def decode(data: bytes, path: Path, encoding: str = "") -> DecodedText:
    codec = encoding or _detect(data, path)
    try:
        text = data.decode(codec).removeprefix("\ufeff")
    except LookupError as error:
        raise DocumentError(msg("There is no encoding called `{name}`.", name=codec)) from error
    except UnicodeDecodeError as error:
        if not (encoding or codec.startswith("utf")):  # a wrong guess would only confuse
            raise _not_text(path) from error
        line = data[: error.start].count(b"\n") + 1
        message = msg(
            "Line {line} of {path} is not {codec} text.", line=line, path=path, codec=codec
        )
        raise DocumentError(message, _HINT) from error
    if encoding or codec.startswith("utf") or text.isascii():
        return DecodedText(text)
    first = next(index for index, character in enumerate(text) if not character.isascii())
    start = max(text.rfind("\n", 0, first) + 1, first - _SAMPLE_CHARACTERS // 3)
    sample = shortened(text[start:].partition("\n")[0].strip(), _SAMPLE_CHARACTERS)
    note = msg(
        "{name} was read as {codec}, which gives “{sample}”. If that looks wrong, save the file "
        "as UTF-8 or specify its encoding.",
        name=path.name,
        codec=codec,
        sample=sample,
    )
    return DecodedText(text, (note,))


def _detect(data: bytes, path: Path) -> str:
    import chardet  # slow to load, and the window's own files do not need it

    codec = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    if codec is None:
        raise _not_text(path)
    return codec


def _not_text(path: Path) -> DocumentError:
    message = msg("{path} is not a text file, or its encoding was not recognised.", path=path)
    return DocumentError(message, _HINT)
