"""Quoted strings, as JSON, Python, JavaScript and word processors write them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.messages import msg

OPENING = re.compile(r"""([rRuU]?)("{3}|'{3}|["'`“”„‘’＂])""")
STRAIGHT_QUOTES = "\"'`"

# Autocorrect often replaces only one quote of a pair, and may use either direction.
TYPOGRAPHIC_CLOSERS = {**dict.fromkeys("“”„＂", '“”＂"'), **dict.fromkeys("‘’", "‘’'")}
_ESCAPE = re.compile(
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|\r\n|.)", re.S
)
_ESCAPED = {"b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "\n": "", "\r\n": ""}
_ESCAPED |= {character: character for character in "\\/\"'`"}


@dataclass(frozen=True, slots=True)
class Quoted:
    """A string literal that ends at offset `end`. `body` is the text between its quotes."""

    quote: str
    raw: bool
    body: Excerpt
    end: int

    @property
    def value(self) -> str:
        return "".join(piece for _, piece in self._pieces())

    @property
    def stray_escapes(self) -> list[str]:
        """Escapes such as `\\d`, which JSON lacks. They keep their backslash, as in Python."""
        escapes = [] if self.raw else _ESCAPE.findall(self.body.text)
        return [escape for escape in escapes if _unescape(escape) == escape]

    def unquoted(self) -> Excerpt:
        places = [start + index for start, piece in self._pieces() for index in range(len(piece))]
        return self.body.decoded(self.value, [*places, len(self.body.text)], self._escape)

    def _pieces(self) -> Iterator[tuple[int, str]]:
        text, done = self.body.text, 0
        for escape in () if self.raw else _ESCAPE.finditer(text):
            yield done, text[done : escape.start()]
            yield escape.start(), _unescape(escape[0])
            done = escape.end()
        yield done, text[done:]

    def _escape(self, text: str) -> str:
        return text if self.raw else escape(text, self.quote[0])


def scan_string(excerpt: Excerpt, start: int) -> Quoted | None:
    """The string that starts at `start`, if one does."""
    opening = OPENING.match(excerpt.text, start)
    if not opening:
        return None
    prefix, quote = opening.groups()
    closer = f"[{TYPOGRAPHIC_CLOSERS[quote]}]" if quote in TYPOGRAPHIC_CLOSERS else quote
    character = "." if len(quote) == 3 or quote == "`" else r"[^\r\n]"
    pattern = re.compile(rf"((?:\\\r\n|\\.|(?!{closer}){character})*+){closer}", re.S)
    rest = pattern.match(excerpt.text, opening.end())
    if not rest:
        hint = msg(
            "Close it with `{quote}`, and write any line break inside it as `\\n`.", quote=quote
        )
        raise excerpt.error(start, msg("This string is never closed."), hint)
    return Quoted(quote, prefix in ("r", "R"), excerpt.part(*rest.span(1)), rest.end())


def escape(text: str, quote: str) -> str:
    """Escapes `text` for a string that is delimited by `quote`."""
    escaped = json.dumps(text, ensure_ascii=False)[1:-1]
    if quote in "'`":
        return escaped.replace('\\"', '"').replace(quote, f"\\{quote}")
    return escaped


def _unescape(sequence: str) -> str:
    if sequence[1] == "u" and len(sequence) > 2:
        return str(json.loads(f'"{sequence}"'))
    return _ESCAPED.get(sequence[1:], sequence)
