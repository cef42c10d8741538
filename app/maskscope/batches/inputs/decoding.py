"""Bytes to text."""

from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from maskscope.domain.errors import DocumentError

# Among all the code pages there are, a short file fits many. Any other can be named.
_DETECTED = ["utf_8", "cp1252", "gb18030", "big5", "utf_16", "utf_32", "utf_16_le", "utf_16_be"]
_HINT = "Save it as UTF-8, or name its encoding."


def decode(path: Path, encoding: str) -> tuple[str, tuple[str, ...]]:
    """A file's text, and a note if a legacy encoding had to be guessed."""
    data = path.read_bytes()
    if encoding:
        return _as_named(data, encoding, path), ()
    matches = from_bytes(data, cp_isolation=_DETECTED, preemptive_behaviour=False)
    match = min(matches, key=_rank, default=None)
    if match is None:
        raise DocumentError(f"{path} is not text in an encoding that can be detected.", _HINT)
    if "\0" in str(match):
        raise DocumentError(f"{path} is not text: it holds a NUL character.", _HINT)
    guess = (
        f"{path.name} was read as {match.encoding}. If its letters look wrong, name its encoding."
    )
    return str(match), () if match.encoding.startswith("utf") or data.isascii() else (guess,)


def _rank(match: CharsetMatch) -> tuple[bool, float, float, int]:
    """A short file often reads equally well in several, and then the likeliest comes first."""
    order = min(map(_DETECTED.index, match.could_be_from_charset))
    is_utf_8 = order == 0 and "\0" not in str(match)  # which nothing else is by chance
    return not is_utf_8, match.chaos, -match.coherence, order


def _as_named(data: bytes, encoding: str, path: Path) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise DocumentError(f"There is no encoding called `{encoding}`.") from error
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise DocumentError(f"Line {line} of {path} is not {encoding} text.", _HINT) from error
