"""The confidence of each value of an output, from the probabilities in its trace."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from maskscope.domain.examples import ConfidenceWeights
from maskscope.domain.outcome import OutputValue
from maskscope.domain.steps import NULL, Role, Step, Token, WholeChoice, answer_start

_LIST_INDEX = re.compile(r"(?<=/)\d+(?![^/])")
_SUREST = 12.0  # log-odds
_DIGITS = 6
_NOT_IN_INPUT_SHARE = 0.25  # of the confidence in a whole value that was preferred to every span
_UNFIXED = 0.999999  # only a value that the grammar fixed has a confidence of 1


@dataclass(frozen=True, slots=True)
class WrittenValue:
    """A value that was written token by token. `log_odds` is None if the grammar fixed it all."""

    pointer: str
    text: str
    log_odds: float | None
    not_in_input: bool = False


@dataclass(frozen=True, slots=True)
class ScoredOutput:
    """An output's raw scores, which do not depend on any weights."""

    choices: tuple[WholeChoice, ...]
    written: tuple[WrittenValue, ...]


def field_of(pointer: str) -> str:
    """The pointer with `*` for each list index."""
    return _LIST_INDEX.sub("*", pointer)


def scored_output(tokens: Sequence[Token], values: Sequence[OutputValue]) -> ScoredOutput:
    """`values` are those of the output's JSON. Without any, its steps say where the values are."""
    tokens = tokens[answer_start(tokens) :]
    steps = [token for token in tokens if isinstance(token, Step)]
    choices = {choice.pointer: choice for step in steps for choice in step.choices}
    written = list(_in_json(tokens, values) if values else _in_text(tokens))
    for value in written:  # a retry, a branch or the token limit may have changed a chosen value
        if value.pointer in choices and choices[value.pointer].chosen != value.text:
            del choices[value.pointer]
    others = (value for value in written if value.pointer not in choices)
    return ScoredOutput(tuple(choices.values()), tuple(others))


def confidences(
    tokens: Sequence[Token], values: Sequence[OutputValue], weights: ConfidenceWeights | None
) -> dict[str, float]:
    """A number from 0 to 1 for each value's pointer. A server may report no probabilities."""
    scored, weights = scored_output(tokens, values), weights or ConfidenceWeights()
    found = {choice.pointer: min(choice.confidence, _UNFIXED) for choice in scored.choices}
    for value in (each for each in values if each.pointer in found and not each.in_input):
        found[value.pointer] *= _NOT_IN_INPUT_SHARE
    found |= {value.pointer: confidence_of(value, weights) for value in scored.written}
    pointers = [value.pointer for value in values] or list(found)
    return {pointer: round(found[pointer], _DIGITS) for pointer in pointers if pointer in found}


def confidence_of(value: WrittenValue, weights: ConfidenceWeights) -> float:
    if value.log_odds is None:
        return 1.0
    score = (
        weights.slope * value.log_odds
        + weights.not_in_input * value.not_in_input
        + weights.null * (value.text == NULL)
        + weights.intercept
        + weights.fields.get(field_of(value.pointer), 0.0)
    )
    return min((1 + math.tanh(score / 2)) / 2, _UNFIXED)


def _in_json(tokens: Sequence[Token], values: Sequence[OutputValue]) -> Iterator[WrittenValue]:
    ends = list(accumulate(len(token.output) for token in tokens))
    for value in values:
        own = tokens[bisect_right(ends, value.start) : bisect_left(ends, value.end) + 1]
        # For a free value, a mask that overruled the model is a reason for doubt.
        shares = _probabilities(own, after_mask=not value.is_free)
        if shares is not None:
            is_prose = value.copied is False
            log_odds = _log_odds(shares, per_token=is_prose)
            yield WrittenValue(
                value.pointer, value.text, log_odds, not (value.in_input or is_prose)
            )


def _in_text(tokens: Sequence[Token]) -> Iterator[WrittenValue]:
    by_pointer = defaultdict[str, list[Token]](list)
    for token in tokens:
        if not isinstance(token, Step):
            by_pointer[""].append(token)
        elif token.role is Role.VALUE:
            by_pointer[token.pointer].append(token)
    for pointer, own in by_pointer.items():
        if (shares := _probabilities(own, after_mask=True)) is not None:
            text = b"".join(token.output for token in own).decode(errors="replace")
            yield WrittenValue(pointer, text, _log_odds(shares))


def _probabilities(tokens: Sequence[Token], after_mask: bool) -> list[float] | None:
    """The probability of each token that the grammar did not fix. None if one is unknown."""
    shares = []
    for token in tokens:
        if isinstance(token, Step):
            allowed = token.allowed_mass if after_mask and token.chosen.allowed else 1.0
            shares += [] if token.fixed else [token.chosen.probability / (allowed or 1.0)]
        elif token.probability is None:
            return None
        else:
            shares.append(token.probability)
    return shares if tokens else None


def _log_odds(shares: Sequence[float], per_token: bool = False) -> float | None:
    """`per_token` takes the geometric mean, since a long text can be right in many ways."""
    if not shares:
        return None
    total = sum(math.log(max(share, 1e-30)) for share in shares) / (len(shares) if per_token else 1)
    total = min(total, -math.exp(-_SUREST))
    return max(total - math.log(-math.expm1(total)), -_SUREST)
