"""Fits a task's classifiers and span model, and predicts a row's values with them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

import numpy as np

from maskscope.answers.example_set import CheckedExample, ExampleSet
from maskscope.answers.fitting.lbfgs import Floats
from maskscope.answers.fitting.option_classifier import OptionClassifier
from maskscope.answers.fitting.span_model import EncodedSpans, SpanFeatures, SpanModel
from maskscope.answers.fitting.text_index import TextIndex
from maskscope.answers.outline import OutputField
from maskscope.answers.purpose import LONGEST_SPAN
from maskscope.answers.selection import overlap_is_usual
from maskscope.answers.words import WORD, name_as_words, squeezed
from maskscope.domain.steps import NULL

# These keep a fit to a second or two. The examples are taken in turn from each label.
_MOST_TEXTS = 2000
_MOST_SPAN_CHARS = 60_000
_MOST_NAMES = 1000
_SHORTEST_LIMIT = 12  # words
_WORDLESS = ("true", "false")


@dataclass(frozen=True, slots=True)
class Predictions:
    """Log-probabilities by pointer: of a field's `candidates`, or of each span's text."""

    options: dict[str, Floats] = field(default_factory=dict)
    spans: dict[str, dict[str, float]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class FoldModels:
    classifiers: dict[str, OptionClassifier]
    spans: SpanModel | None


class ExampleModels:
    """Use `fit` from one thread only, and before `predict`."""

    def __init__(
        self, examples: ExampleSet, options: Sequence[OutputField], spans: Sequence[OutputField]
    ) -> None:
        self._folds, self._option_fields, self._span_fields = examples.folds, options, spans
        ordered = [each for each in examples.ordered if each.key]
        self._labelled = ordered[:_MOST_TEXTS]
        before = accumulate((len(each.text) for each in ordered), initial=0)
        self._quoting = [e for e, n in zip(ordered, before, strict=False) if n < _MOST_SPAN_CHARS]

    def fit(self, fold: int | None) -> FoldModels:
        """Fits on the examples that are not in `fold`."""
        classifiers = {each.pointer: self._classifier(each, fold) for each in self._option_fields}
        kept = self._outside(self._quoting, fold) if self._span_fields else []
        if not kept:
            return FoldModels(classifiers, None)
        encoded, right = zip(*(self._encoded[index] for index in kept), strict=True)
        return FoldModels(classifiers, SpanModel(encoded, right, len(self._features.ids)))

    def predict(self, models: FoldModels, cells: Sequence[str]) -> Predictions:
        found = Predictions()
        if models.classifiers:
            similarities = self._index.similarities("\n".join(cells))
            for pointer, classifier in models.classifiers.items():
                found.options[pointer] = classifier.predict(similarities)
        if models.spans:
            scores = models.spans.predict(self._features.encode(cells))
            found.spans.update(zip((f.pointer for f in self._span_fields), scores, strict=True))
        return found

    @cached_property
    def values_overlap(self) -> bool:
        """Whether the examples often take two fields' values from the same words."""
        return overlap_is_usual(
            (each.text, filter(None, self._span_values(each))) for each in self._quoting
        )

    def _outside(self, examples: Iterable[CheckedExample], fold: int | None) -> list[int]:
        return [index for index, each in enumerate(examples) if self._folds[each.key] != fold]

    @cached_property
    def _names(self) -> dict[str, int]:
        """The row of each option's name, which counts as one more example of that option."""
        texts = (text for f in self._option_fields for text in f.options if text not in _WORDLESS)
        kept = list(dict.fromkeys(texts))[:_MOST_NAMES]
        return {text: row for row, text in enumerate(kept, len(self._labelled))}

    @cached_property
    def _index(self) -> TextIndex:
        return TextIndex([*(e.text for e in self._labelled), *map(name_as_words, self._names)])

    def _classifier(self, field: OutputField, fold: int | None) -> OptionClassifier:
        label_of = {text: label for label, text in enumerate(field.candidates)}
        values = {
            row: self._labelled[row].value(field.pointer)
            for row in self._outside(self._labelled, fold)
        }
        values |= {self._names[text]: text for text in field.options if text in self._names}
        labels = {row: label_of[text] for row, text in values.items() if text in label_of}
        return OptionClassifier(self._index, list(labels), list(labels.values()), len(label_of))

    def _span_values(self, example: CheckedExample) -> list[str]:
        texts = (example.value(each.pointer) for each in self._span_fields)
        return ["" if text == NULL else json.loads(text) for text in texts]

    @cached_property
    def _features(self) -> SpanFeatures:
        values = [value for each in self._quoting for value in self._span_values(each)]
        longest = max((len(WORD.findall(value)) + 2 for value in values), default=0)
        return SpanFeatures(min(max(longest, _SHORTEST_LIMIT), LONGEST_SPAN), values)

    @cached_property
    def _encoded(self) -> list[tuple[EncodedSpans, np.ndarray]]:
        found = []
        for example in self._quoting:
            spans = self._features.encode(list(example.inputs.values()), learn=True)
            texts, values = (
                list(map(squeezed, spans.texts)),
                map(squeezed, self._span_values(example)),
            )
            found.append((spans, np.array([[text == value for text in texts] for value in values])))
        return found
