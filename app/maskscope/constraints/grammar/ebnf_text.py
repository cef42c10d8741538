"""Prints a grammar as XGrammar's EBNF or llama.cpp's GBNF, for compiling and for display."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile
from types import MappingProxyType

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    ROOT_RULE,
    Alt,
    AnyOrder,
    Chars,
    Cited,
    Grammar,
    InputSpan,
    LazyNode,
    Node,
    Ref,
    Repeat,
    Seq,
    Text,
)
from maskscope.constraints.grammar.trees import children, fold_all, postorder

_LINE_WIDTH = 100
_LONGEST_COPY = 120  # a longer part that is used twice becomes a rule
_DEEPEST_BRACKETS = 100
_LARGEST_COUNT = 2**31 - 1  # XGrammar's counts are 32-bit, and no output is this long
_LAST_ASCII = 0x7F
_KEYWORDS = ("true", "false")
_SHORT_ESCAPES = {"\n": r"\n", "\r": r"\r", "\t": r"\t", "\\": "\\\\"}


class _Precedence(IntEnum):
    """Operator precedence, from loosest to tightest."""

    CHOICE = 0
    SEQUENCE = 1
    REPEAT = 2
    ATOM = 3


@dataclass(frozen=True, slots=True)
class _Printed:
    """A printed expression. If `wide`, it has a non-ASCII class outside any choice or rule."""

    text: str
    precedence: _Precedence = _Precedence.ATOM
    depth: int = 0
    choices: tuple[str, ...] = ()
    wide: bool = False

    def at(self, precedence: _Precedence) -> str:
        return self.text if self.precedence >= precedence else f"({self.text})"


_NOTHING = _Printed("[]")


@lru_cache(maxsize=2)
def to_ebnf(grammar: Grammar) -> str:
    return _Printer(grammar).text()


def to_portable_ebnf(grammar: Grammar) -> str:
    """Prints EBNF that an older XGrammar, such as OpenVINO GenAI's, reads correctly."""
    return _PortablePrinter(grammar).text()


def excludes_beyond_ascii(chars: Chars) -> bool:
    """Whether the set lacks some non-ASCII character.

    An older XGrammar misreads such a set if it is written negated, and may block all of ASCII.
    """
    return charsets.intersect(chars, charsets.NON_ASCII) != charsets.NON_ASCII


def to_gbnf(grammar: Grammar) -> str:
    """Prints GBNF syntax. It does not apply llama.cpp's limits on recursion and counts."""
    return _GbnfPrinter(grammar).text()


def class_text(chars: Chars) -> str:
    """Formats a set as a character class for display, such as `[a-z]` or `[^"]`."""
    others = charsets.complement(chars)
    if others.ranges and charsets.size(others) < charsets.size(chars):
        return f"[^{_ranges_text(others)}]"
    return f"[{_ranges_text(chars)}]"


class _Printer:
    _JOINER = "_"
    _BREAK = "\n    | "

    def __init__(self, grammar: Grammar) -> None:
        self._rules = {ROOT_RULE: grammar.rules[ROOT_RULE], **grammar.rules}
        self._taken = Counter(_KEYWORDS)
        self._names = {rule: self._fresh_name(rule) for rule in self._rules}
        nodes = list(postorder(self._rules.values()))
        if Ref(ROOT_RULE) in nodes:
            # XGrammar's mask assumes that nothing follows the root, so it must not be recursive.
            self._names[ROOT_RULE] = self._fresh_name("root_body")
        self._uses = Counter(id(child) for node in nodes for child in children(node))
        self._shared: dict[_Printed, str] = {}

    def text(self) -> str:
        bodies = fold_all(list(self._rules.values()), self._print_or_share)
        rules = list(zip(self._names.values(), bodies, strict=True))
        rules += [(name, body) for body, name in self._shared.items()]
        if self._names[ROOT_RULE] != ROOT_RULE:
            rules.insert(0, (ROOT_RULE, _Printed(self._names[ROOT_RULE])))
        return "".join(self._rule_text(name, body) for name, body in rules)

    def _rule_text(self, name: str, body: _Printed) -> str:
        line = f"{name} ::= {body.text}\n"
        if len(line) <= _LINE_WIDTH or not body.choices:
            return line
        return f"{name} ::= {self._BREAK.join(body.choices)}\n"

    def _fresh_name(self, preferred: str) -> str:
        # Use lower case, because XGrammar reserves capitalised names such as `Token` for macros.
        stem = re.sub(r"[^a-z0-9_]+", "_", preferred.lower()).strip("_")[:60]
        if not stem[:1].isalpha():
            stem = f"rule_{stem}".rstrip("_")
        name = stem = stem.replace("_", self._JOINER)
        while name in self._taken:
            self._taken[stem] += 1
            name = f"{stem}{self._JOINER}{self._taken[stem]}"
        self._taken[name] = 1
        return name

    def _print_or_share(self, node: Node, parts: list[_Printed]) -> _Printed:
        printed = self._print(node, parts)
        copied = self._uses[id(node)] > 1 and len(printed.text) > _LONGEST_COPY
        if not copied and printed.depth < _DEEPEST_BRACKETS:
            return printed
        return self._as_rule(printed)

    def _as_rule(self, printed: _Printed) -> _Printed:
        if printed not in self._shared:
            self._shared[printed] = self._fresh_name("part")
        return _Printed(self._shared[printed])

    def _sequence(self, node: Seq, parts: list[_Printed], depth: int) -> _Printed:
        # XGrammar looks ahead from a rule or group to the items after it. If one is a non-ASCII
        # class, it masks the wrong tokens. Moving that class into a rule avoids the bug.
        literals = len(list(takewhile(lambda item: isinstance(item, Text | Chars), node.items)))
        parts = [
            self._as_rule(part) if part.wide and index > literals else part
            for index, part in enumerate(parts)
        ]
        text = " ".join(part.at(_Precedence.SEQUENCE) for part in parts)
        return _Printed(text, _Precedence.SEQUENCE, depth, wide=any(part.wide for part in parts))

    def _print(self, node: Node, parts: list[_Printed]) -> _Printed:
        depth = 1 + max((part.depth for part in parts), default=0)
        match node:
            case Text(text):
                return _literal(text)
            case Chars():
                return _class(node)
            case Ref(rule):
                return _Printed(self._names[rule]) if rule in self._names else _NOTHING
            case Seq(()):
                return _literal(EMPTY.text)
            case Alt(()):
                return _NOTHING
            case Cited() | InputSpan() | Seq((_,)) | Alt((_,)):
                return parts[0]
            case Seq():
                return self._sequence(node, parts, depth)
            case Alt():
                choices = tuple(text for part in parts for text in part.choices or [part.text])
                return _Printed(" | ".join(choices), _Precedence.CHOICE, depth, choices)
            case Repeat(_, least, most):
                if most is not None and most < least:
                    return _NOTHING
                text = parts[0].at(_Precedence.ATOM) + _count_text(least, most)
                return _Printed(text, _Precedence.REPEAT, depth, wide=parts[0].wide)
            case AnyOrder():
                return self._any_order(len(node.members), parts, depth)
            case LazyNode():
                raise TypeError("only a parse holds lazy nodes")

    def _any_order(self, count: int, parts: list[_Printed], depth: int) -> _Printed:
        separator, _, close, *rest = (part.at(_Precedence.SEQUENCE) for part in parts)
        choices = tuple(map(" ".join, zip(rest[:count], rest[count:], strict=True)))
        member = self._as_rule(_Printed(" | ".join(choices), _Precedence.CHOICE, depth, choices))
        text = f"{member.text} ({separator} {member.text})* {close}"
        return _Printed(text, _Precedence.SEQUENCE, depth)


