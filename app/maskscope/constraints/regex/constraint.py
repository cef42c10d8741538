"""A regular expression as a constraint."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from maskscope.constraints.base import Constraint, Cursor, ValueOptions
from maskscope.constraints.grammar import wording
from maskscope.constraints.grammar.analysis import prune, shortest
from maskscope.constraints.grammar.choices import whole_output_options
from maskscope.constraints.grammar.gaps import LONGEST_EXAMPLE
from maskscope.constraints.grammar.nodes import ROOT_RULE, Grammar
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.pasted.editing import fix
from maskscope.constraints.patterns import parse_pattern
from maskscope.constraints.regex.guard import PatternGuard
from maskscope.constraints.regex.notations import other_notation
from maskscope.constraints.regex.pasted import PastedRegex, find_regex
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus, Violation
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Source

_KEYWORD = "regex"
_READ_AS_REGEX = msg("This text is read as a regex.")
_WITNESS_TRIES = 200
_SECONDS_PER_PREFIX = 0.05


def read(spec: ConstraintSpec) -> Constraint:
    pasted = find_regex(spec.source)
    try:
        return RegexConstraint(pasted)
    except ConstraintError as error:
        if "\n" not in pasted.excerpt.text or not (found := other_notation(pasted.excerpt.text)):
            raise
        hint = sentences(_READ_AS_REGEX, found[1])
        raise ConstraintError(error.message, hint, error.span) from error


class RegexConstraint(Constraint):
    def __init__(self, pasted: PastedRegex) -> None:
        self._excerpt = excerpt = pasted.excerpt
        self._flags = pasted.flags
        self.notes = pasted.notes
        if not excerpt.text:
            raise excerpt.error(0, msg("The regex is empty."), msg("Type one, such as `[0-9]+`."))
        self._pattern = parse_pattern(excerpt.text, excerpt.span, pasted.flags, keyword="")
        lowering = self._pattern.lower_for_mask(name="state")
        self._approximated = lowering.approximated
        grammar = prune(Grammar({ROOT_RULE: lowering.node, **lowering.rules}))
        if grammar is None:
            hint = msg("Check for a misplaced anchor, an empty class or conflicting lookarounds.")
            raise ConstraintError(msg("This regex matches nothing."), hint, self._pattern.span)
        self.grammar = grammar

    @property
    def native(self) -> str:
        return f"(?{self._flags}){self._excerpt.text}" if self._flags else self._excerpt.text

    def describe(self) -> str:
        return f"Answer only with text that matches this regular expression:\n{self.native}"

    def validate(self, text: str) -> tuple[Violation, ...]:
        try:
            return () if self._pattern.matches(text, search=False) else (self._mismatch(text),)
        except ConstraintError as error:
            unknown = msg("The text is not known to be valid.")
            message = sentences(unknown, error.message, error.hint)
            return (Violation(message, keyword=_KEYWORD, span=error.span, undecided=True),)

    def findings(self) -> tuple[Finding, ...]:
        return (*self._guarded(), *self._stray_spaces(), *self._other_notation())

    def cursor(self) -> Cursor:
        if not self._approximated:
            return Cursor()
        parts = [part.wording for part in self._approximated[:3]]
        message = msg("The text violates {parts:or}.", parts=parts)
        span = self._approximated[0].span
        return PatternGuard(self._pattern, Violation(message, "", _KEYWORD, span))

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return () if self._approximated else whole_output_options(self.grammar, text)

    def _mismatch(self, text: str) -> Violation:
        def cannot_match(last: int) -> bool:
            return not self._pattern.could_start(text[: last + 1], _SECONDS_PER_PREFIX)

        at = bisect_left(range(len(text)), True, key=cannot_match)
        if at < len(text):
            char = wording.name(text[at])
            message = msg("The regex does not allow {char} at character {n}.", char=char, n=at + 1)
        else:
            message = msg("The text ends without matching the regex.")
        return Violation(message, "", _KEYWORD, self._pattern.span, Source(text).span(at))

    def _guarded(self) -> Iterator[Finding]:
        witness = self._witness() if self._approximated else None
        quoted = wording.quoted(witness) if witness else ""
        example = quoted and msg("{text} passes the mask but violates the regex.", text=quoted)
        for part in self._approximated:
            reason = msg(
                "The mask cannot enforce {part}, so it is checked during generation.",
                part=part.wording,
            )
            message = sentences(reason, example)
            yield Finding(FindingStatus.GUARDED, part.name, message, part.span, witness)

    def _witness(self) -> str | None:
        rng = Random(0)
        with suppress(ConstraintError):  # the texts are too long to generate, or too slow to match
            tried = (random_text(self.grammar, rng, exotic=0) for _ in range(_WITNESS_TRIES))
            short = {t for t in (shortest(self.grammar), *tried) if len(t) <= LONGEST_EXAMPLE}
            texts = sorted(short, key=lambda text: (not text, len(text), text))
            return next((text for text in texts if not self._pattern.matches(text, False)), None)
        return None

    def _other_notation(self) -> Iterator[Finding]:
        if not self._is_verbose and (found := other_notation(self._excerpt.text)):
            place, advice = found
            message = sentences(_READ_AS_REGEX, advice)
            yield Finding(FindingStatus.ADVICE, _KEYWORD, message, self._excerpt.span(*place))

    @property
    def _is_verbose(self) -> bool:
        return "x" in self._flags or self._excerpt.text.startswith("(?x")

    def _stray_spaces(self) -> Iterator[Finding]:
        text = self._excerpt.text
        end = len(text.rstrip(" \t"))
        if 0 < end < len(text) and text[end - 1] != "\\" and not self._is_verbose:
            yield Finding(
                FindingStatus.ADVICE,
                _KEYWORD,
                msg("The regex ends with white space, so the output must too."),
                self._excerpt.span(end, len(text)),
                fix=fix(msg("Remove the white space"), self._excerpt.edits((end, len(text), ""))),
            )
