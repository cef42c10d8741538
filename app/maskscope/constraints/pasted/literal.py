"""A parser for JSON and for similar Python and JavaScript literals. It never runs code."""

import math
import re
from collections.abc import Iterator

from maskscope.constraints.pasted.document import LEAF, DataSyntax, Document, DocumentNode, too_deep
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.strings import STRAIGHT_QUOTES, Quoted, scan_string
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg

COMMENT = r"//[^\r\n]*|#[^\r\n]*|/\*[\s\S]*?\*/"
SPACE = r"[\s\u200b-\u200f\u2060\ufeff]"

_PUNCTUATION = frozenset('{}[]:,"')
_FILLER = re.compile(rf"[ \t\r\n]+|(?P<comment>{COMMENT})|(?P<space>{SPACE})")
_SKIPPED = {"comment": msg("Skipped comments."), "space": msg("Skipped typographic spaces.")}
_PLAIN_STRING = re.compile(r'"(?!"")([^"\\\r\n]*)"')
_WORD = re.compile(r"[\w$.+\-−]+")
_NAME = re.compile(r"[\w$]+")
_NUMBER = re.compile(r"[+-]?(?:(?:0|[1-9][0-9_]*)(\.[0-9]*)?|(\.[0-9]+))([eE][+-]?[0-9]+)?")
_CALL = re.compile(r"[\w$.]+\(")
_KEYWORD_ARGUMENT = re.compile(r"\w+\s*=")
# Code that may surround a value copied from a program.
_PREAMBLE = re.compile(
    r"""(?:import|from)\ [\w{*][^\r\n]*
      | (?:export\s+default|return|await)\s
      | (?:(?:export|const|let|var)\s+)*[\w$.]+\s*(?::[\w\s.,|<>\[\]]+)?=""",
    re.X,
)
_POSTAMBLE = re.compile(r"as\s+const\b|[;,]")
_CONSTANTS = {"true": True, "false": False, "null": None}
_PYTHON_CONSTANTS = {"True": True, "False": False, "None": None}
_LOOKALIKES = {"，": ",", "：": ":", "｛": "{", "｝": "}", "［": "[", "］": "]", "、": ","}

_Key = tuple[int, int] | None


def starts_like_literal(text: str) -> bool:
    """Whether `text` starts like a literal. It may still fail to parse."""
    reader = _Reader(Excerpt.whole(text))
    reader.skip_preamble()
    opening = r"""[{\[(]|[rRuU]?["'`“”„‘’]|[\w$.]+\(|(?:[Tt]rue|[Ff]alse)\s*$"""
    return bool(re.compile(opening).match(text, reader.at))


def read_literal(excerpt: Excerpt) -> Document:
    return _Reader(excerpt).read()


