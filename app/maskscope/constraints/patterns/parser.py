"""Parses a pattern into grammar nodes, and rewrites it in the syntax of the `regex` library."""

from dataclasses import dataclass
from itertools import groupby

from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Chars, Cited, Node, Ref, Text
from maskscope.constraints.grammar.scanner import SourceScanner
from maskscope.constraints.grammar.trees import alt, one_of, repeat, seq
from maskscope.constraints.patterns import classes
from maskscope.constraints.patterns.classes import CharSet
from maskscope.constraints.patterns.lookarounds import (
    ANY_TEXT,
    Approximation,
    Lookaround,
    Lookarounds,
    without_lookarounds,
)
from maskscope.constraints.patterns.unicode import ignoring_case
from maskscope.domain.messages import msg

_COUNT = r"\{(?=[0-9,])([0-9]*)(,)?([0-9]*)\}"
_NAME = r"([^\W\d][\w$]*)"
_BACKREFERENCE = rf"\\(?![0-7]{{3}})([1-9][0-9]?)|\\[kg][<{{']([\w$]{{1,99}})[>}}']|\(\?P={_NAME}\)"
_LARGEST_COUNT = 2**32 - 2  # the limit of the `regex` library
_LONGEST_QUOTE = 40
# The `regex` library copies a repeat's body once for each time that it must match.
MAX_UNROLLED = 250_000


@dataclass(frozen=True, slots=True)
class ParsedPattern:
    """A parse result. `node` does not enforce `approximated`, and its `Ref`s name `looks`."""

    node: Node
    looks: Lookarounds
    approximated: tuple[Approximation, ...]
    regex_text: str
    lazy: bool


@dataclass(frozen=True, slots=True)
class _Term:
    node: Node
    start: int
    end: int


