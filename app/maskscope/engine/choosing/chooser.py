"""Scores the whole values of one run's fields, and chooses among them."""

import json
import math
from dataclasses import replace
from functools import cached_property
from heapq import nlargest

import numpy as np

from maskscope.answers.fitting.example_models import Predictions
from maskscope.answers.outline import OutputField
from maskscope.answers.purpose import TaskPurpose
from maskscope.answers.selection import default_weights, name_matches, weighted, without_overlaps
from maskscope.answers.words import WORD, squeezed
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.domain.examples import FittedWeights, OptionWeights
from maskscope.domain.request import Task
from maskscope.domain.steps import NULL, Among, ScoredOption, WholeChoice
from maskscope.domain.templates import template_of
from maskscope.engine.backends.costs import PassCosts
from maskscope.engine.choosing.span_search import FoundText, InputSpans, SpanSearch
from maskscope.engine.choosing.task_state import TaskState, ValueSlot
from maskscope.engine.continuations import logits_after, score_continuations
from maskscope.engine.requests import Decoding, together

# The examples' likeliest spans are scored too, if they are within this many nats of their best.
_SUGGESTED, _SUGGESTED_MARGIN = 4, 4.0
_DECISIVE = 0.98
_LEAST_SCORE = -30.0
_LEAST_PREDICTION = -15.0
_MOST_RECORDED = 32
_DIGITS = 4


