"""Scores runs as they would be with fitted weights, without running the model again."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from maskscope.answers.fitting.weights import HeldOutRow, fit_weights
from maskscope.answers.selection import overlap_is_usual, weighted, without_overlaps
from maskscope.answers.words import WORD, folded
from maskscope.batches.evaluation.matching import ValuePair, paired_values
from maskscope.batches.evaluation.statistics import ValueCounts, total
from maskscope.batches.optimization.row_runner import HeldOutRun
from maskscope.domain.examples import FittedWeights
from maskscope.domain.request import Task
from maskscope.domain.steps import WholeChoice

_FOLDS = 5


def fitted(task: Task, runs: Sequence[HeldOutRun], model: str = "") -> FittedWeights:
    rows = [HeldOutRow(run.scores, run.row.values) for run in runs if run.outcome]
    return fit_weights(rows, len(task.examples), model)


def pairs_as_run(run: HeldOutRun, text: str | None = None) -> list[ValuePair]:
    """`text` stands in for the run's own."""
    outcome = run.outcome
    if not (outcome and outcome.valid):
        return paired_values(run.row.expectation, "", valid=False)
    return paired_values(run.row.expectation, outcome.text if text is None else text)


def pairs_if_fitted(task: Task, runs: Sequence[HeldOutRun]) -> list[list[ValuePair]]:
    """Chooses each row's whole values again, with weights that were fitted on other rows."""
    if not any(run.scores.choices for run in runs):
        return [pairs_as_run(run) for run in runs]
    by_fold = [
        fitted(task, [run for index, run in enumerate(runs) if index % _FOLDS != fold])
        for fold in range(_FOLDS)
    ]
    may_overlap = task.overlap == "allow" or (
        task.overlap == "auto" and overlap_is_usual(map(_quoted, runs))
    )
    return [
        pairs_as_run(run, _text_with(run, _chosen(run, by_fold[index % _FOLDS], may_overlap)))
        for index, run in enumerate(runs)
    ]


def row_counts(pairs: Sequence[ValuePair], prose: Collection[str] = ()) -> ValueCounts:
    """A value of a `prose` field is right in part, by the words that it shares."""
    return total(
        _by_words(pair.expected, pair.written)
        if pair.field in prose and isinstance(pair.expected, str) and isinstance(pair.written, str)
        else pair.counts
        for pair in pairs
    )


def _by_words(expected: str, written: str) -> ValueCounts:
    ours, theirs = (Counter(WORD.findall(folded(text))) for text in (expected, written))
    shared, size = (ours & theirs).total(), ours.total() + theirs.total()
    share = round(2 * shared / size, 2) if size else 1.0
    return ValueCounts(share, 1 - share, 1 - share)


def _chosen(run: HeldOutRun, weights: FittedWeights, may_overlap: bool) -> list[WholeChoice]:
    choices = [
        weighted(each, weights.options[each.pointer]) if each.pointer in weights.options else each
        for each in run.scores.choices
    ]
    if may_overlap:
        return choices
    spans = [each for each in choices if each.among == "spans"]
    options = [each for each in choices if each.among != "spans"]
    return options + without_overlaps(spans, run.row.text, jointly=True)


def _quoted(run: HeldOutRun) -> tuple[str, list[str]]:
    """The row's text, and the expected values of its span fields."""
    spans = (each.pointer for each in run.scores.choices if each.among == "spans")
    values = (json.loads(run.row.values.get(at, "null")) for at in spans)
    return run.row.text, [str(value) for value in values if value]


def _text_with(run: HeldOutRun, choices: list[WholeChoice]) -> str | None:
    """The output with these choices. None if it has none, or is not plain JSON."""
    if not (run.outcome and choices):
        return None
    if not choices[0].pointer:
        return choices[0].chosen
    with suppress(ValueError, LookupError, TypeError):
        output: Any = json.loads(run.outcome.text)
        for choice in choices:
            owner, steps = output, choice.pointer.split("/")[1:]
            *outer, last = (step.replace("~1", "/").replace("~0", "~") for step in steps)
            for key in outer:
                owner = owner[key]
            owner[last] = json.loads(choice.chosen)
        return json.dumps(output)
    return None
