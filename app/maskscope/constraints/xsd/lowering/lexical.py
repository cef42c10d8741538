"""Regexes for the built-in types, and conversion of XSD patterns to Maskscope's regex dialect."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars
from maskscope.constraints.json_schema.loading.formats import FORMATS
from maskscope.constraints.patterns.classes import listed
from maskscope.constraints.patterns.costs import LONGEST_COUNT_IN_OUTLINE
from maskscope.constraints.patterns.unicode import every_char

ZONE = r"(Z|[+-]((0\d|1[0-3]):[0-5]\d|14:00))"

_DATE = FORMATS["date"].pattern
_TIME = r"([01]\d|2[0-3]):[0-5]\d:[0-5]\d"
_YEAR, _MONTH, _DAY = r"(?!0000)\d{4}", "(0[1-9]|1[0-2])", r"(0[1-9]|[12]\d|3[01])"
_COUNT = r"\d{1,8}"  # `xmlschema` overflows on longer ones
_MONTHS = f"({_COUNT}Y)?({_COUNT}M)?"
_SECONDS = rf"({_COUNT}D)?(T(?=.)({_COUNT}H)?({_COUNT}M)?({_COUNT}(\.\d+)?S)?)?"
_B64 = "[A-Za-z0-9+/]"

# Date and time types. Without a time zone or fractional seconds, they sort like their texts.
DATE_TIMES: Mapping[str, str] = MappingProxyType(
    {
        "date": _DATE,
        "time": _TIME,
        "dateTime": f"{_DATE}T{_TIME}",
        "gYear": _YEAR,
        "gYearMonth": f"{_YEAR}-{_MONTH}",
        "gMonth": f"--{_MONTH}",
        "gMonthDay": f"--(?!02-3|(0[469]|11)-31){_MONTH}-{_DAY}",
        "gDay": f"---{_DAY}",
    }
)

# Types such as `xs:language` are not here, since `xmlschema` gives them a pattern facet.
# Any text is an `xs:anyURI`.
PATTERNS: Mapping[str, str] = MappingProxyType(
    {
        **{
            name: plain + (r"(\.\d+)?" if plain.endswith(_TIME) else "") + f"{ZONE}?"
            for name, plain in DATE_TIMES.items()
        },
        "decimal": r"[+-]?\d+(\.\d+)?",
        "integer": r"[+-]?\d+",
        "duration": f"-?P(?=.){_MONTHS}{_SECONDS}",
        "yearMonthDuration": f"-?P(?=.){_MONTHS}",
        "dayTimeDuration": f"-?P(?=.){_SECONDS}",
        "hexBinary": "([0-9A-Fa-f]{2})*",
        "base64Binary": f"({_B64}{{4}})*({_B64}{{2}}[AEIMQUYcgkosw048]=|{_B64}[AQgw]==)?",
        "QName": r"[A-Za-z_][\w.-]*",
        "error": "(?!)",
    }
)

_ATOM = re.compile(r"\[(?:[^\]\\]|\\.)+\]|\\.|\{(?P<least>\d+),?(?P<most>\d*)\}", re.S)
_ASCII = "".join(map(chr, range(0x80)))


def convert_regex(translated: str, *, outline: bool = False) -> str:
    """Converts a regex that `xmlschema` has translated for Python to Maskscope's dialect.

    With `outline`, large repetition counts become unbounded.
    """

    def atom(found: re.Match[str]) -> str:
        if found["least"]:
            is_long = int(found["most"] or found["least"]) > LONGEST_COUNT_IN_OUTLINE
            return ("+" if int(found["least"]) else "*") if outline and is_long else found[0]
        is_plain = len(found[0]) == 2 and found[0][1] not in "DsSwW"
        return found[0] if is_plain else listed(matched_by(found[0])).regex_text

    return _ATOM.sub(atom, translated.removeprefix("^").removesuffix(r"$(?!\n\Z)"))


@lru_cache(maxsize=256)
def matched_by(atom: str) -> Chars:
    """The characters matched in `re`, which `xmlschema` uses. Its `\\w` and `\\s` are its own."""
    is_ascii_class = atom.isascii() and atom[0] == "[" and not re.search(r"^\[\^|\\\w", atom)
    candidates = _ASCII if is_ascii_class else every_char()
    runs = re.finditer(f"{atom}+", candidates)
    return charsets.from_ranges((run.start(), run.end() - 1) for run in runs)