class PatternParser:
    """A recursive descent parser. Nodes cite `keyword`, or their own text if it is empty."""

    def __init__(self, scanner: SourceScanner, flags: str, keyword: str) -> None:
        self._scanner = scanner
        self._flags = frozenset(flags)
        self._keyword = keyword
        self._regex_parts: list[str] = []
        self._looks: dict[str, Lookaround] = {}
        self._approximated: list[Approximation] = []
        self._groups: list[Node | None] = []  # None while a group is open
        self._group_numbers: dict[str, int] = {}
        self._backwards = False  # a lookbehind is matched from its end
        self._lazy = False

    def parse(self) -> ParsedPattern:
        node = self._choice()
        if not self._scanner.done:
            hint = msg("Write `\\)` to match a bracket.")
            raise self._scanner.error(self._scanner.at, msg("This `)` has no matching `(`."), hint)
        node = self._cite(node, 0, self._scanner.at)
        spelling = "".join(self._regex_parts)
        return ParsedPattern(node, self._looks, tuple(self._approximated), spelling, self._lazy)

    def _choice(self) -> Node:
        branches = [self._sequence()]
        while self._scanner.skip("|"):
            self._regex_parts.append("|")
            branches.append(self._sequence())
        return alt(*branches)

    def _sequence(self) -> Node:
        scanner = self._scanner
        terms = []
        self._skip_blanks()
        while not scanner.done and not scanner.sees("|", ")"):
            start = scanner.at
            if change := scanner.take(r"\(\?(?=[a-z-])([aimsux]*)(?:-([imsx]+))?\)"):
                self._change_flags(change[1], change[2])
            else:
                terms.append(_Term(self._repeated(self._atom(), start), start, scanner.at))
            self._skip_blanks()
        return seq(*(self._cite(term.node, term.start, term.end) for term in _join_texts(terms)))

    def _skip_blanks(self) -> None:
        comment = r"\(\?#[^)]*\)"
        self._scanner.take(rf"(\s|#.*|{comment})*" if "x" in self._flags else f"({comment})*")

    def _change_flags(self, added: str, removed: str | None) -> None:
        self._flags = self._flags.union(added).difference(removed or "")

    def _repeated(self, atom: Node, start: int) -> Node:
        scanner = self._scanner
        end = scanner.at
        self._skip_blanks()
        if not (count := scanner.take_count(_COUNT)):
            scanner.at = end
            return atom
        least, most = count
        if least > MAX_UNROLLED:
            raise scanner.error(end, msg("This count exceeds the limit of {n:,}.", n=MAX_UNROLLED))
        if most is not None and most > _LARGEST_COUNT:
            most = None
        manner = scanner.take_char() if scanner.sees("?", "+") else ""
        self._regex_parts.append(f"{{{least},{'' if most is None else most}}}{manner}")
        self._lazy |= manner == "?"
        if manner != "+" or (least == most and _is_one_char(atom)):
            return repeat(atom, least, most)
        part = self._part(msg("possessive repeat"), start)
        if self._backwards or not _is_one_char(atom):
            self._approximated.append(part)
            return repeat(atom, least, most)
        # A possessive repeat stops before its maximum only if the next character does not match.
        no_more = self._look(Lookaround(atom, behind=False, negative=True, part=part))
        if most is None:
            return seq(repeat(atom, least), no_more)
        return alt(repeat(atom, most, most), seq(repeat(atom, least, most - 1), no_more))

    def _atom(self) -> Node:
        scanner, start = self._scanner, self._scanner.at
        if scanner.take_count(_COUNT):
            hint = msg("Write `\\{char}` to match the character itself.", char=scanner.text[start])
            message = msg("`{text}` has nothing to repeat.", text=scanner.since(start))
            raise scanner.error(start, message, hint)
        if anchor := scanner.take(r"[\^$]|\\[AZzbB]"):
            return self._anchor(anchor[0], start)
        if reference := scanner.take(_BACKREFERENCE):
            return self._backreference("".join(reference.groups("")), start)
        if scanner.skip("("):
            with scanner.nested(start):
                return self._group(start)
        if quoted := scanner.take(r"(?s)\\Q(.+?)(\\E|\Z)"):
            return seq(*(self._one_char(ord(char)) for char in quoted[1]))
        if scanner.sees("["):
            return self._one_char(classes.read_class(scanner, self._flags))
        if scanner.sees("\\"):
            return self._one_char(classes.read_escape(scanner, self._flags))
        if scanner.skip("."):
            return self._one_char(classes.EVERYTHING if "s" in self._flags else classes.WITHIN_LINE)
        return self._one_char(ord(scanner.take_char()))

    def _one_char(self, read: CharSet | int) -> Node:
        found = classes.code_range(read, read) if isinstance(read, int) else read
        chars = found.chars
        if "i" in self._flags:
            chars = ignoring_case(chars, found.regex_text)
            # List the characters, because the library's case folding affects neighbouring parts.
            found = classes.listed(chars)
        self._regex_parts.append(found.regex_text)
        return one_of(chars)

    def _anchor(self, sign: str, start: int) -> Node:
        if sign in (r"\b", r"\B"):
            return self._word_boundary(sign == r"\b", self._part(msg("word boundary"), start))
        behind = sign in ("^", r"\A")
        by_line = sign in ("^", "$") and "m" in self._flags
        other = classes.WITHIN_LINE if by_line else classes.EVERYTHING
        # Use a lookaround, because in a partial match the library's `\Z` matches at the cut.
        self._regex_parts.append(f"(?{'<' * behind}!{other.regex_text})")
        part = self._part(msg("anchor"), start)
        return self._look(Lookaround(other.chars, behind, negative=True, part=part))

    def _word_boundary(self, wanted: bool, part: Approximation) -> Node:
        word = classes.shorthand("w", self._flags)
        after_word, after_other = ("!", "=") if wanted else ("=", "!")
        letter = word.regex_text
        self._regex_parts.append(
            f"(?:(?<={letter})(?{after_word}{letter})|(?<!{letter})(?{after_other}{letter}))"
        )

        def sides(before: bool, after: bool) -> Node:
            return seq(
                self._look(Lookaround(word.chars, behind=True, negative=not before, part=part)),
                self._look(Lookaround(word.chars, behind=False, negative=not after, part=part)),
            )

        return alt(sides(True, not wanted), sides(False, wanted))

    def _backreference(self, name: str, start: int) -> Node:
        number = self._group_number(name, start)
        folded = "i" in self._flags
        self._regex_parts.append(f"(?{'i' * folded}:\\g<{number}>)")
        self._approximated.append(self._part(msg("backreference"), start))
        return ANY_TEXT if folded else without_lookarounds(self._groups[number - 1] or ANY_TEXT)

    def _group_number(self, name: str, start: int) -> int:
        number = int(name) if name.isdecimal() else self._group_numbers.get(name, 0)
        if not 1 <= number <= len(self._groups) or self._groups[number - 1] is None:
            message = msg("No group `{name}` ends before this backreference.", name=name)
            raise self._scanner.error(start, message)
        return number

    def _group(self, start: int) -> Node:
        scanner = self._scanner
        named = scanner.take(rf"\?(?:P?<{_NAME}>|'{_NAME}')")
        if named or not scanner.sees("?"):
            return self._capture("".join(named.groups("")) if named else "", start)
        if scoped := scanner.take(r"\?([aimsux]*)(?:-([imsx]+))?:"):
            outer = self._flags
            self._change_flags(scoped[1], scoped[2])
            node = self._body("(?:", start)
            self._flags = outer
            return node
        if look := scanner.take(r"\?(<?)([=!])"):
            return self._lookaround(look[1] == "<", look[2] == "!", start)
        if scanner.skip("?>"):
            node = self._body("(?>", start)
            self._approximated.append(self._part(msg("atomic group"), start))
            return node
        if condition := scanner.take(r"\?\(([\w$]{1,99})\)"):
            node = self._body(f"(?({self._group_number(condition[1], start)})", start)
            self._approximated.append(self._part(msg("conditional"), start))
            return repeat(node, 0, 1)
        if scanner.take(r"\?(R|[+-]?[0-9]+|(&|P>)\w+)\)"):
            raise scanner.error(start, msg("A regex cannot be recursive. Use a grammar instead."))
        scanner.take(r"\?.?")
        message = msg("`{text}` does not start a known kind of group.", text=scanner.since(start))
        raise scanner.error(start, message)

    def _capture(self, name: str, start: int) -> Node:
        self._groups.append(None)
        number = self._group_numbers[name] = len(self._groups)
        node = self._groups[number - 1] = self._body("(", start)
        return node

    def _lookaround(self, behind: bool, negative: bool, start: int) -> Node:
        known = len(self._approximated)
        outer, self._backwards = self._backwards, behind
        body = self._body(self._scanner.since(start), start)
        self._backwards = outer
        part = self._part(msg("lookbehind") if behind else msg("lookahead"), start)
        if negative and len(self._approximated) > known:
            # Drop it: negating a body that matches too much would block valid texts.
            self._approximated[known:] = [part]
            return EMPTY
        return self._look(Lookaround(body, behind, negative, part))

    def _body(self, opening: str, start: int) -> Node:
        outer = self._flags
        self._regex_parts.append(opening)
        node = self._choice()
        if not self._scanner.skip(")"):
            raise self._scanner.unclosed(start, msg("Write `\\(` to match a bracket."))
        self._regex_parts.append(")")
        self._flags = outer
        return node

    def _look(self, look: Lookaround) -> Node:
        name = f"look_{len(self._looks)}"
        self._looks[name] = look
        return Ref(name)

    def _part(self, name: str, start: int) -> Approximation:
        return Approximation(name, self._quote(start, self._scanner.at), self._scanner.span(start))

    def _cite(self, node: Node, start: int, end: int) -> Node:
        if node in (EMPTY, NOTHING) or isinstance(node, Cited):
            return node
        return Cited(node, self._keyword or self._quote(start, end), self._scanner.span(start, end))

    def _quote(self, start: int, end: int) -> str:
        text = self._scanner.text[start : min(end, start + _LONGEST_QUOTE)].partition("\n")[0]
        return text if len(text) == end - start else f"{text}…"


def _is_one_char(node: Node) -> bool:
    return isinstance(node, Chars) or (isinstance(node, Text) and len(node.text) == 1)


def _join_texts(terms: list[_Term]) -> list[_Term]:
    """Merges adjacent literal characters, so that explanations cite a whole word."""
    joined = []
    for is_text, grouped in groupby(terms, lambda term: isinstance(term.node, Text)):
        run = list(grouped)
        text = "".join(term.node.text for term in run if isinstance(term.node, Text))
        joined += [_Term(Text(text), run[0].start, run[-1].end)] if is_text else run
    return joined
