"""Validates text with Lark's Earley parser, independently of the mask and our recogniser."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass

from lark import Token
from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers.earley import Parser

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import (
    ROOT_RULE,
    Alt,
    Chars,
    Grammar,
    Node,
    Ref,
    Repeat,
    Text,
)
from maskscope.constraints.grammar.trees import fold_all

_Symbols = list[Symbol]
_START = "start"
_LONGEST_EXPANSION = 16


@dataclass(frozen=True, slots=True)
class ParseFailure:
    """A failed parse. `offset` is the first rejected character, or the end of a short text."""

    offset: int
    expected: tuple[Chars, ...]


class GrammarValidator:
    """Parses with one token per character, so that no lexer affects the result."""

    def __init__(self, grammar: Grammar) -> None:
        self._rules: list[Rule] = []
        self._terminals: dict[Chars, Terminal] = {}
        self._choices: dict[Symbol, list[_Symbols]] = {}
        bodies = fold_all(list(grammar.rules.values()), self._symbols)
        for name, body in zip(grammar.rules, bodies, strict=True):
            self._rules.append(Rule(_named(name), self._without_tail_calls(_named(name), body)))
        self._rules.append(Rule(NonTerminal(_START), [_named(ROOT_RULE)]))
        self._sets = {terminal.name: chars for chars, terminal in self._terminals.items()}
        no_lexer = LexerConf([], re)
        no_lexer.lexer_type = "basic"
        self._parser = Parser(
            no_lexer,
            ParserConf(self._rules, {}, [_START]),
            lambda terminal, char: charsets.contains(self._sets[terminal.name], char),
            tree_class=None,
            ordered_sets=False,
        )

    def failure(self, text: str, seconds: float) -> ParseFailure | None:
        """Parses `text`, and returns None if it is valid. Raises `TimeoutError`."""
        characters = _Characters(text, time.monotonic() + seconds)
        try:
            self._parser.parse(characters, _START)  # type: ignore[no-untyped-call]
        except (UnexpectedToken, UnexpectedEOF) as error:
            offset = characters.offset if isinstance(error, UnexpectedToken) else len(text)
            return ParseFailure(offset, tuple(self._sets[str(name)] for name in error.expected))
        return None

    def _symbols(self, node: Node, parts: list[_Symbols]) -> _Symbols:
        match node:
            case Text(text):
                return self._short([self._terminal(charsets.chars_of(char)) for char in text])
            case Chars():
                return [self._terminal(node)]
            case Ref(rule):
                return [_named(rule)]
            case Alt():
                return self._either(*parts)
            case Repeat(_, least, most):
                item = parts[0] if len(parts[0]) == 1 else self._either(parts[0])
                more = self._any_number(item) if most is None else self._up_to(item, most - least)
                return self._exactly(item, least) + more
        return self._short([symbol for part in parts for symbol in part])

    def _short(self, symbols: _Symbols) -> _Symbols:
        """Splits a long expansion, which costs Lark cubic time. The last symbol stays last."""
        while len(symbols) > _LONGEST_EXPANSION:
            *head, last = symbols
            starts = range(0, len(head), _LONGEST_EXPANSION)
            symbols = [
                *(self._either(head[at : at + _LONGEST_EXPANSION])[0] for at in starts),
                last,
            ]
        return symbols

    def _terminal(self, chars: Chars) -> Symbol:
        return self._terminals.setdefault(chars, Terminal(f"T{len(self._terminals)}"))

    def _either(self, *expansions: _Symbols) -> _Symbols:
        origin = NonTerminal(f"part {len(self._rules)}")
        distinct = dict.fromkeys(map(tuple, expansions)) or [(self._terminal(charsets.NO_CHARS),)]
        self._choices[origin] = [list(expansion) for expansion in distinct]
        self._rules += [Rule(origin, expansion) for expansion in self._choices[origin]]
        return [origin]

    def _without_tail_calls(self, rule: Symbol, body: _Symbols) -> _Symbols:
        """Rewrites `a ::= x a | y` as `x* y`, because Lark takes quadratic time on the first."""
        loops, exits = [], []
        stack = [body]
        while stack:
            symbols = stack.pop()
            if len(symbols) == 1 and symbols[0] in self._choices:
                stack += self._choices[symbols[0]]
            elif symbols[-1:] == [rule]:
                loops.append(symbols[:-1])
            else:
                exits.append(symbols)
        if not loops:
            return body
        return self._any_number(self._either(*loops)) + self._either(*exits)

    def _any_number(self, item: _Symbols) -> _Symbols:
        # Use left recursion, which an Earley parser handles in linear time.
        origin = NonTerminal(f"loop {len(self._rules)}")
        self._rules += [Rule(origin, []), Rule(origin, [origin, *item])]
        return [origin]

    # Each rule halves the count, so a large count needs only a few rules.
    def _exactly(self, item: _Symbols, count: int) -> _Symbols:
        if count < 4:
            return item * count
        return self._exactly(self._either(item * 2), count // 2) + item * (count % 2)

    def _up_to(self, item: _Symbols, count: int) -> _Symbols:
        if count < 2:
            return self._either([], item) * count
        if count % 2:
            return self._up_to(self._either(item * 2), count // 2) + self._either([], item)
        return self._either([], item + self._up_to(item, count - 1))


def _named(rule: str) -> NonTerminal:
    return NonTerminal(f"rule {rule}")


class _Characters:
    """A Lark lexer that yields single characters and enforces the deadline."""

    def __init__(self, text: str, deadline: float) -> None:
        self.offset = 0
        self._text = text
        self._deadline = deadline

    def lex(self, _expected: object) -> Iterator[Token]:
        for offset, char in enumerate(self._text):
            if time.monotonic() > self._deadline:
                raise TimeoutError
            self.offset = offset
            yield Token("CHAR", char)