class _Reader:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        self._text = excerpt.text
        self._notes: dict[str, None] = {}
        self._dialects: set[DataSyntax] = set()
        self._is_code = False
        self.at = 0

    def read(self) -> Document:
        self.skip_preamble()
        root = self._call(0) if _CALL.match(self._text, self.at) else self._value(0, None)
        self._skip()
        while self._take(_POSTAMBLE):
            self._skip()
        if self.at < len(self._text):
            raise self._trailing_text(root)
        dialect = self._dialect()
        notes = (
            [] if dialect is DataSyntax.JSON else [msg("Read as a {name} literal.", name=dialect)]
        )
        return Document(root, self._excerpt, dialect, (*notes, *self._notes))

    def skip_preamble(self) -> None:
        self._skip()
        while preamble := self._take(_PREAMBLE):
            self._is_code = True
            if preamble[0].startswith(("const ", "let ", "var ", "export ")):
                self._dialects.add(DataSyntax.JAVASCRIPT)
            self._notes[msg("Skipped the code before the value. Nothing was run.")] = None
            self._skip()

    def _dialect(self) -> DataSyntax:
        for dialect in (DataSyntax.PYTHON, DataSyntax.JAVASCRIPT):
            if dialect in self._dialects:
                return dialect
        if self._is_code:  # Both have `=` and single quotes, but only one has `true` and `null`.
            return DataSyntax.JAVASCRIPT if DataSyntax.JSON in self._dialects else DataSyntax.PYTHON
        return DataSyntax.JSON

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self._text, self.at)
        if match:
            self.at = match.end()
        return match

    def _skip(self) -> str:
        """Skips whitespace and comments, and returns the next character."""
        following = self._text[self.at : self.at + 1]
        if following in _PUNCTUATION:  # Fast path for the usual case.
            return following
        while filler := self._take(_FILLER):
            if filler.lastgroup:
                self._notes[_SKIPPED[filler.lastgroup]] = None
        return self._text[self.at : self.at + 1]

    def _value(self, depth: int, key: _Key) -> DocumentNode:
        first, start = self._skip(), self.at
        if first in ("{", "[", "("):
            if depth >= MAX_NESTING:
                raise too_deep(self._excerpt.span(start))
            if first == "{":
                return self._object(depth + 1, key, "}", ":")
            return self._array(depth + 1, key)
        text = self._string()
        value = self._word() if text is None else text
        return DocumentNode(value, start, self.at, key, LEAF)

    def _call(self, depth: int) -> DocumentNode:
        """Parses a call's keyword arguments as an object, or else its only argument."""
        self._take(_CALL)
        self._notes[msg("Read the arguments of the call. Nothing was run.")] = None
        opening = self.at - 1
        self._skip()
        has_keywords = _KEYWORD_ARGUMENT.match(self._text, self.at)
        self.at = opening
        if has_keywords:
            self._dialects.add(DataSyntax.PYTHON)
            return self._object(depth + 1, None, ")", "=")
        return self._array(depth + 1, None)

    def _entries(self, closer: str) -> Iterator[None]:
        """Yields at the start of each entry in the current brackets, then consumes `closer`."""
        opening = self.at
        self.at += 1
        following = self._skip()
        while following != closer:
            if not following:
                raise self._unclosed(opening, closer)
            yield
            entry_end = self.at
            following = self._skip()
            if following == ",":
                self.at += 1
                following = self._skip()
                if following == closer and closer != ")":
                    self._notes[msg("Skipped trailing commas.")] = None
            elif following and following != closer:
                raise self._no_comma(opening, closer, entry_end)
        self.at += 1

    def _object(self, depth: int, key: _Key, closer: str, separator: str) -> DocumentNode:
        start = self.at
        children: dict[str | int, DocumentNode] = {}
        for _ in self._entries(closer):
            key_start, name = self.at, self._key(separator)
            place = (key_start, self.at)
            if self._skip() != separator:
                raise self._unexpected(
                    msg("`{mark}` after the key `{key}`", mark=separator, key=name)
                )
            self.at += 1
            child = self._value(depth, place)
            earlier = children.setdefault(name, child)
            if earlier is not child:
                self._repeated_key(name, earlier, child, key_start)
        value = {name: child.value for name, child in children.items()}
        return DocumentNode(value, start, self.at, key, children)

    def _repeated_key(
        self, name: str, earlier: DocumentNode, later: DocumentNode, start: int
    ) -> None:
        if repr(earlier.value) != repr(later.value):
            line = self._excerpt.span(earlier.start).line
            message = msg(
                "The key `{name}` is already on line {line}, with another value.",
                name=name,
                line=line,
            )
            raise self._excerpt.error(start, message, msg("Remove one of them."), later.end)
        self._notes[msg("Skipped a repeat of the key `{name}`.", name=name)] = None

    def _key(self, separator: str) -> str:
        if (text := self._string()) is not None:
            return text
        if not (name := self._take(_NAME)):
            raise self._unexpected(msg("a key in quotes"))
        if separator == ":":
            self._dialects.add(DataSyntax.JAVASCRIPT)
        return name[0]

    def _array(self, depth: int, key: _Key) -> DocumentNode:
        start = self.at
        closer = "]" if self._text[start] == "[" else ")"
        read = self._value if closer == "]" else self._joined_strings
        items = [read(depth, None) for _ in self._entries(closer)]
        if closer == ")" and len(items) == 1 and "," not in self._text[items[0].end : self.at]:
            return items[0]._replace(key=key)
        return DocumentNode(
            [item.value for item in items], start, self.at, key, dict(enumerate(items))
        )

    def _joined_strings(self, depth: int, key: _Key) -> DocumentNode:
        """Joins adjacent strings, as Python does. Outside `()`, they indicate a missing comma."""
        node = self._value(depth, key)
        while isinstance(node.value, str) and self._skip() and (more := self._string()) is not None:
            node = node._replace(value=node.value + more, end=self.at)
        return node

    def _string(self) -> str | None:
        if plain := self._take(_PLAIN_STRING):
            return plain[1]
        quoted = scan_string(self._excerpt, self.at)
        if quoted is None:
            return None
        if quoted.quote[0] not in STRAIGHT_QUOTES:
            self._notes[msg("Read typographic quotes as straight ones.")] = None
        elif quoted.quote == "`":
            self._dialects.add(DataSyntax.JAVASCRIPT)
        elif len(quoted.quote) == 3 or quoted.raw:
            self._dialects.add(DataSyntax.PYTHON)
        elif quoted.quote == "'":
            self._is_code = True
        self._check_escapes(quoted)
        self.at = quoted.end
        return quoted.value

    def _check_escapes(self, quoted: Quoted) -> None:
        if not (stray := quoted.stray_escapes):
            return
        if "\b" in quoted.value:
            message = msg(
                "Beside `{other}`, `\\b` could be a word boundary or a backspace.", other=stray[0]
            )
            hint = msg("Double each backslash that is meant for a pattern.")
            raise self._excerpt.error(self.at, message, hint, quoted.end)
        note = msg("Kept the single backslash of escapes that JSON lacks, such as `\\d`.")
        self._notes[note] = None

    def _word(self) -> bool | int | float | None:
        start = self.at
        if not (match := self._take(_WORD)):
            raise self._unexpected(msg("a value"))
        word = match[0].replace("−", "-")
        if word in _CONSTANTS:
            self._dialects.add(DataSyntax.JSON)
            return _CONSTANTS[word]
        if word in _PYTHON_CONSTANTS:
            self._dialects.add(DataSyntax.PYTHON)
            return _PYTHON_CONSTANTS[word]
        if (number := _number(word)) is not None:
            return number
        if re.match(r"[+-]?(?:[0-9]|NaN$|Infinity$)", word):
            message, hint = msg("`{text}` is not a number that JSON can hold.", text=word[:40]), ""
        else:
            message = msg("`{text}` is not a JSON value.", text=word[:40])
            hint = msg(
                "Put text in quotes. Names and calls are not looked up, because nothing is run."
            )
        raise self._excerpt.error(start, message, hint, self.at)

    def _unexpected(self, expected: str) -> ConstraintError:
        found = self._text[self.at : self.at + 1]
        if self._text.startswith("/*", self.at):
            return self._excerpt.error(
                self.at, msg("This comment is never closed."), msg("Add `*/`.")
            )
        if not found:
            return self._excerpt.error(
                self.at, msg("Expected {expected}, but the text ends here.", expected=expected)
            )
        mark = _LOOKALIKES.get(found)
        hint = msg("Type `{mark}` in its place.", mark=mark) if mark else ""
        shown = (
            f"`{found}`" if found.isprintable() else msg("the character U+{n:04X}", n=ord(found))
        )
        message = msg("Expected {expected}, but found {found}.", expected=expected, found=shown)
        return self._excerpt.error(self.at, message, hint)

    def _unclosed(self, opening: int, closer: str) -> ConstraintError:
        message = msg("This `{mark}` is never closed.", mark=self._text[opening])
        return self._excerpt.error(opening, message, msg("A `{mark}` is missing.", mark=closer))

    def _no_comma(self, opening: int, closer: str, entry_end: int) -> ConstraintError:
        if self._text[self.at] in "}])":
            line, opener = self._excerpt.span(opening).line, self._text[opening]
            expected = msg("`{b}` to close the `{a}` on line {line}", a=opener, b=closer, line=line)
            return self._unexpected(expected)
        error = self._unexpected(msg("`,` or `{mark}`", mark=closer))
        line = self._excerpt.span(entry_end).line
        hint = error.hint or msg("Is a comma missing on line {line}?", line=line)
        return ConstraintError(error.message, hint, error.span)

    def _trailing_text(self, root: DocumentNode) -> ConstraintError:
        if isinstance(root.value, str) and self._text[self.at] == ":":
            message = msg("These keys have no `{{` before them.")
            return self._excerpt.error(root.start, message, msg("Put `{{` and `}}` around them."))
        line = self._excerpt.span(root.end - 1).line
        message = msg("There is more text after the value that ends on line {line}.", line=line)
        hint = msg("Remove it, or check for a bracket that closes too early.")
        return self._excerpt.error(self.at, message, hint, len(self._text))


def _number(word: str) -> int | float | None:
    if not (match := _NUMBER.fullmatch(word)):
        return None
    try:
        number = float(word) if any(match.groups()) else int(word)
    except ValueError:
        return None
    return None if isinstance(number, float) and not math.isfinite(number) else number
