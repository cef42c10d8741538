"""Helpers for UTF-8 that may end in the middle of a character, as tokens can."""

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars

# For each range of lead bytes: the encoded length, and the first and last code point.
_FORMS = {
    range(0xC0, 0xE0): (2, 0x80, 0x7FF),
    range(0xE0, 0xF0): (3, 0x800, 0xFFFF),
    range(0xF0, 0xF8): (4, 0x10000, charsets.LAST_CODE_POINT),
}


def split_whole(data: bytes) -> tuple[str, bytes]:
    """Splits bytes into the leading complete characters and the remaining bytes."""
    try:
        return data.decode(), b""
    except UnicodeDecodeError as error:
        return data[: error.start].decode(), data[error.start :]


def starting_with(part: bytes) -> Chars:
    """The characters whose UTF-8 encoding has `part` as a proper prefix."""
    if not part:
        return charsets.ANY_CHAR
    for leads, (length, first, last) in _FORMS.items():
        if part[0] in leads and len(part) < length and all(b >> 6 == 0b10 for b in part[1:]):
            known = part[0] - leads.start
            for byte in part[1:]:
                known = known << 6 | byte & 0x3F
            unknown = 6 * (length - len(part))
            low, high = max(first, known << unknown), min(last, ((known + 1) << unknown) - 1)
            return charsets.from_ranges([(low, high)] if low <= high else [])
    return charsets.NO_CHARS
