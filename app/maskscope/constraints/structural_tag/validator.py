"""Validates a text by matching it against the tag's parts, independently of the grammar."""

import heapq
import time
from collections.abc import Callable, Iterator, Mapping

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar.wording import at_most, quoted
from maskscope.constraints.json_schema.regions import relocate_violation
from maskscope.constraints.json_schema.validation.instances import InvalidJsonError, value_end
from maskscope.constraints.structural_tag.parts import (
    ChoicePart,
    FreeTextPart,
    GrammarPart,
    JsonPart,
    LiteralPart,
    Part,
    RepeatPart,
    SequencePart,
)
from maskscope.domain.limits import VALIDATE_SECONDS
from maskscope.domain.messages import msg
from maskscope.domain.report import Violation, is_undecided
from maskscope.domain.source import Source

# The offsets that the text can be matched up to, each with the number of JSON values before it.
_Places = dict[int, int]
# Filters the offsets at which a regex or grammar may end, since each costs a full match to test.
_MayEnd = Callable[[int], bool]

_MOST_NAMED = 6


def validate(
    root: Part, text: str, schemas: Mapping[JsonPart, Constraint]
) -> tuple[Violation, ...]:
    """`schemas` has the constraint that validates each JSON part."""
    try:
        return _Matcher(text, schemas).violations(root)
    except TimeoutError:
        message = msg(
            "The text is not known to be valid: validation exceeded the limit of {seconds:g} "
            "seconds.",
            seconds=VALIDATE_SECONDS,
        )
        return (Violation(message, span=root.span, undecided=True),)


def _decided(constraint: Constraint, text: str) -> tuple[Violation, ...]:
    """The violations of one part. If that part has no verdict, the whole text has none."""
    found = constraint.validate(text)
    if is_undecided(found):
        raise TimeoutError
    return found


