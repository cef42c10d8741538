"""A parsed regular expression: lowered for the mask, and matched by the `regex` library."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import regex

from maskscope.constraints.grammar.nodes import Cited, Node, Ref, Repeat
from maskscope.constraints.grammar.scanner import Locate, SourceScanner
from maskscope.constraints.grammar.trees import fold_all, seq
from maskscope.constraints.patterns.ambiguity import is_ambiguous
from maskscope.constraints.patterns.automaton import MAX_STATES, Dfa, TooManyStates
from maskscope.constraints.patterns.costs import is_too_wide
from maskscope.constraints.patterns.determinise import determinise
from maskscope.constraints.patterns.lookarounds import ANY_TEXT, Approximation
from maskscope.constraints.patterns.parser import MAX_UNROLLED, ParsedPattern, PatternParser
from maskscope.constraints.patterns.plain import plain_tree
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import VALIDATE_SECONDS
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

# XGrammar tests most of the vocabulary in each state that accepts most letters.
_MAX_WIDE_STATES = 300
_MOST_LETTERS = 13


@dataclass(frozen=True, slots=True)
class LoweredPattern:
    """A pattern as grammar nodes. It also accepts non-matches if any part is `approximated`."""

    node: Node
    approximated: tuple[Approximation, ...] = ()
    rules: Mapping[str, Node] = field(default_factory=dict)


def parse_pattern(
    text: str, locate: Locate, flags: str = "", keyword: str = "pattern"
) -> "Pattern":
    """Parses a regular expression. `flags` are letters, as in `(?i)`.

    Explanations cite each part as `keyword`, or by its own text if `keyword` is empty.
    """
    parsed = PatternParser(SourceScanner(text, locate), flags, keyword).parse()
    return Pattern(text, parsed, keyword or "regex", locate(0, len(text)))


@lru_cache(maxsize=512)
def automaton_for(text: str) -> Dfa:
    """The full-match automaton of a built-in pattern. Raises the same errors as `Pattern`."""
    return parse_pattern(text, lambda start, end: None).automaton(search=False)


class Pattern:
    """A regular expression in which `\\d`, `\\w`, `\\s`, `\\b`, `.` and `$` follow ECMA-262.

    With `search`, a match may be anywhere in the text, as in JSON Schema. Otherwise the whole text
    must match.
    """

    def __init__(self, text: str, parsed: ParsedPattern, keyword: str, span: Span | None) -> None:
        self.text = text
        self.span = span
        self._keyword = keyword
        self._parsed = parsed
        self._matcher = _compile(parsed, span)

    @property
    def has_lookarounds(self) -> bool:
        """Whether it has an anchor or a lookaround, and so depends on the text around a match."""
        return bool(self._parsed.looks)

    @property
    def lazy(self) -> bool:
        """Whether it has a lazy repeat, which matters only where a match may stop early."""
        return self._parsed.lazy

    @property
    def irregular(self) -> tuple[Approximation, ...]:
        """The non-regular parts, such as backreferences, which even `automaton` approximates."""
        return self._parsed.approximated

    def matches(self, text: str, search: bool) -> bool:
        match = self._matcher.search if search else self._matcher.fullmatch
        try:
            return match(text, timeout=VALIDATE_SECONDS) is not None
        except (TimeoutError, MemoryError):
            message = msg("Matching took longer than the limit of {n:g} s.", n=VALIDATE_SECONDS)
            hint = msg("The usual cause is a nested repeat, such as `(a+)+`.")
            raise ConstraintError(message, hint, self.span) from None

    def could_start(self, prefix: str, seconds: float) -> bool:
        """Whether a full match could start with `prefix`. Also true after a timeout."""
        try:
            return self._matcher.fullmatch(prefix, partial=True, timeout=seconds) is not None
        except (TimeoutError, MemoryError):
            return True

    def lower(self, search: bool) -> LoweredPattern:
        """Lowers it to a tree without rules. `^` and `$` are kept, and lookarounds dropped."""
        node, dropped = plain_tree(self._parsed.node, self._parsed.looks, search)
        return LoweredPattern(node, (*self.irregular, *dropped))

    def automaton(self, search: bool, max_states: int = MAX_STATES) -> Dfa:
        """Builds a DFA that is exact except for `irregular` parts. Raises `TooManyStates`."""
        node = seq(ANY_TEXT, self._parsed.node, ANY_TEXT) if search else self._parsed.node
        return determinise(node, max_states, self._parsed.looks)

    def lower_for_mask(self, name: str) -> LoweredPattern:
        """Lowers it for a full match, as a tree or as an automaton with rules named `name`.

        The tree is used if it is exact and unambiguous, or if the automaton would be too large.
        """
        tree = self.lower(search=False)
        if tree.approximated != self.irregular or is_ambiguous(tree.node):
            try:
                automaton = self.automaton(search=False)
            except TooManyStates:
                pass
            else:
                if not is_too_wide(automaton, _MAX_WIDE_STATES, _MOST_LETTERS):
                    start = Cited(Ref(name), self._keyword, self.span)
                    return LoweredPattern(start, self.irregular, automaton.to_rules(name))
        return tree


def _compile(parsed: ParsedPattern, span: Span | None) -> regex.Pattern[str]:
    def unrolled(node: Node, parts: list[int]) -> int:
        return max(1, sum(parts)) * (max(1, node.least) if isinstance(node, Repeat) else 1)

    roots = [parsed.node, *(look.body for look in parsed.looks.values())]
    if sum(fold_all(roots, unrolled)) > MAX_UNROLLED:
        message = msg("The repeat counts multiply to more than the limit of {n:,}.", n=MAX_UNROLLED)
        raise ConstraintError(message, span=span)
    try:
        return regex.compile(parsed.regex_text, regex.V0)
    except regex.error as error:
        message = msg("The pattern is invalid: {error}.", error=error)
        raise ConstraintError(message, span=span) from error
    except RecursionError:
        raise ConstraintError(msg("The pattern is nested too deeply."), span=span) from None
