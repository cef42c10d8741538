"""A grammar as a constraint."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from maskscope.constraints.base import Constraint, Cursor, ValueOptions
from maskscope.constraints.ebnf.dialects import parse_grammar
from maskscope.constraints.ebnf.json_values import FinalGuard
from maskscope.constraints.ebnf.reader import ParsedGrammar
from maskscope.constraints.ebnf.validator import GrammarValidator
from maskscope.constraints.grammar import wording
from maskscope.constraints.grammar.analysis import ShortestTexts, prune
from maskscope.constraints.grammar.choices import whole_output_options
from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import VALIDATE_SECONDS
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus, Violation
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Source

_ENDLESS_HINT = msg("A recursive rule needs a non-recursive alternative.")


def read(spec: ConstraintSpec) -> Constraint:
    return GrammarConstraint(parse_grammar(spec.source, spec))


class GrammarConstraint(Constraint):
    def __init__(self, parsed: ParsedGrammar) -> None:
        self._parsed = parsed
        self.notes = parsed.notes
        grammar = prune(parsed.grammar)
        if grammar is None:
            message = msg("`{rule}` never terminates, so nothing can match.", rule=parsed.start)
            raise ConstraintError(message, _ENDLESS_HINT, parsed.definitions[parsed.start])
        self.grammar = grammar

    @property
    def native(self) -> str:
        """The grammar as GBNF, the only dialect that other engines read."""
        parsed = self._parsed
        return parsed.excerpt.text if parsed.portable else to_portable_ebnf(self.grammar)

    def describe(self) -> str:
        text = self._parsed.excerpt.text.strip()
        return f"Answer only with text that follows this grammar:\n{text}"

    def validate(self, text: str) -> tuple[Violation, ...]:
        start = self._parsed.start
        span = self._parsed.definitions[start]
        try:
            failure = self._validator.failure(text, VALIDATE_SECONDS)
        except TimeoutError:
            message = msg(
                "The text is not known to be valid. Parsing it took longer than the limit of "
                "{n:g} s. The usual cause is an ambiguous grammar.",
                n=VALIDATE_SECONDS,
            )
            return (Violation(message, "", start, span, undecided=True),)
        if failure is None or failure.in_json:
            return failure.in_json if failure else ()
        at, problem = failure.offset, msg("The text ends too early.")
        if at < len(text):
            char = wording.name(text[at])
            problem = msg("At character {n}, the text has {found}.", n=at + 1, found=char)
        message = sentences(problem, wording.requirement(wording.listing(failure.expected, False)))
        return (Violation(message, "", start, span, Source(text).span(at)),)

    def findings(self) -> tuple[Finding, ...]:
        return (*self._parsed.findings, *self._unusable_rules(), *self._schema_findings)

    def cursor(self) -> Cursor:
        is_guarded = any(each.status is FindingStatus.GUARDED for each in self._schema_findings)
        return FinalGuard(self.validate) if is_guarded else Cursor()

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return whole_output_options(self.grammar, text)

    @cached_property
    def _validator(self) -> GrammarValidator:
        return GrammarValidator(self._parsed.grammar, self._parsed.schemas)

    @cached_property
    def _schema_findings(self) -> tuple[Finding, ...]:
        """The findings of each `%json`. A witness is not a whole output, so it is left out."""
        found = (each for schema in self._parsed.schemas.values() for each in schema.findings())
        return tuple(replace(each, witness=None) for each in found)

    def _unusable_rules(self) -> Iterator[Finding]:
        parsed = self._parsed
        grammar = parsed.grammar
        texts = ShortestTexts(grammar)
        for name, span in parsed.definitions.items():
            if name in parsed.unused:
                message = msg(
                    "`{rule}` is unreachable from `{start}`.", rule=name, start=parsed.start
                )
                yield Finding(FindingStatus.ADVICE, name, message, span)
            elif texts.length(grammar.rules[name]) is None:
                message = msg("`{rule}` never terminates, so the mask omits it.", rule=name)
                yield Finding(FindingStatus.ADVICE, name, sentences(message, _ENDLESS_HINT), span)
