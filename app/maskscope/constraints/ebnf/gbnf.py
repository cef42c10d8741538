"""Parses the dialects that use `name ::= ...`: llama.cpp's GBNF, XGrammar's EBNF and BNF."""

import re

from maskscope.constraints.ebnf.reader import GrammarReader
from maskscope.constraints.grammar.charsets import (
    ANY_CHAR,
    LAST_CODE_POINT,
    complement,
    from_ranges,
)
from maskscope.constraints.grammar.ebnf_text import excludes_beyond_ascii
from maskscope.constraints.grammar.nodes import EMPTY, ROOT_RULE, Chars, Grammar, Node, Ref, Text
from maskscope.constraints.patterns.classes import read_class
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

NAME = r"(\w[\w-]*+)|<([^<>\n]{1,200})>"
HEAD = rf"(?:{NAME})\s*+::="
# The W3C's notation writes a character as `#x20`, and has no backslash escapes.
_CODE = r"#x[0-9A-Fa-f]{1,6}+"
_W3C_MEMBER = rf"{_CODE}|[^\]\n]"
# In GBNF's `[#x0-9]`, the digit starts a range.
_W3C_CLASS = rf"\[(?=[^\]\n]*?(?!#x.-[^#\]]){_CODE})(\^?)([^\]\n]*)\]"


class GbnfReader(GrammarReader):
    """Parses `::=` rules. A rule continues until the next one, so line breaks are ignored."""

    COMMENT = rf"(?!{_CODE}\b)(?:#|//).*|/\*[\s\S]*?\*/|\(\*[\s\S]*?\*\)"
    BLANK = r"\s+"

    def statement(self) -> None:
        scanner, start = self.scanner, self.scanner.at
        if not self.definitions and scanner.take("#.*"):  # a comment that looks like a code
            self.keep(start)
            return
        if not scanner.peek(HEAD):
            if self.definitions:
                raise self.unexpected()
            raise self.unexpected(msg("Write a rule as `name ::= ...`, or `name: ...` in Lark."))
        name = self._name()
        self.define(name, self.excerpt.span(start, scanner.at))
        scanner.take(r"\s*::=")
        self.skip_blanks()
        self.rules[name] = self.cite(self.choice(), start)
        if scanner.skip(";"):
            self.portable = False

    def atom(self) -> Node | None:
        scanner, start = self.scanner, self.scanner.at
        if self.at_statement_end():
            return None
        if (text := self.quoted()) is not None:
            return Text(text)
        if code := scanner.take(_CODE):
            return Text(self._w3c_character(code[0], start))
        if members := scanner.take(_W3C_CLASS):
            chars = self._w3c_class(members[2], start)
            return complement(chars) if members[1] else chars
        if scanner.sees("["):
            negated = scanner.sees("[^")
            chars = read_class(scanner, frozenset(), may_start_closed=False).chars
            self.portable &= not (negated and excludes_beyond_ascii(chars))
            self.keep(start)
            return chars
        if scanner.skip("."):
            self.portable = False
            return ANY_CHAR
        if scanner.sees("(="):
            return self._hint()
        if scanner.sees("("):
            return self.bracketed(")")
        return self.use(self._name(), start) if scanner.peek(NAME) else None

    def at_statement_end(self) -> bool:
        return self.scanner.done or self.scanner.peek(HEAD) is not None

    def assemble(self) -> tuple[Grammar, str]:
        if ROOT_RULE in self.rules:
            return Grammar(self.rules), ROOT_RULE
        start, span = next(iter(self.definitions.items()))
        if "start" in self.rules:
            start = "start"
        elif self.excerpt.source.text[span.start] != "<":
            hint = msg("Rename `{rule}` to `root`, or add `root ::= {rule}`.", rule=start)
            raise ConstraintError(msg("The grammar has no `root` rule to start from."), hint, span)
        self.portable = False
        self.notes.append(msg("There is no `root` rule, so `{rule}` is the start.", rule=start))
        return Grammar({ROOT_RULE: Ref(start), **self.rules}), start

    def _name(self) -> str:
        found = self.scanner.take(NAME)
        assert found
        if found[2]:
            self.portable = False
            self.keep(found.start())
        return found[1] or found[2]

    def _w3c_character(self, member: str, start: int) -> str:
        if len(member) == 1:
            return member
        if (code := int(member[2:], 16)) > LAST_CODE_POINT or 0xD800 <= code < 0xE000:
            raise self.scanner.error(start, msg("`{text}` is not a character.", text=member))
        self.portable = False
        self.keep(start)
        self.notes.append(msg("Read codes such as `#x20` as characters, as the W3C writes them."))
        return chr(code)

    def _w3c_class(self, members: str, start: int) -> Chars:
        ranges = []
        for item in re.finditer(rf"({_W3C_MEMBER})(?:-({_W3C_MEMBER}))?", members):
            low, high = (self._w3c_character(end or item[1], start) for end in item.groups())
            if high < low:
                message = msg("The range `{text}` is backwards.", text=item[0])
                raise self.scanner.error(start, message)
            ranges.append((ord(low), ord(high)))
        return from_ranges(ranges)

    def _hint(self) -> Node:
        """Skips XGrammar's lookahead hint `(=...)`, which does not change what matches."""
        start = self.scanner.at
        self.scanner.skip("(")
        self.bracketed(")")
        self.keep(start)
        return EMPTY
