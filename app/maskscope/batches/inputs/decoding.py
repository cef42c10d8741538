"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from maskscope.domain.errors import DocumentError

# Among all the code pages there are, a short file fits many. Any other can be named.
_DETECTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "gb18030", "big5"]
_HINT = "Save it as UTF-8, or name its encoding."


def decode(path: Path, encoding: str) -> tuple[str, tuple[str, ...]]:
    """A file's text, and a note if a legacy encoding had to be guessed."""
    data = path.read_bytes()
    if encoding:
        return _as_named(data, encoding, path), ()
    match = from_bytes(data, cp_isolation=_DETECTED, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match):
        raise DocumentError(f"{path} is not text in an encoding that can be detected.", _HINT)
    guess = (
        f"{path.name} was read as {match.encoding}. If its letters look wrong, name its encoding."
    )
    return str(match), () if match.encoding.startswith("utf") else (guess,)


def _as_named(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise DocumentError(f"There is no encoding called `{encoding}`.") from error
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise DocumentError(f"Line {line} of {path} is not {encoding} text.", _HINT) from error
