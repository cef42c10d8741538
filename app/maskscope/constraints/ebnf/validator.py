"""Validates text with Lark's Earley parser, independently of the mask and our recogniser."""

import re
import time
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass

from lark import Token
from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedEOF, UnexpectedToken
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers.earley import Parser

from maskscope.constraints.base import Constraint
from maskscope.constraints.ebnf.json_values import JSON_RULES, JsonValues, any_json
from maskscope.constraints.ebnf.repeats import simpler_repeats
from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import (
    ROOT_RULE,
    Alt,
    Chars,
    Cited,
    Grammar,
    Node,
    Ref,
    Repeat,
    Text,
)
from maskscope.constraints.grammar.trees import fold_all, postorder, reachable
from maskscope.domain.report import Violation

_Symbols = list[Symbol]
_START = "start"
_LONGEST_EXPANSION = 16


@dataclass(frozen=True, slots=True)
class ParseFailure:
    """A failed parse. `offset` is the first rejected character, or the end of a short text.

    `in_json` holds the violations of a JSON value that starts there and breaks its schema.
    """

    offset: int
    expected: tuple[Chars, ...]
    in_json: tuple[Violation, ...]


class GrammarValidator:
    """Parses texts with a grammar. Each rule in `schemas` is a JSON value under that schema.

    The grammar only finds where such a value ends. Its schema's own validator judges it.
    """

    def __init__(self, grammar: Grammar, schemas: Mapping[str, Constraint]) -> None:
        rules = {**grammar.rules, **{name: any_json(name) for name in schemas}}
        whole = Grammar(rules | JSON_RULES)
        self._rules = {name: whole.rules[name] for name in reachable(whole, Ref(ROOT_RULE))}
        self._schemas = schemas
        self._rules = simpler_repeats(self._rules)
        repeats = (node for node in postorder(self._rules.values()) if isinstance(node, Repeat))
        self._bounds = {each.most for each in repeats if (each.most or 0) > _LONGEST_EXPANSION}
        self._parsers: dict[int | None, _Parser] = {}

    def failure(self, text: str, seconds: float) -> ParseFailure | None:
        """Parses `text`, and returns None if it is valid. Raises `TimeoutError`."""
        bound = min((each for each in self._bounds if each and each >= len(text)), default=None)
        if bound not in self._parsers:
            self._parsers[bound] = _Parser(self._rules, self._schemas.keys(), bound)
        return self._parsers[bound].failure(text, seconds, JsonValues(text, self._schemas))


class _Parser:
    """Parses with one token per character, so that no lexer affects the result.

    With `longest`, no text is longer than that, so a repeat need not count so far.
    """

    def __init__(
        self, rules: Mapping[str, Node], json_rules: Set[str], longest: int | None
    ) -> None:
        self._json_rules, self._longest = json_rules, longest
        self._rules: list[Rule] = []
        self._terminals: dict[tuple[Chars, str], Terminal] = {}
        self._choices: dict[Symbol, list[_Symbols]] = {}
        bodies = fold_all(list(rules.values()), self._symbols)
        for name, body in zip(rules, bodies, strict=True):
            self._rules.append(Rule(_named(name), self._without_tail_calls(_named(name), body)))
        self._rules.append(Rule(NonTerminal(_START), [_named(ROOT_RULE)]))
        self._meanings = {terminal.name: key for key, terminal in self._terminals.items()}
        no_lexer = LexerConf([], re)
        no_lexer.lexer_type = "basic"
        config = ParserConf(self._rules, {}, [_START])
        self._parser = Parser(no_lexer, config, self._matches, tree_class=None, ordered_sets=False)
        self._values = JsonValues("", {})

    def failure(self, text: str, seconds: float, values: JsonValues) -> ParseFailure | None:
        characters, self._values = _Characters(text, time.monotonic() + seconds), values
        try:
            self._parser.parse(characters, _START)  # type: ignore[no-untyped-call]
        except (UnexpectedToken, UnexpectedEOF) as error:
            offset = characters.offset if isinstance(error, UnexpectedToken) else len(text)
            expected = tuple(self._meanings[str(name)][0] for name in error.expected)
            return ParseFailure(offset, expected, values.rejected_at(offset))
        return None

    def _matches(self, terminal: Terminal, char: Token) -> bool:
        chars, json_rule = self._meanings[terminal.name]
        if not charsets.contains(chars, char):
            return False
        return not json_rule or self._values.is_valid(json_rule, char.start_pos or 0)

    def _symbols(self, node: Node, parts: list[_Symbols]) -> _Symbols:
        match node:
            case Text(text):
                return self._short([self._terminal(charsets.chars_of(char)) for char in text])
            case Chars():
                return [self._terminal(node)]
            case Cited(Chars() as chars, keyword) if keyword in self._json_rules:
                return [self._terminal(chars, keyword)]
            case Ref(rule):
                return [_named(rule)]
            case Alt():
                return self._either(*parts)
            case Repeat(_, least, most):
                item = parts[0] if len(parts[0]) == 1 else self._either(parts[0])
                if most is None or (self._longest is not None and most >= self._longest):
                    return self._exactly(item, least) + self._any_number(item)
                return self._exactly(item, least) + self._up_to(item, most - least)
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

    def _terminal(self, chars: Chars, json_rule: str = "") -> Symbol:
        """A character. With `json_rule`, it must also begin a value that is valid for that rule."""
        return self._terminals.setdefault((chars, json_rule), Terminal(f"T{len(self._terminals)}"))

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
            yield Token("CHAR", char, offset)
