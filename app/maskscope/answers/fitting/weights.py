"""Fits the weights that join the model's scores with the examples', and that give confidence.

Both are fitted by likelihood on examples that were held out, which is what calibrates them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maskscope.answers.confidence import ScoredOutput, WrittenValue, field_of
from maskscope.answers.fitting.lbfgs import Floats, choice_loss, minimise
from maskscope.answers.json_text import parse_json
from maskscope.answers.selection import default_weights, measures, weighted
from maskscope.answers.words import squeezed
from maskscope.domain.examples import ConfidenceWeights, FittedWeights, OptionWeights
from maskscope.domain.steps import NULL, Among, WholeChoice

_STEPS = 60
_CHECKING_FOLDS = 5
# How firmly each of the `OptionWeights` is held to its default: the inverse of a variance.
_PRECISIONS = (4.0, 4.0, 0.25, 4.0, 1.0)
_EXAMPLES_ONLY = (0.0, 1.0, 0.0, 0.0, 0.0)
_DIGITS = 4

_Labelled = tuple[WholeChoice, str]


@dataclass(frozen=True, slots=True)
class HeldOutRow:
    """The scores of a run that did not learn from its own row. `expected` has JSON by pointer."""

    scores: ScoredOutput
    expected: dict[str, str]


def fit_weights(rows: Sequence[HeldOutRow], examples: int, model: str = "") -> FittedWeights:
    """`examples` is how many the task has, and `model` is the fingerprint of the model that ran."""
    options = _join(_labelled(rows, "spans"), default_weights("spans", examples))
    prior = default_weights("options", examples)
    is_joined = _right_count(rows, prior, alone=False) >= _right_count(rows, prior, alone=True)
    options |= _join(_labelled(rows, "options"), prior, alone=not is_joined)
    return FittedWeights(model=model, rows=len(rows), options=options, confidence=_confidence(rows))


def is_same(written: str, expected: str) -> bool:
    """Compares two JSON values: numbers by value, and text without case or spacing."""
    if squeezed(written) == squeezed(expected):
        return True
    try:
        ours, theirs = parse_json(written), parse_json(expected)
    except ValueError:
        return False
    return type(ours) is type(theirs) and bool(ours == theirs)


def _labelled(rows: Sequence[HeldOutRow], among: Among) -> list[_Labelled]:
    return [
        (choice, row.expected.get(choice.pointer, NULL))
        for row in rows
        for choice in row.scores.choices
        if choice.among == among
    ]


def _right_count(rows: Sequence[HeldOutRow], prior: OptionWeights, alone: bool) -> int:
    """Cross-validates the choice of options, with the language model or by the examples alone."""
    right = 0
    for fold in range(_CHECKING_FOLDS):
        others = [row for index, row in enumerate(rows) if index % _CHECKING_FOLDS != fold]
        fitted = _join(_labelled(others, "options"), prior, alone)
        for choice, expected in _labelled(rows[fold::_CHECKING_FOLDS], "options"):
            right += weighted(choice, fitted.get(choice.pointer, prior)).chosen == expected
    return right


def _join(
    choices: list[_Labelled], prior: OptionWeights, alone: bool = False
) -> dict[str, OptionWeights]:
    """The fields share their weights, but each has its own threshold for null."""
    if not choices:
        return {}
    pointers = list(dict.fromkeys(choice.pointer for choice, _ in choices))
    sizes = np.array([len(choice.options) for choice, _ in choices], np.intp)
    used = np.array(_EXAMPLES_ONLY if alone else [1.0] * len(_PRECISIONS))
    shared = np.array([measures(o) for choice, _ in choices for o in choice.options]) * used
    owners = np.repeat([pointers.index(choice.pointer) for choice, _ in choices], sizes)
    inputs = np.c_[shared, np.eye(len(pointers))[owners] * shared[:, -1:]]
    wanted = [squeezed(expected) for _, expected in choices]
    pairs = zip(choices, wanted, strict=True)
    right = np.array([squeezed(o.text) == text for (c, _), text in pairs for o in c.options])
    means = np.r_[np.array(list(dict(prior).values())) * used, np.zeros(len(pointers))]
    precisions = np.r_[_PRECISIONS, np.ones(len(pointers))]

    def loss(weights: Floats) -> tuple[float, Floats]:
        value, by_option = choice_loss(inputs @ weights, right, sizes)
        pull = precisions * (weights - means)
        return value + pull @ (weights - means) / 2, by_option @ inputs + pull

    model, examples, match, words, null, *own = (
        minimise(loss, means, _STEPS).round(_DIGITS).tolist()
    )
    common = OptionWeights(model=model, examples=examples, match=match, words=words)
    return {
        pointer: common.replace(null=round(null + offset, _DIGITS))
        for pointer, offset in zip(pointers, own, strict=True)
    }


def _confidence(rows: Sequence[HeldOutRow]) -> ConfidenceWeights:
    prior = ConfidenceWeights()
    pairs = [
        (v, row.expected) for row in rows for v in row.scores.written if v.log_odds is not None
    ]
    if not pairs:
        return prior
    names = list(dict.fromkeys(field_of(value.pointer) for value, _ in pairs))
    inputs = np.array(
        [
            [
                v.log_odds,
                v.not_in_input,
                v.text == NULL,
                1,
                *(field_of(v.pointer) == n for n in names),
            ]
            for v, _ in pairs
        ],
        float,
    )
    right = np.array([_is_right(*pair) for pair in pairs], float)
    means = np.r_[prior.slope, prior.not_in_input, np.zeros(2 + len(names))]
    precisions = np.r_[2.0, 0.5, 1.0, 0.25, np.ones(len(names))]

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores, pull = inputs @ weights, precisions * (weights - means)
        value = np.logaddexp(0, scores).sum() - right @ scores + pull @ (weights - means) / 2
        return value, ((1 + np.tanh(scores / 2)) / 2 - right) @ inputs + pull

    slope, absent, null, intercept, *own = minimise(loss, means, _STEPS).round(_DIGITS).tolist()
    fields = dict(zip(names, own, strict=True))
    return ConfidenceWeights(
        slope=slope, not_in_input=absent, null=null, intercept=intercept, fields=fields
    )


def _is_right(value: WrittenValue, expected: dict[str, str]) -> bool:
    """An item of a list may be at any place in it."""
    name = field_of(value.pointer)
    alike = [text for pointer, text in expected.items() if field_of(pointer) == name]
    if not alike:
        is_container = any(pointer.startswith(f"{value.pointer}/") for pointer in expected)
        return value.text in (NULL, "[]") and not is_container
    return any(is_same(value.text, text) for text in alike)
