"""Turns the scores of whole values into probabilities, and picks one value for each field."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations

from maskscope.answers.words import folded, name_as_words, ngrams
from maskscope.domain.examples import OptionWeights
from maskscope.domain.steps import NULL, Among, ScoredOption, WholeChoice

# What a text that is not a span of the input must make up for, in nats.
OUTSIDE_PENALTY = 8.0
_MATCH_SIZES = (4, 5)
_MANY_EXAMPLES = 100
_RIVALS = 5
_SELDOM = 0.1
_MOST_ASSIGNMENTS = 200
# Null is one short text, while the belief in a value is spread over its possible bounds.
_SPANS_ALONE = OptionWeights(null=-2.0)
_OPTIONS_ALONE = OptionWeights(match=8.0)


def default_weights(among: Among, examples: int) -> OptionWeights:
    """The weights until some are fitted, and the prior of a fit."""
    if among == "spans":
        return OptionWeights(model=0.35, examples=0.6, null=-0.5) if examples else _SPANS_ALONE
    if examples >= _MANY_EXAMPLES:
        return OptionWeights(model=0.25, examples=1.2, match=1.0)
    return OptionWeights(model=0.5, examples=0.7, match=3.0) if examples else _OPTIONS_ALONE


def measures(option: ScoredOption) -> tuple[float, ...]:
    """What each of the `OptionWeights` multiplies, in their order."""
    is_null = option.text == NULL
    return option.model - option.bias, option.examples, option.match, option.words, float(is_null)


def weighted(choice: WholeChoice, weights: OptionWeights) -> WholeChoice:
    """The choice of the best option under `weights`, with the options ranked."""
    factors = (weights.model, weights.examples, weights.match, weights.words, weights.null)
    scores = [
        sum(a * b for a, b in zip(factors, measures(option), strict=True))
        - OUTSIDE_PENALTY * option.outside
        for option in choice.options
    ]
    best = max(scores)
    return _ranked(choice, [math.exp(score - best) for score in scores])


def without_overlaps(choices: Sequence[WholeChoice], text: str, jointly: bool) -> list[WholeChoice]:
    """Changes choices among the spans of `text`, so that no two take the same words.

    `jointly` finds the likeliest combination, which needs probabilities that can be trusted.
    Otherwise the surer choice keeps its value, and the other becomes null if it can.
    """

    @cache
    def clashes(a: str, b: str) -> bool:
        return NULL not in (a, b) and overlap(text, json.loads(a), json.loads(b))

    if not jointly:
        taken, settled = list[str](), {}
        for choice in sorted(choices, key=lambda each: -each.confidence):
            settled[choice.pointer] = _yielding(
                choice, [t for t in taken if clashes(t, choice.chosen)]
            )
            taken.append(settled[choice.pointer].chosen)
        return [settled[choice.pointer] for choice in choices]
    assignments: list[tuple[float, tuple[str, ...]]] = [(1.0, ())]
    for choice in choices:
        rivals = [o for rank, o in enumerate(choice.options) if rank < _RIVALS or o.text == NULL]
        longer = [
            (odds * max(option.probability, 1e-9), (*values, option.text))
            for odds, values in assignments
            for option in rivals
            if not any(clashes(option.text, value) for value in values)
        ] or [(odds, (*values, choice.chosen)) for odds, values in assignments]
        longer = sorted(longer, key=lambda each: -each[0])[:_MOST_ASSIGNMENTS]
        assignments = [(odds / longer[0][0], values) for odds, values in longer]
    return [_marginal(choice, index, assignments) for index, choice in enumerate(choices)]


def overlap(text: str, a: str, b: str) -> bool:
    """Whether `text` has both values, but never in two separate places."""
    text = folded(text)
    ours, theirs = _places(text, folded(a)), _places(text, folded(b))
    return bool(ours and theirs) and ours[0][1] > theirs[-1][0] and theirs[0][1] > ours[-1][0]


def overlap_is_usual(rows: Iterable[tuple[str, Iterable[str]]]) -> bool:
    """Whether these texts, each with its fields' values, often give two fields the same words."""
    found = [any(overlap(text, a, b) for a, b in combinations(values, 2)) for text, values in rows]
    return sum(found) > _SELDOM * len(found)


def name_matches(options: tuple[str, ...], text: str) -> list[float]:
    """The share of each option's name that `text` holds. What names have in common counts less."""
    present = ngrams(text, _MATCH_SIZES)
    return [
        sum(share for gram, share in name.items() if gram in present) for name in _names(options)
    ]


@lru_cache(maxsize=64)
def _names(options: tuple[str, ...]) -> list[dict[str, float]]:
    grams = [ngrams(name_as_words(option), _MATCH_SIZES) for option in options]
    counts = Counter(gram for each in grams for gram in each)
    rarity = {gram: (math.log((1 + len(grams)) / (1 + n)) + 1) ** 2 for gram, n in counts.items()}
    totals = [sum(rarity[gram] for gram in each) for each in grams]
    return [{g: rarity[g] / total for g in each} for each, total in zip(grams, totals, strict=True)]


def _places(text: str, value: str) -> list[tuple[int, int]]:
    """Where `value` is, as whole words if it ever is."""
    plain = re.escape(value)
    for pattern in (rf"(?<![a-z]){plain}(?![a-z])", plain):
        if found := [each.span() for each in re.finditer(pattern, text)]:
            return found
    return []


def _ranked(choice: WholeChoice, odds: Iterable[float], chosen: str | None = None) -> WholeChoice:
    pairs = sorted(zip(odds, choice.options, strict=True), key=lambda pair: -pair[0])
    total = sum(each for each, _ in pairs)
    options = tuple(replace(option, probability=each / total) for each, option in pairs)
    return replace(choice, options=options, chosen=options[0].text if chosen is None else chosen)


def _yielding(choice: WholeChoice, clashing: list[str]) -> WholeChoice:
    """Gives the probability of a value that is already taken to null."""
    if not clashing or all(option.text != NULL for option in choice.options):
        return choice
    moved = {choice.chosen: -choice.confidence, NULL: choice.confidence}
    return _ranked(choice, (o.probability + moved.get(o.text, 0) for o in choice.options), NULL)


def _marginal(
    choice: WholeChoice, index: int, assignments: list[tuple[float, tuple[str, ...]]]
) -> WholeChoice:
    totals = dict.fromkeys((option.text for option in choice.options), 0.0)
    for odds, values in assignments:
        totals[values[index]] += odds
    # The options that were not among the rivals keep their share.
    left_out = {o.text: o.probability for o in choice.options[_RIVALS:] if o.text != NULL}
    scale = (1 - sum(left_out.values())) / sum(totals.values())
    odds_of = (left_out.get(text, total * scale) for text, total in totals.items())
    return _ranked(choice, odds_of, assignments[0][1][index])