class Chooser:
    """A span is scored as if its key came first, because a small model copies the value before it.

    So is a key that may be left out. Any other value is scored where it stands in the output.
    """

    def __init__(
        self,
        state: TaskState,
        task: Task,
        weights: FittedWeights | None,
        context_length: int,
        draft_costs: PassCosts | None,
    ) -> None:
        self._draft_costs = draft_costs
        self._state, self._task, self._context_length = state, task, context_length
        self._template, self._purpose = template_of(task), TaskPurpose(task)
        self._weights = weights.options if weights else {}
        self._predictions: Predictions | None = None
        self._ahead: dict[str, WholeChoice] | None = None

    def is_chosen_ahead(self, field: OutputField) -> bool:
        return field in self._state.fields_ahead

    def _is_in_place(self, field: OutputField) -> bool:
        """Whether the field is scored after the same tokens that the output will have before it."""
        return not self.is_chosen_ahead(field) or field in self._state.outline.members[:1]

    def choose(
        self, field: OutputField, slot: ValueSlot, prompt: list[int]
    ) -> Decoding[WholeChoice | None]:
        """None if the field has no candidate. `prompt` is the context before the answer."""
        if self._predictions is None:
            self._predictions = yield from self._state.predictions(self._template.inputs)
        if not self.is_chosen_ahead(field):
            [choice] = yield from together([self._scored(field, slot)])
            return choice and _recorded(choice)
        if self._ahead is None:
            fields = self._state.fields_ahead
            scored = yield from together(self._scored_ahead(each, prompt) for each in fields)
            self._ahead = {each.pointer: _recorded(each) for each in self._settled(scored)}
        return self._ahead.get(field.pointer)

    def _settled(self, scored: list[WholeChoice | None]) -> list[WholeChoice]:
        options = [each for each in scored if each and each.among == "options"]
        spans = [each for each in scored if each and each.among == "spans"]
        overlap = self._task.overlap
        if overlap == "allow" or (overlap == "auto" and self._state.models.values_overlap):
            return options + spans
        jointly = bool(self._predictions and self._predictions.spans)
        return options + without_overlaps(spans, "\n".join(self._cells), jointly)

    @cached_property
    def _cells(self) -> list[str]:
        return list(self._template.inputs.values()) or [self._task.prompt]

    @cached_property
    def _spans(self) -> InputSpans:
        return InputSpans(self._cells, self._state.tokens)

    def _weights_of(self, field: OutputField, among: Among) -> OptionWeights:
        examples = len(self._state.examples.labelled)
        return self._weights.get(field.pointer) or default_weights(among, examples)

    def _scored_ahead(self, field: OutputField, prompt: list[int]) -> Decoding[WholeChoice | None]:
        slot = self._state.as_first_key(field, prompt)
        quote = self._state.opening_quote(field)
        if len(slot.context) + len(quote) < self._context_length:
            # The output's steps will need the logits along its first key.
            start = len(prompt if self._is_in_place(field) else slot.context)
            yield from logits_after(slot.context[:start], [*slot.context[start:], *quote])
        return (yield from self._scored(field, slot))

    def _scored(self, field: OutputField, slot: ValueSlot) -> Decoding[WholeChoice | None]:
        among: Among = "options" if field.options else "spans"
        weights = self._weights_of(field, among)
        score = self._scored_options if field.options else self._scored_spans
        options = yield from score(field, slot, weights)
        return (
            weighted(WholeChoice(field.pointer, among, "", options), weights) if options else None
        )

    def _scored_options(
        self, field: OutputField, slot: ValueSlot, weights: OptionWeights
    ) -> Decoding[tuple[ScoredOption, ...]]:
        assert self._predictions
        every = field.candidates
        kept = [
            i
            for i, text in enumerate(every)
            if text.encode(errors="replace").startswith(slot.begun)
        ]
        if not kept or len(slot.context) + max(map(len, every)) >= self._context_length:
            return ()
        texts, is_value = [every[i] for i in kept], np.array(kept) < len(field.options)
        bias = np.zeros(len(every))
        if not (self._purpose.imagines or (yield from self._is_decisive(field, texts, slot))):
            bias = yield from self._state.bias(field)
        examples = self._predictions.options.get(field.pointer, np.zeros(len(every)))[kept]
        bias, match = bias[kept], np.array(self._matches(field))[kept]
        advantages = (
            weights.examples * examples
            + weights.match * match
            + weights.null * ~is_value
            - weights.model * bias
        )
        model = yield from self._state.option_scores(field, texts, slot, advantages, weights.model)
        if is_value.any():  # taking off the bias leaves the odds of null as they were
            total = np.logaddexp.reduce
            bias[is_value] += total((model - bias)[is_value]) - total(model[is_value])
        measures = np.c_[model, bias, examples, match].round(_DIGITS).tolist()
        return tuple(
            ScoredOption(text, 0.0, *each) for text, each in zip(texts, measures, strict=True)
        )

    def _is_decisive(self, field: OutputField, texts: list[str], slot: ValueSlot) -> Decoding[bool]:
        """Spares a lone run the cost of measuring the bias, which the rows of a batch share."""
        if not self._template.is_whole_prompt or self._task.examples:
            return False
        scores = yield from self._state.option_scores(field, texts, slot, np.zeros(len(texts)))
        return bool(scores.max() > math.log(_DECISIVE))

    def _matches(self, field: OutputField) -> list[float]:
        """An instruction may name some options, so only the cells of a row are searched."""
        has_names = not field.is_json or all(text.startswith('"') for text in field.options)
        if self._template.is_whole_prompt or not has_names or self._purpose.imagines:
            return [0.0] * len(field.candidates)
        shares = name_matches(field.options, "\n".join(self._cells))
        return shares + [sum(shares) / len(shares)] * field.may_be_missing

    def _scored_spans(
        self, field: OutputField, slot: ValueSlot, weights: OptionWeights
    ) -> Decoding[tuple[ScoredOption, ...]]:
        assert self._predictions and field.text
        room = min(self._task.max_tokens, self._context_length - len(slot.context) - 1)
        if slot.begun or room < 2:
            return ()
        predicted = self._predictions.spans.get(field.pointer, {})
        nulls = yield from self._known([NULL] * field.may_be_missing, slot, room)
        to_beat = max((each.score for each in nulls), default=-math.inf)
        search = SpanSearch(
            self._spans,
            slot.context,
            slot.lead + b'"',
            width=2 if predicted else 3,
            most_tokens=room,
            may_leave=not (predicted or field.text.quoted),
            costs=self._draft_costs,
            is_reread=bool(predicted) or self._is_in_place(field),
        )
        found = yield from search.run(to_beat + default_weights("spans", 0).null)
        suggested = nlargest(_SUGGESTED, predicted, key=predicted.__getitem__)
        likely = (
            t for t in suggested if t and predicted[t] > predicted[suggested[0]] - _SUGGESTED_MARGIN
        )
        missed = [text for text in map(to_json, likely) if all(each.text != text for each in found)]
        found += yield from self._known(missed, slot, room)
        fitting = (each for each in found if _fits(field, each))
        return tuple(_span_option(each, predicted) for each in (*fitting, *nulls))

    def _known(self, texts: list[str], slot: ValueSlot, room: int) -> Decoding[list[FoundText]]:
        tokens = self._state.tokens
        encoded = {text: tokens.encode(slot.lead + text.encode(errors="replace")) for text in texts}
        paths = {text: path for text, path in encoded.items() if path and len(path) <= room}
        if not paths:
            return []

        def longer(token: int) -> list[int]:
            found: list[int] = tokens.starting_with(tokens.vocabulary.pieces[token]).tolist()
            return found

        scores = yield from score_continuations(slot.context, paths.values(), longer)
        return [FoundText(text, sum(each)) for text, each in zip(paths, scores, strict=True)]


def _fits(field: OutputField, found: FoundText) -> bool:
    shape, value = field.text, json.loads(found.text)
    assert shape
    if found.outside and squeezed(value) in squeezed(field.description):
        return False
    is_short = shape.most is None or len(value) <= shape.most
    return is_short and len(value) >= shape.least and value not in shape.excluded


def _span_option(found: FoundText, predicted: dict[str, float]) -> ScoredOption:
    value = json.loads(found.text) or ""
    examples = max(predicted.get(value, -math.inf), _LEAST_PREDICTION) if predicted else 0.0
    return ScoredOption(
        found.text,
        0.0,
        round(max(found.score, _LEAST_SCORE), _DIGITS),
        examples=round(examples, _DIGITS),
        words=len(WORD.findall(value)),
        outside=found.outside,
    )


def _recorded(choice: WholeChoice) -> WholeChoice:
    """Keeps a trace small."""
    options = (
        replace(option, probability=round(option.probability, 6))
        for rank, option in enumerate(choice.options)
        if rank < _MOST_RECORDED or option.text in (NULL, choice.chosen)
    )
    return replace(choice, options=tuple(options))