class _PortablePrinter(_Printer):
    def _print(self, node: Node, parts: list[_Printed]) -> _Printed:
        if not isinstance(node, Chars):
            return super()._print(node, parts)
        others = charsets.complement(node)
        if excludes_beyond_ascii(node) or not others.ranges:
            return _listed(charsets.intersect(node, charsets.ANY_CHAR))
        return _Printed(f"[^{_ranges_text(others)}]", wide=True)


class _GbnfPrinter(_Printer):
    """Prints for llama.cpp: no `_` in names, no `|` at a line's start, and fewer escapes."""

    _JOINER = "-"
    _BREAK = " |\n    "
    _ESCAPES = MappingProxyType({r"\-": r"\u002d", r"\^": r"\u005e"})

    def _print(self, node: Node, parts: list[_Printed]) -> _Printed:
        printed = super()._print(node, parts)
        if not isinstance(node, Chars):
            return printed
        return _Printed(re.sub(r"\\.", lambda m: self._ESCAPES.get(m[0], m[0]), printed.text))


def _count_text(least: int, most: int | None) -> str:
    least = min(least, _LARGEST_COUNT)
    if most is None or most >= _LARGEST_COUNT:
        return {0: "*", 1: "+"}.get(least, f"{{{least},}}")
    if (least, most) == (0, 1):
        return "?"
    return f"{{{least}}}" if least == most else f"{{{least},{most}}}"


def _literal(text: str) -> _Printed:
    if not charsets.is_writable(text):
        return _NOTHING
    # XGrammar cannot match a NUL in a string, but can in a class.
    pieces = [
        r"[\u0000]" if piece == "\0" else '"' + "".join(_escape(char, '"') for char in piece) + '"'
        for piece in re.findall(r"\x00|[^\x00]+", text) or [""]
    ]
    return _Printed(" ".join(pieces), _Precedence.SEQUENCE if len(pieces) > 1 else _Precedence.ATOM)


def _class(chars: Chars) -> _Printed:
    chars = charsets.intersect(chars, charsets.ANY_CHAR)
    if not charsets.contains(chars, chr(charsets.LAST_CODE_POINT)):
        return _listed(chars)
    # A negated class must list the surrogates, or it would allow them as invalid UTF-8.
    others = sorted([*charsets.complement(chars).ranges, charsets.SURROGATES])
    return _Printed(f"[^{_ranges_text(Chars(tuple(others)))}]", wide=True)


def _listed(chars: Chars) -> _Printed:
    wide = any(high > _LAST_ASCII for _, high in chars.ranges)
    return _Printed(f"[{_ranges_text(chars)}]", wide=wide)


def _ranges_text(chars: Chars) -> str:
    def end(code: int) -> str:
        return _escape(chr(code), "[]^-")

    return "".join(
        end(low) if low == high else f"{end(low)}{'-' if high > low + 1 else ''}{end(high)}"
        for low, high in chars.ranges
    )


def _escape(char: str, special: str) -> str:
    if char in _SHORT_ESCAPES:
        return _SHORT_ESCAPES[char]
    if char in special:
        return f"\\{char}"
    if char.isprintable():
        return char
    # Never `\xNN`: XGrammar would read any hexadecimal digits that follow as part of it.
    return f"\\u{ord(char):04x}" if ord(char) <= 0xFFFF else f"\\U{ord(char):08x}"
