"""Parses Lark grammars. Only the `common` terminals can be imported, and no file is read."""

import json
import re

from maskscope.constraints.ebnf.lark_common import COMMON
from maskscope.constraints.ebnf.lark_terminals import lower_terminal, pattern_texts
from maskscope.constraints.ebnf.reader import GrammarReader
from maskscope.constraints.grammar.charsets import between
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    ROOT_RULE,
    Chars,
    Cited,
    Grammar,
    Node,
    Ref,
    Text,
)
from maskscope.constraints.grammar.trees import alt, fold, fold_all, repeat, seq, with_children
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.literal import read_literal
from maskscope.constraints.pasted.type_names import with_standard_types
from maskscope.constraints.patterns import parse_pattern
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import QUOTE_KEYWORD, ConstraintSpec

_NAME = r"[A-Za-z_][A-Za-z0-9_]*+"
HEAD = rf"[?!]{{0,2}}({_NAME})(?:\.-?[0-9]+)?[ \t]*+:(?!:)"
_REGEX = r"/((?:\\.|\[(?:\\.|[^\]\\\n])*+\]|[^/\\])++)/([imsux]*)"
_IMPORT = rf"[ \t]+common(?:\.({_NAME})(?:[ \t]*->[ \t]*({_NAME}))?|[ \t]*\(([A-Za-z0-9_, \t]*)\))"
_COMMENT = r"(?:#|//).*+"
# These cannot clash with the user's names.
_IGNORED = "%ignored"
_USERS_ROOT = "%root"