class _Matcher:
    """Tries all parses at once. If none reaches the end, reports the one that got furthest."""

    def __init__(self, text: str, schemas: Mapping[JsonPart, Constraint]) -> None:
        self._schemas = schemas
        self._text, self._source = text, Source(text)
        self._deadline = time.monotonic() + VALIDATE_SECONDS
        self._furthest = -1
        self._violations: tuple[Violation, ...] = ()
        self._expected: dict[str, LiteralPart] = {}

    def violations(self, root: Part) -> tuple[Violation, ...]:
        size = len(self._text)
        places = self._advance(root, {0: 0}, lambda at: at == size)
        if size in places:
            return ()
        if places and max(places) > self._furthest:
            self._fail(max(places), root, msg("More text follows where the structural tag ends."))
        return self._violations or (self._unexpected(),)

    def _advance(self, part: Part, places: _Places, may_end: _MayEnd) -> _Places:
        self._check_deadline()
        match part:
            case LiteralPart():
                fits = (at for at in places if self._has(part, at))
                return {at + len(part.text): places[at] for at in fits}
            case JsonPart():
                return {e: n + 1 for at, n in places.items() for e in self._json(part, at, n)}
            case GrammarPart():
                return {e: n for at, n in places.items() for e in self._match(part, at, may_end)}
            case SequencePart():
                for inner, following in zip(part.parts, [*part.parts[1:], None], strict=True):
                    check = self._before(following) if following else may_end
                    places = self._advance(inner, places, check)
                return places
            case ChoicePart():
                reached = (self._advance(inner, places, may_end) for inner in part.parts)
                return {at: count for each in reached for at, count in each.items()}
            case RepeatPart():
                return self._repeat(part, places)
            case FreeTextPart():
                return self._free(part, places)

    def _before(self, part: Part) -> _MayEnd:
        openings = _openings(part)
        return lambda at: self._text.startswith(openings, at)

    def _has(self, literal: LiteralPart, at: int) -> bool:
        if self._text.startswith(literal.text, at):
            return True
        if at + len(literal.text) > self._furthest:
            fitted = next(
                i for i, char in enumerate(literal.text) if not self._text.startswith(char, at + i)
            )
            if self._reaches(at + fitted):
                self._expected.setdefault(literal.text[fitted:], literal)
        return False

    def _json(self, part: JsonPart, start: int, index: int) -> Iterator[int]:
        self._check_deadline()
        try:
            end = value_end(self._text, start)
        except InvalidJsonError as error:
            span = error.violation.output_span
            self._report(span.start if span else start, error.violation)
            return
        is_number = self._text[start] in "-0123456789"  # What follows it may look like more of it.
        for stop in range(start + 1 if is_number else end, end + 1):
            if not (found := _decided(self._schemas[part], self._text[start:stop])):
                yield stop
            elif stop == end:
                self._report(
                    end,
                    *(relocate_violation(each, self._source, start, (index,)) for each in found),
                )

    def _match(self, part: GrammarPart, start: int, may_end: _MayEnd) -> Iterator[int]:
        self._check_deadline()
        rest = _decided(part.constraint, self._text[start:])
        reach = (
            start + rest[0].output_span.start if rest and rest[0].output_span else len(self._text)
        )
        for stop in range(start, reach + 1):
            self._check_deadline()
            is_worth_trying = stop == reach or may_end(stop)
            if is_worth_trying and not _decided(part.constraint, self._text[start:stop]):
                yield stop
            elif stop == reach:
                message = msg(
                    "The text stops matching the `{kind}` {place}.",
                    kind=part.keyword,
                    place=self._where(reach),
                )
                self._fail(reach, part, message)

    def _repeat(self, part: RepeatPart, places: _Places) -> _Places:
        for _ in range(part.least):
            before, places = places, self._advance(part.part, places, _anywhere)
            if places.keys() == before.keys():
                break
        reached, repeats = dict(places), part.least
        while places and repeats != part.most:
            after = self._advance(part.part, places, _anywhere)
            places = {at: count for at, count in after.items() if at not in reached}
            reached |= places
            repeats += 1
        return reached

    def _free(self, part: FreeTextPart, places: _Places) -> _Places:
        """Matches free text. A later start never ends sooner, so each offset is added once."""
        triggers, starts = dict(part.triggers), dict(places)
        queue, reached, covered, followed = sorted(starts), _Places(), 0, set()
        while queue:
            self._check_deadline()
            start = heapq.heappop(queue)
            last, word = self._run(part, start)
            reached |= dict.fromkeys(range(max(start, covered), last + 1), starts[start])
            covered = last + 1
            if word in triggers and word not in part.excludes and (last, word) not in followed:
                followed.add((last, word))
                after = self._advance(triggers[word], {last + 1: starts[start]}, _anywhere)
                if not part.loops:
                    reached |= after
                for at in after.keys() - starts.keys() if part.loops else ():
                    starts[at] = after[at]
                    heapq.heappush(queue, at)
        return reached

    def _run(self, part: FreeTextPart, start: int) -> tuple[int, str]:
        """The furthest end of free text from `start`, and the trigger or exclude that stops it."""
        words = (*part.excludes, *(trigger for trigger, _ in part.triggers))
        hits = [(at + len(w) - 1, w) for w in words if (at := self._text.find(w, start)) >= 0]
        last, word = min(hits, key=lambda hit: hit[0], default=(len(self._text), ""))
        if part.longest is not None and last > (limit := start + part.longest):
            message = msg("The text exceeds `max_chars` {place}.", place=self._where(limit))
            self._fail(limit, part, message)
            return limit, ""
        if word in part.excludes:
            self._fail(last, part, msg("The text may not contain {word} here.", word=quoted(word)))
        return last, word

    def _reaches(self, at: int) -> bool:
        """Whether `at` is the furthest offset so far. Failures at earlier offsets are discarded."""
        if at > self._furthest:
            self._furthest, self._violations, self._expected = at, (), {}
        return at == self._furthest

    def _report(self, at: int, *violations: Violation) -> None:
        if self._reaches(at):
            self._violations = self._violations or violations

    def _fail(self, at: int, part: Part, message: str) -> None:
        self._report(at, Violation(message, "", part.keyword, part.span, self._source.span(at)))

    def _unexpected(self) -> Violation:
        names = at_most(_MOST_NAMED, [quoted(text) for text in self._expected])
        first = next(iter(self._expected.values()))
        place = self._where(self._furthest)
        message = msg("The structural tag needs {names:or} {place}.", names=names, place=place)
        return Violation(message, "", first.keyword, first.span, self._source.span(self._furthest))

    def _where(self, at: int) -> str:
        if at < len(self._text):
            return msg("at character {number}", number=at + 1)
        return msg("where the text ends")

    def _check_deadline(self) -> None:
        if time.monotonic() > self._deadline:
            raise TimeoutError


def _anywhere(_: int) -> bool:
    return True


def _openings(part: Part) -> tuple[str, ...]:
    """Prefixes, one of which starts every text that the part matches."""
    match part:
        case LiteralPart():
            return (part.text,)
        case SequencePart():
            return _openings(part.parts[0])
        case ChoicePart():
            return tuple(text for inner in part.parts for text in _openings(inner))
    return ("",)
