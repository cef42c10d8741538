"""Builds the texts of an atomic type that meet its facets, within XGrammar's size limits."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.gaps import LONGEST_EXAMPLE, TOO_BIG, Gap
from maskscope.constraints.patterns import Dfa, TooManyStates, automaton_for
from maskscope.constraints.patterns.automaton import ALL_TEXTS, NO_TEXTS
from maskscope.constraints.patterns.classes import listed
from maskscope.constraints.patterns.costs import CharacterRun, as_run, is_affordable
from maskscope.constraints.patterns.numerals import Bound
from maskscope.constraints.xsd.loading.facets import Facet, length_limits, named
from maskscope.constraints.xsd.lowering import lexical, ranges
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

_LOWS = ("minInclusive", "minExclusive")
_HIGHS = ("maxInclusive", "maxExclusive")
_FLOATS = frozenset({"float", "double"})
# With more digits, a number just inside an exclusive limit could round to the limit.
_FLOAT_DIGITS = 15


class Atom:
    """An atomic type with built-in `bases`. If `padded`, numbers may have `+` or leading zeros."""

    def __init__(self, bases: list[str], facets: list[Facet], *, padded: bool) -> None:
        self.gaps: list[Gap] = []
        self._bases, self._facets = bases, facets
        self._padded = padded or any(each.cite.span for each in named(facets, "pattern"))
        spelling = next(filter(None, map(lexical.PATTERNS.get, bases)), None)
        self._texts = automaton_for(spelling) if spelling else ALL_TEXTS

    def texts(self, white_space: str | None) -> Dfa | CharacterRun:
        """The allowed texts. `white_space` is the `whiteSpace` facet, or `none` in a list item."""
        least, _ = length_limits(self._facets)
        if white_space == "none" or least or named(self._facets, "pattern"):
            self._texts = self._texts.intersect(_left_unchanged_by(white_space))
        if "boolean" in self._bases:
            self._texts = automaton_for("true|false|0|1" if self._padded else "true|false")
        for facet in named(self._facets, "pattern")[::-1]:
            self._keep_pattern(facet)
        for facet in named(self._facets, "explicitTimezone")[:1]:
            self._keep_zone(facet)
        if "decimal" in self._bases or _FLOATS.intersection(self._bases):
            self._keep_number_limits()
        else:
            for facet in named(self._facets, *_LOWS, *_HIGHS):
                self._keep_date_limit(facet)
        return self._with_lengths()

    def _narrow(self, build: Callable[[], Dfa]) -> bool:
        with suppress(TooManyStates, ConstraintError):
            both = self._texts.intersect(build())
            if is_affordable(both):
                self._texts = both
                return True
        return False

    def _keep(self, facet: Facet, build: Callable[[], Dfa], *examples: str) -> None:
        if not self._narrow(build):
            self.gaps.append(Gap(facet.cite, TOO_BIG, examples))

    def _keep_pattern(self, facet: Facet) -> None:
        def build(outline: bool) -> Dfa:
            parts = (lexical.convert_regex(each, outline=outline) for each in facet.values)
            return automaton_for("|".join(parts))

        if not self._narrow(partial(build, outline=False)):
            self._narrow(partial(build, outline=True))
            self.gaps.append(Gap(facet.cite, TOO_BIG, self._stretched(LONGEST_EXAMPLE // 2)))

    def _keep_zone(self, facet: Facet) -> None:
        if facet.value != "optional":
            zoned = automaton_for(f".*{lexical.ZONE}")
            self._keep(facet, lambda: zoned if facet.value == "required" else zoned.complement())

    def _keep_number_limits(self) -> None:
        limits = [each for each in named(self._facets, *_LOWS, *_HIGHS) if each.number.is_finite()]
        is_float = "decimal" not in self._bases
        if is_float and not limits:
            return
        # A derived type can only tighten a limit, so the first of each side is the one to keep.
        low, high = (next(map(_bound, named(limits, *side)), None) for side in (_LOWS, _HIGHS))
        within = partial(
            ranges.numbers_within, integer="integer" in self._bases, padded=self._padded
        )
        if not self._narrow(partial(within, low, high)):
            self._narrow(partial(within, None, None))
            self.gaps += (Gap(each.cite, TOO_BIG) for each in limits)
        if is_float and any(bound and bound.exclusive for bound in (low, high)):
            self._narrow(partial(ranges.with_total_digits, _FLOAT_DIGITS))
        for facet in named(self._facets, "fractionDigits")[:1]:
            fraction = rf"(\.\d{{1,{facet.number}}})?" if facet.number else ""
            self._keep(facet, partial(automaton_for, rf"[+-]?\d+{fraction}"))
        for facet in named(self._facets, "totalDigits")[:1]:
            self._keep(facet, partial(ranges.with_total_digits, int(facet.number)))

    def _keep_date_limit(self, facet: Facet) -> None:
        spelling = next(filter(None, map(lexical.DATE_TIMES.get, self._bases)), None)
        sortable = automaton_for(spelling) if spelling else NO_TEXTS
        plain = self._texts.intersect(sortable)
        if plain.is_empty or not sortable.accepts(facet.value):
            reason = msg("A grammar cannot compare durations, or times in different time zones.")
            self.gaps.append(Gap(facet.cite, reason))
            return
        if plain != self._texts:
            reason = msg(
                "Within a range, the mask allows no time zone and no fraction of a second."
            )
            zoned = tuple(facet.value + zone for zone in ("Z", "-14:00", "+14:00"))
            self.gaps.append(Gap(facet.cite, reason, zoned, narrows=True))
        self._texts = plain
        above, exclusive = facet.name in _LOWS, facet.name.endswith("Exclusive")
        self._keep(
            facet, partial(ranges.sorting_beyond, facet.value, above=above, exclusive=exclusive)
        )

    def _with_lengths(self) -> Dfa | CharacterRun:
        low, high = length_limits(self._facets)
        if "base64Binary" in self._bases:
            reason = msg("The mask does not count the bytes that Base64 text encodes.")
            self.gaps += (Gap(facet.cite, reason) for facet in (low, high) if facet)
            return self._texts
        width = 2 if "hexBinary" in self._bases else 1
        least = int(low.number) * width if low else 0
        most = int(high.number) * width if high else None
        if run := as_run(self._texts):
            ends = (end for end in (most, run.most) if end is not None)
            return CharacterRun(run.chars, max(least, run.least), min(ends, default=None))
        if low:
            self._keep(low, partial(self._texts.with_length, least, None))
        if high and most is not None:
            self._keep(high, partial(self._texts.with_length, 0, most), *self._stretched(most))
        return self._texts

    def _stretched(self, extra: int) -> tuple[str, ...]:
        """Examples of long values: a short text with `extra` characters added at either end."""
        text = self._texts.example() or "a"
        return (text[0] * extra + text, text + text[-1] * extra) if extra < LONGEST_EXAMPLE else ()


def _bound(facet: Facet) -> Bound:
    return Bound(facet.number, facet.name.endswith("Exclusive"))


def _left_unchanged_by(white_space: str | None) -> Dfa:
    """The texts that white space normalisation leaves unchanged, since facets apply after it."""
    if white_space not in ("none", "replace", "collapse"):
        return ALL_TEXTS
    non_space = listed(charsets.complement(lexical.matched_by(r"\s"))).regex_text
    if white_space == "replace":
        return automaton_for(f"({non_space}| )*")
    return automaton_for(
        f"{non_space}+" if white_space == "none" else f"({non_space}+( {non_space}+)*)?"
    )
