"""The parsing that all grammar dialects share: rules, alternatives, repeats and strings."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar.nodes import Cited, Grammar, Node, Ref
from maskscope.constraints.grammar.scanner import SourceScanner
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.graphs import reached
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.strings import TYPOGRAPHIC_CLOSERS
from maskscope.constraints.patterns.classes import read_code
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Span

_CLOSERS = {'"': '"', "'": "'", **TYPOGRAPHIC_CLOSERS}
_QUOTE_HINT = msg("To match literal text, put it in quotes.")
_MOST_STACKED_COUNTS = 2  # as in `"a"+?`; more would bypass the nesting limit
_COUNT = r"\{\s*(?=[0-9,])([0-9]*)\s*(,)?\s*(?:-1|([0-9]*))\s*\}"


@dataclass(frozen=True, slots=True)
class ParsedGrammar:
    """A grammar as the user wrote it, before pruning.

    `definitions` holds the span of each rule's name. `portable` is true if other engines can read
    the text unchanged. `verbatim` maps start to end for the excerpt's ranges that formatting must
    not change, and `statements` holds the offsets at which rules start. `schemas` maps the rule
    that each `%json` became to its schema.
    """

    excerpt: Excerpt
    grammar: Grammar
    start: str
    definitions: Mapping[str, Span]
    unused: frozenset[str]
    notes: tuple[str, ...]
    findings: tuple[Finding, ...]
    portable: bool
    verbatim: Mapping[int, int]
    statements: frozenset[int]
    schemas: Mapping[str, Constraint]


class GrammarReader(ABC):
    """Base parser. Subclasses parse statements and atoms. Blanks are skipped after each token."""

    COMMENT: str
    BLANK: str

    def __init__(self, excerpt: Excerpt, notes: list[str], spec: ConstraintSpec) -> None:
        self.excerpt = excerpt
        self.spec = spec  # the settings for any JSON inside the grammar
        self.schemas: dict[str, Constraint] = {}
        self.scanner = SourceScanner(excerpt.text, excerpt.span)
        self.notes = notes
        self.findings: list[Finding] = []
        self.portable = True
        self.rules: dict[str, Node] = {}
        self.definitions: dict[str, Span] = {}
        self.rule = ""  # the name of the rule being parsed
        self._uses: dict[str, Span] = {}
        self._mentions: defaultdict[str, set[str]] = defaultdict(set)
        self._verbatim: dict[int, int] = {}
        self._token_end = 0

    @abstractmethod
    def statement(self) -> None: ...

    @abstractmethod
    def atom(self) -> Node | None:
        """Parses one item of a sequence. Returns None at the end of the sequence."""

    @abstractmethod
    def assemble(self) -> tuple[Grammar, str]:
        """Returns the grammar, and the name of the user's start rule."""

    def read(self) -> ParsedGrammar:
        statements = set()
        self.skip_blanks(r"\s+")
        while not self.scanner.done:
            statements.add(self.scanner.at)
            self.statement()
            self.skip_blanks(r"\s+")
        if not self.definitions:
            hint = msg('Start with a rule such as `root ::= "yes" | "no"`.')
            raise self.excerpt.error(0, msg("The grammar has no rules."), hint)
        self._check_uses()
        grammar, start = self.assemble()
        return ParsedGrammar(
            self.excerpt,
            grammar,
            start,
            self.definitions,
            self._unused(start),
            tuple(dict.fromkeys(self.notes)),
            tuple(self.findings),
            self.portable,
            self._verbatim,
            frozenset(statements),
            self.schemas,
        )

    def skip_blanks(self, blank: str = "") -> None:
        self._token_end = self.scanner.at
        while found := self.scanner.take(f"({self.COMMENT})|{blank or self.BLANK}"):
            if found[1]:
                self.keep(found.start())

    def keep(self, start: int) -> None:
        """Marks the text from `start` to the current position as exempt from formatting."""
        self._verbatim[start] = self.scanner.at

    def define(self, name: str, span: Span) -> None:
        if name in self.definitions:
            line = self.definitions[name].line
            message = msg("`{name}` is already defined on line {line}.", name=name, line=line)
            raise ConstraintError(message, msg("Join the two with `|`, or rename one."), span)
        self.definitions[name] = span
        self.rule = name

    def use(self, name: str, start: int) -> Ref:
        self._uses.setdefault(name, self.excerpt.span(start, self.scanner.at))
        self._mentions[self.rule].add(name)
        return Ref(name)

    def cite(self, node: Node, start: int) -> Node:
        return Cited(node, self.rule, self.excerpt.span(start, max(start, self._token_end)))

    def choice(self) -> Node:
        branches = [self._sequence()]
        while self.scanner.skip("|"):
            self.skip_blanks()
            branches.append(self._sequence())
        return alt(*branches)

    def count(self) -> tuple[int, int | None] | None:
        return self.scanner.take_count(_COUNT)

    def bracketed(self, closer: str) -> Node:
        start = self.scanner.at
        self.scanner.take_char()
        with self.scanner.nested(start):
            self.skip_blanks()
            node = self.choice()
        if self.scanner.skip(closer):
            return node
        if self.at_statement_end():
            raise self.scanner.unclosed(start)
        raise self.unexpected()

    def at_statement_end(self) -> bool:
        return self.scanner.done

    def quoted(self) -> str | None:
        scanner, start = self.scanner, self.scanner.at
        if not scanner.sees(*_CLOSERS):
            return None
        quote = scanner.take_char()
        self.portable &= quote == '"'
        if not quote.isascii():
            self.notes.append(msg("Treated typographic quotes as straight quotes."))
        chars = []
        while not scanner.take(f"[{_CLOSERS[quote]}]"):
            if scanner.done or scanner.sees("\n"):
                raise scanner.unclosed(start, msg("Write a line break inside quotes as `\\n`."))
            char = scanner.take_char()
            chars.append(self.escaped() if char == "\\" else char)
        self.keep(start)
        return "".join(chars)

    def escaped(self) -> str:
        """Decodes the escape whose backslash was just read."""
        return chr(read_code(self.scanner, self.scanner.at - 1))

    def unexpected(self, hint: str = _QUOTE_HINT) -> ConstraintError:
        start = self.scanner.at
        if found := self.scanner.take(r"\w{1,40}|\S"):
            message = msg("`{text}` is not expected here.", text=found[0])
        else:
            message = msg("The line ends unexpectedly.")
        return self.scanner.error(start, message, hint)

    def _sequence(self) -> Node:
        items = []
        start = self.scanner.at
        while (item := self.atom()) is not None:
            self.skip_blanks()
            items.append(self.cite(self._repeated(item), start))
            start = self.scanner.at
        return seq(*items)

    def _repeated(self, item: Node) -> Node:
        for _ in range(_MOST_STACKED_COUNTS):
            start = self.scanner.at
            if not (count := self.count()):
                break
            item = repeat(item, *count)
            self.keep(start)
            self.skip_blanks()
        return item

    def _unused(self, start: str) -> frozenset[str]:
        # Rules that a directive such as `%ignore` refers to also count as used.
        starts = [start, *(name for name in self._mentions if name not in self.definitions)]
        return frozenset(self.definitions.keys() - reached(starts, self._mentions.__getitem__))

    def _check_uses(self) -> None:
        for name, span in self._uses.items():
            if name not in self.definitions:
                near = get_close_matches(name, self.definitions, n=1)
                hint = msg("Did you mean `{name}`?", name=near[0]) if near else _QUOTE_HINT
                message = msg("The rule `{name}` is not defined.", name=name)
                raise ConstraintError(message, hint, span)
