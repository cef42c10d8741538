"""Suggests keywords, types and formats in a JSON Schema that is still being typed."""

import re
from dataclasses import dataclass, field
from string import ascii_letters

from maskscope.authoring.keywords import KEYWORD_INFO
from maskscope.constraints.pasted.vocabulary import APPLICATORS, SCHEMA_MAPS, TYPES
from maskscope.domain.source import Edit, Suggestion

COMMON_FORMATS = ("date", "date-time", "time", "duration", "email", "uri", "uuid", "ipv4", "ipv6")

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*("?)|//[^\n]*|/\*.*?(?:\*/|\Z)|[{}\[\]:,]', re.S)
_WORD = re.compile(r"[\w$-]*")
_LETTERS = f"{ascii_letters}$-"
_REST_OF_STRING = re.compile(r'[\w$-]*"(?![\w$])([ \t]*:)?')


@dataclass(slots=True)
class _Bracket:
    """An open object or list. `holds` is "keywords", "schemas", "types", or "" for plain data."""

    holds: str
    key: str | None = None  # the key whose value is being written
    keys: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)

    def inner(self, is_object: bool) -> "_Bracket":
        holds, key = "", self.key if self.holds == "keywords" else None
        if self.holds == "schemas" or key in APPLICATORS:
            holds = "keywords" if is_object else "schemas"
        elif key in SCHEMA_MAPS:
            holds = "schemas"
        elif key == "type" and not is_object:
            return _Bracket("types", types=self.types)
        return _Bracket(holds)

    @property
    def awaits_type(self) -> bool:
        return self.holds == "types" or (self.holds == "keywords" and self.key == "type")


def suggestions(text: str, caret: int) -> list[Suggestion]:
    """What may be written at `caret`, which is inside a string or where one could begin."""
    bracket, quote = _context(text[:caret])
    start = quote if quote is not None else len(text[:caret].rstrip(_LETTERS))
    typed = text[start:caret].removeprefix('"')
    if bracket is None or not _WORD.fullmatch(typed):
        return []
    if quote is None and text[:start].rstrip()[-1:] not in ("{", "[", ",", ":"):
        return []
    rest = _REST_OF_STRING.match(text, caret) if quote is not None else None
    end, is_key = rest.end() if rest else caret, bracket.holds == "keywords" and not bracket.key
    after = (":" if rest and rest[1] else ": ") if is_key else ""
    words = {w: s for w, s in _words(bracket).items() if typed.lower() in w.lower()}
    return [
        Suggestion(word, words[word], Edit(start, end, f'"{word}"{after}'))
        for word in sorted(words, key=lambda word: not word.lower().startswith(typed.lower()))
    ]


def _words(bracket: _Bracket) -> dict[str, str]:
    if bracket.awaits_type:
        return {name: "" for name in TYPES if name not in bracket.types}
    if bracket.holds != "keywords" or bracket.key not in (None, "format"):
        return {}
    if bracket.key:
        return dict.fromkeys(COMMON_FORMATS, "")
    types = {"number" if name == "integer" else name for name in bracket.types}
    return {
        name: info.summary
        for name, info in KEYWORD_INFO.items()
        if name not in bracket.keys and (not types or info.applies_to in ("", *types))
    }


def _context(before: str) -> tuple[_Bracket | None, int | None]:
    """The innermost open bracket, and the start of the string that `before` ends in, if any."""
    stack = [_Bracket("schemas")]
    string = ""
    for token in _TOKEN.finditer(before):
        top, sign, is_last = stack[-1], token[0][0], token.end() == len(before)
        if sign == "/" and is_last:
            return None, None
        if sign == '"' and is_last and not token[1]:
            return top, token.start()
        if sign == '"':
            string = token[0].strip('"')
            top.types += [string] * top.awaits_type
        elif sign in "{[":
            stack.append(top.inner(sign == "{"))
        elif sign in "}]" and len(stack) > 1:
            stack.pop()
        elif sign == ":":
            top.key = string
            top.keys.append(string)
        elif sign == ",":
            top.key = None
    return stack[-1], None
