"""Extracts a regex from a pasted JavaScript literal, Python string or compile call."""

import re
from dataclasses import dataclass

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.strings import scan_string
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.domain.messages import msg

_ASSIGNMENT = r"\s*(?:(?:const |let |var )?[A-Za-z_]\w* = )?"
# A path such as `/api/v1/` is not a literal, because it contains an unescaped slash.
_LITERAL = re.compile(
    _ASSIGNMENT + r"/((?:\\.|\[(?:\\.|[^\]\\\n])*+\]|[^/\\\[\n])++)/([dgimsuvxy]*);?\s*"
)
_RAW_STRING = re.compile(_ASSIGNMENT + r"""(?=r["'])""")
_CALL = re.compile(_ASSIGNMENT + r"((?:re|regex)\.compile|(?:new )?RegExp)\(\s*")
_CALL_END = re.compile(r"""\s*+(?:,\s*+(?:flags\s*=\s*)?([\w.|"'\s]*+),?\s*+)?\);?\s*""")
_PYTHON_FLAGS = {
    "ASCII": "a",
    "IGNORECASE": "i",
    "MULTILINE": "m",
    "DOTALL": "s",
    "UNICODE": "u",
    "VERBOSE": "x",
}
_SHARED_FLAGS = "imsx"  # JavaScript's other flags do not affect a full match


@dataclass(frozen=True, slots=True)
class PastedRegex:
    """The pattern's text and flags, with notes on the wrapping that was removed."""

    excerpt: Excerpt
    flags: str
    notes: tuple[str, ...]


def find_regex(source: str) -> PastedRegex:
    excerpt, notes = unwrap(source)
    if excerpt.text.endswith("\n"):
        excerpt = excerpt.part(0, len(excerpt.text.rstrip("\n")))
        notes.append(msg("Ignored the final line break. Write `\\n` to match one."))
    found = _in_literal(excerpt) or _in_call(excerpt) or _in_raw_string(excerpt)
    found = found or PastedRegex(excerpt, "", ())
    return PastedRegex(found.excerpt, found.flags, (*notes, *found.notes))


def _in_literal(excerpt: Excerpt) -> PastedRegex | None:
    literal = _LITERAL.fullmatch(excerpt.text)
    if not literal or len(set(literal[2])) < len(literal[2]):
        return None
    note = msg("Used the pattern between the slashes. Write `\\/` to match a leading slash.")
    return PastedRegex(excerpt.part(*literal.span(1)), _javascript_flags(literal[2]), (note,))


def _in_call(excerpt: Excerpt) -> PastedRegex | None:
    call = _CALL.match(excerpt.text)
    quoted = scan_string(excerpt, call.end()) if call else None
    if not call or not quoted:
        return None
    end = _CALL_END.fullmatch(excerpt.text, quoted.end)
    if not end:
        message = msg("Only one string and its flags can be read from `{call}`.", call=call[1])
        raise excerpt.error(quoted.end, message, msg("Paste only the pattern."))
    given = end[1] or ""
    in_python = call[1].endswith("compile")
    flags = _python_flags(given, excerpt, end.start(1)) if in_python else _javascript_flags(given)
    note = msg("Used the pattern passed to `{call}`.", call=call[1])
    return PastedRegex(quoted.unquoted(), flags, (note,))


def _in_raw_string(excerpt: Excerpt) -> PastedRegex | None:
    before = _RAW_STRING.match(excerpt.text)
    if not before or not excerpt.text.rstrip().endswith(excerpt.text[before.end() + 1]):
        return None
    quoted = scan_string(excerpt, before.end())
    if not quoted or excerpt.text[quoted.end :].strip():
        return None
    return PastedRegex(quoted.unquoted(), "", (msg("Used the pattern in the Python string."),))


def _javascript_flags(letters: str) -> str:
    return "".join(flag for flag in _SHARED_FLAGS if flag in letters)


def _python_flags(text: str, excerpt: Excerpt, start: int) -> str:
    known = _PYTHON_FLAGS | {letter.upper(): letter for letter in _PYTHON_FLAGS.values()}
    flags = set()
    for word in re.finditer(r"(?:\w+\.)?(\w+)", text):
        if word[1] not in known:
            message = msg("`{flag}` is not a known flag.", flag=word[0])
            raise excerpt.error(start + word.start(), message)
        flags.add(known[word[1]])
    return "".join(sorted(flags))