class LarkReader(GrammarReader):
    """Parses Lark rules. A statement ends with its line, unless the next one starts with `|`."""

    COMMENT = _COMMENT
    BLANK = rf"[^\S\n]+|\\\n|\n\s*+(?=(?:{_COMMENT}\s*+)*+\|)"

    def __init__(self, excerpt: Excerpt, notes: list[str], spec: ConstraintSpec) -> None:
        super().__init__(excerpt, notes, spec)
        self.portable = False
        self._terminals: dict[str, Cited] = {}
        self._regexes: dict[str, str] = {}
        self._ignored: list[Ref] = []

    def statement(self) -> None:
        scanner, start = self.scanner, self.scanner.at
        if scanner.skip("%import"):
            self._import(start)
        elif scanner.skip("%ignore"):
            self.rule = "%ignore"
            self.skip_blanks()
            self._ignored.append(self._terminal(self.choice(), start))
        elif scanner.take(r"%llguidance[ \t]*\{\s*\}"):  # names the dialect, and sets nothing
            self.keep(start)
            self.skip_blanks()
        elif directive := scanner.take(r"%\w*"):
            hint = msg("Only `%import common`, `%ignore` and `%json` are supported.")
            raise scanner.error(start, msg("`{text}` is not supported.", text=directive[0]), hint)
        elif head := scanner.take(HEAD):
            self.define(head[1], self.excerpt.span(*head.span(1)))
            self.skip_blanks()
            body = self.choice()
            if _is_terminal(head[1]):
                self._terminal(body, start, head[1])
            else:
                self.rules[head[1]] = self.cite(body, start)
        else:
            raise self.unexpected(msg("Write a rule as `name: ...`. Templates are not supported."))
        if not self.at_statement_end():
            raise self.unexpected()

    def atom(self) -> Node | None:
        scanner, start = self.scanner, self.scanner.at
        if (text := self.quoted()) is not None:
            return self._literal(text, start)
        if scanner.sees("/"):
            return self._regex(start)
        if scanner.take(r"%json\b\s*"):
            return self._json(start)
        if scanner.sees("("):
            return self.bracketed(")")
        if scanner.sees("["):
            return repeat(self.bracketed("]"), 0, 1)
        if scanner.take(rf"->[ \t]*{_NAME}"):  # an alias, which only names a parse tree node
            return EMPTY
        name = scanner.take(_NAME)
        return self.use(name[0], start) if name else None

    def count(self) -> tuple[int, int | None] | None:
        tilde = r"~[ \t]*([0-9]+)(?:[ \t]*(\.\.)[ \t]*([0-9]+))?"
        return self.scanner.take_count(tilde) or super().count()

    def escaped(self) -> str:
        # Lark keeps the backslash of any other escape.
        return super().escaped() if self.scanner.peek(r"""[nftrxuU\\"']""") else "\\"

    def at_statement_end(self) -> bool:
        return self.scanner.done or self.scanner.sees("\n")

    def assemble(self) -> tuple[Grammar, str]:
        start = next((name for name in ("start", ROOT_RULE) if name in self.rules), None)
        if start is None:
            name, span = next(iter(self.definitions.items()))
            hint = msg("Add `start: {rule}`.", rule=name)
            raise ConstraintError(msg("The grammar has no `start` rule to start from."), hint, span)
        gap: Node = EMPTY
        if self._ignored:
            gap = Ref(_IGNORED)
            first = self._terminals[self._ignored[0].rule]
            self._terminals[_IGNORED] = Cited(repeat(alt(*self._ignored)), "%ignore", first.span)
        rules = {_rule_name(name): self._spaced(body, gap) for name, body in self.rules.items()}
        texts = pattern_texts(self._terminals, self._regexes)
        for name, terminal in self._terminals.items():
            rules |= lower_terminal(name, terminal, texts[name])
        if self._ignored and parse_pattern(texts[_IGNORED], self.excerpt.span).lazy:
            # Laziness applies to each ignored item, not to the whole sequence of them.
            rules[_IGNORED] = self._terminals[_IGNORED]
        for name, schema in self.schemas.items():
            rules |= _renamed_rules(schema.grammar, name)
        return Grammar({ROOT_RULE: seq(Ref(_rule_name(start)), gap), **rules}), start

    def _spaced(self, body: Node, gap: Node) -> Node:
        """Inserts `gap`, the optional ignored text, before each terminal in a rule's body."""

        def space(node: Node, parts: list[Node]) -> Node:
            if isinstance(node, Ref) and node.rule in self.rules:
                return Ref(_rule_name(node.rule))
            if isinstance(node, Ref | Text | Chars) and node != EMPTY:
                return seq(gap, node)
            return with_children(node, parts)

        return fold(body, space)

    def _terminal(self, body: Node, start: int, name: str = "") -> Ref:
        name = name or f"{self.rule}/{len(self._terminals)}"
        self._terminals[name] = Cited(body, self.rule, self.excerpt.span(start, self.scanner.at))
        return Ref(name)

    def _pattern(self, text: str, start: int, name: str = "") -> Ref:
        key = f"/{len(self._regexes)}"
        self._regexes[key] = text
        return self._terminal(Ref(key), start, name)

    def _literal(self, text: str, start: int) -> Node:
        scanner = self.scanner
        if scanner.take(r"i\b"):
            return self._pattern(f"(?i:{re.escape(text)})", start)
        if not scanner.take(r"[ \t]*\.\.[ \t]*"):
            return Text(text)
        last = self.quoted() or ""
        if len(text) != 1 or len(last) != 1 or last < text:
            message = msg('A range needs two single characters in order, such as `"a".."z"`.')
            raise scanner.error(start, message)
        return between(text, last)

    def _regex(self, start: int) -> Node:
        found = self.scanner.take(_REGEX)
        if not found:
            raise self.scanner.unclosed(start)
        self.keep(start)
        text, flags = found.groups()
        inside = self.excerpt.part(*found.span(1))
        if parse_pattern(text, inside.span, flags).has_lookarounds:
            message = msg("Anchors and lookarounds apply only within their own terminal.")
            self.findings.append(
                Finding(FindingStatus.IGNORED, self.rule, message, inside.span(0, len(text)))
            )
        closing = "\n)" if "x" in flags else ")"  # with `x`, a comment could hide the `)`
        return self._pattern(f"(?{flags}:{text}{closing}", start)

    def _json(self, start: int) -> Ref:
        """Reads llguidance's `%json {...}`, which stands for one JSON value under that schema."""
        scanner, opening = self.scanner, self.scanner.at
        try:
            scanner.at = json.JSONDecoder().raw_decode(scanner.text, opening)[1]
        except json.JSONDecodeError as error:
            message = msg("The schema after `%json` is not JSON: {cause}.", cause=error.msg)
            raise self.excerpt.error(error.pos, message) from error
        self.keep(start)
        document = with_standard_types(read_literal(self.excerpt.part(opening, scanner.at)))
        name = f"%json {len(self.schemas) + 1}"
        self.schemas[name] = SchemaConstraint(document, self.spec.for_other_engines(), None)
        self.notes += self.schemas[name].notes
        if (at := scanner.text.find(f'"{QUOTE_KEYWORD}"', opening, scanner.at)) >= 0:
            message = msg("`{keyword}` is not enforced inside `%json`.", keyword=QUOTE_KEYWORD)
            span = self.excerpt.span(at + 1, at + 1 + len(QUOTE_KEYWORD))
            self.findings.append(Finding(FindingStatus.IGNORED, QUOTE_KEYWORD, message, span))
        return Ref(name)

    def _import(self, start: int) -> None:
        found = self.scanner.take(_IMPORT)
        if not found:
            self.scanner.take(".*")
            hint = msg("Paste its rules into this grammar.")
            raise self.scanner.error(start, msg("Only `%import common` is supported."), hint)
        for name in [found[1]] if found[1] else re.findall(_NAME, found[3]):
            if name not in COMMON:
                message = msg("`common` has no terminal `{name}`.", name=name)
                raise self.scanner.error(start, message)
            self.define(found[2] or name, self.excerpt.span(start, self.scanner.at))
            self._pattern(f"(?:{COMMON[name]})", start, self.rule)
        self.skip_blanks()


def _renamed_rules(grammar: Grammar, root: str) -> dict[str, Node]:
    """The rules of another grammar, with `root` as its start and as the prefix of the others."""

    def renamed(rule: str) -> str:
        return root if rule == ROOT_RULE else f"{root}/{rule}"

    def moved(node: Node, parts: list[Node]) -> Node:
        return Ref(renamed(node.rule)) if isinstance(node, Ref) else with_children(node, parts)

    bodies = fold_all(list(grammar.rules.values()), moved)
    return dict(zip(map(renamed, grammar.rules), bodies, strict=True))


def _is_terminal(name: str) -> bool:
    return name.lstrip("_")[:1].isupper()


def _rule_name(name: str) -> str:
    return _USERS_ROOT if name == ROOT_RULE else name
