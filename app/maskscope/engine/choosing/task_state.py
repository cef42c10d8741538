"""What all the runs of a task share: its fields, the model's bias, and the fitted models."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from maskscope.answers.chat import chat_turns
from maskscope.answers.example_set import examples_of
from maskscope.answers.fitting.example_models import ExampleModels, FoldModels, Predictions
from maskscope.answers.fitting.lbfgs import Floats
from maskscope.answers.json_text import JsonWriter
from maskscope.answers.outline import OutputField, for_any_input, outline_of
from maskscope.answers.purpose import TaskPurpose, is_reasoning
from maskscope.answers.words import name_as_words
from maskscope.constraints.registry import read_constraint
from maskscope.domain.examples import FittedWeights
from maskscope.domain.request import Sampling, Task
from maskscope.domain.templates import filled, template_of
from maskscope.engine.choosing.option_scores import score_options
from maskscope.engine.choosing.shared_work import SharedWork
from maskscope.engine.choosing.token_table import TokenTable
from maskscope.engine.requests import Decoding, result_of, together
from maskscope.engine.tokenization.tokenizer import Tokenizer

_KEPT_TASKS = 8
_MOST_OPTIONS = 2000
_EMPTY_INPUTS = ("N/A", "", "[MASK]")
# These are right for an empty input, so the model's liking for them there is no bias.
_RIGHT_FOR_NOTHING = frozenset(
    [
        "false",
        "no",
        "none",
        "other",
        "unknown",
        "neutral",
        "n a",
        "not specified",
        "其他",
        "无",
        "中性",
    ]
)


@dataclass(frozen=True, slots=True)
class ValueSlot:
    """A place to score a value: after `context`, then the text `lead`.

    The value's first bytes may be `begun` already, at the end of the context.
    """

    context: list[int]
    lead: bytes
    begun: bytes = b""


class TaskStates:
    """The states of the latest tasks that ran on one model."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokens = TokenTable(tokenizer)
        self._fitter = ThreadPoolExecutor(1, "fitting")
        self._recent: dict[tuple[Task, tuple[str, ...]], TaskState] = {}

    def of(self, task: Task) -> "TaskState":
        spans = TaskPurpose(task).span_fields() if task.choose == "whole" else []
        template = template_of(task)
        unfilled = task.replace(
            constraint=for_any_input(task.constraint),
            prompt=template.prompt,
            system=template.system,
            template=None,
            sampling=Sampling(),
            think=0,
        )
        key = (unfilled, tuple(each.pointer for each in spans))
        state = self._recent.pop(key, None)
        self._recent[key] = state = state or TaskState(unfilled, spans, self._tokens, self._fitter)
        if len(self._recent) > _KEPT_TASKS:
            del self._recent[next(iter(self._recent))]
        return state

    def clear(self) -> None:
        self._recent.clear()


class TaskState:
    """`task` has its placeholders unfilled. `fields` are chosen whole, and keyed by pointer."""

    def __init__(
        self,
        task: Task,
        spans: list[OutputField],
        tokens: TokenTable,
        fitter: ThreadPoolExecutor,
    ) -> None:
        self.task, self.tokens, self.outline = task, tokens, outline_of(task.constraint)
        self.writer = JsonWriter(task.constraint.layout)
        self._fitter = fitter
        listed = [
            each
            for each in (self.outline.walk(items=False) if task.choose == "whole" else ())
            if each.options and 1 < len(each.candidates) <= _MOST_OPTIONS
        ]
        self.fields = {each.pointer: each for each in (*listed, *spans)}
        self.examples = examples_of(task)
        self.models = ExampleModels(self.examples, listed, spans)
        self.calibration = SharedWork[dict[int | None, FittedWeights]]()
        self._fits: dict[int | None, Future[FoldModels]] = {}
        self._biases = {each.pointer: SharedWork[Floats]() for each in listed}
        self._empty_prompts: list[list[int]] = []

    @cached_property
    def fields_ahead(self) -> list[OutputField]:
        """The fields that are scored before the output starts, each as if its key came first."""
        found = []
        for field in self.outline.walk(items=False):
            if field.pointer in self.fields:
                found += [field] if field.text or not field.required else []
            elif is_reasoning(field):  # the later fields are meant to follow from it
                break
        return found

    def predictions(self, inputs: dict[str, str]) -> Decoding[Predictions]:
        """What the examples say of a row. If it is one of them, its fold is left out."""
        if not self.examples.labelled:
            return Predictions()
        if (fold := self.examples.fold_of(inputs)) not in self._fits:
            self._fits[fold] = self._fitter.submit(self.models.fit, fold)
        return self.models.predict((yield from result_of(self._fits[fold])), list(inputs.values()))

    def as_first_key(self, field: OutputField, prompt: list[int]) -> ValueSlot:
        """The place of the field's value if no other field came before it."""
        opening = self.writer.opening(field.path).encode(errors="replace")
        lead = opening[len(without_lead(opening)) :]
        return ValueSlot([*prompt, *(self.tokens.encode(without_lead(opening)) or ())], lead)

    def opening_quote(self, field: OutputField) -> tuple[int, ...]:
        """The tokens that open a string after its key. Empty unless such a value is scored."""
        is_string = field.text or all(text.startswith('"') for text in field.options)
        if field.pointer not in self.fields or not is_string:
            return ()
        key = self.writer.key("").encode()
        return self.tokens.encode(key[len(without_lead(key)) :] + b'"') or ()

    def option_scores(
        self,
        field: OutputField,
        texts: list[str],
        slot: ValueSlot,
        advantages: Floats | None = None,
        weight: float = 1.0,
    ) -> Decoding[Floats]:
        """Leaves out a string's closing quote, which many different tokens can write."""
        spelled = (text.removesuffix('"') if field.is_json else text for text in texts)
        rests = (slot.lead + each.encode(errors="replace")[len(slot.begun) :] for each in spelled)
        paths = [self.tokens.encode(rest) or () for rest in rests]
        endings = np.array(sorted(self.tokens.vocabulary.stops), np.intp)
        if field.is_json:
            endings = np.r_[endings, self.tokens.starting_with(b'"', b",", b"}", b"\n")]
        distinct = list(dict.fromkeys(paths))
        if len(distinct) < len(paths):  # such as two that this model has no tokens for
            scores = yield from score_options(slot.context, distinct, endings)
            return scores[[distinct.index(path) for path in paths]]
        return (yield from score_options(slot.context, paths, endings, advantages, weight))

    def bias(self, field: OutputField) -> Decoding[Floats]:
        """How much the model favours each of the field's candidates when the input says nothing."""
        if len(field.options) < 2 or (self.task.nearest and self.task.examples):
            return np.zeros(len(field.candidates))
        return (yield from self._biases[field.pointer].result(lambda: self._measure_bias(field)))

    def _measure_bias(self, field: OutputField) -> Decoding[Floats]:
        if not self._empty_prompts:
            template, constraint = template_of(self.task), read_constraint(self.task.constraint)
            texts = _EMPTY_INPUTS[:1] if template.is_whole_prompt else _EMPTY_INPUTS
            tasks = (filled(self.task, dict.fromkeys(template.names, text)) for text in texts)
            chats = (chat_turns(each, constraint.describe()) for each in tasks)
            self._empty_prompts = [self.tokens.tokenizer.prompt(chat).tokens for chat in chats]
        slots = (self.as_first_key(field, prompt) for prompt in self._empty_prompts)
        options = list(field.options)
        rows = yield from together(self.option_scores(field, options, slot) for slot in slots)
        bias: Floats = np.mean(rows, axis=0)
        exempt = np.array([name_as_words(text) in _RIGHT_FOR_NOTHING for text in options])
        if not exempt.all():
            bias[exempt] = np.minimum(bias[exempt], bias[~exempt].mean())
        return np.append(bias - bias.mean(), [0.0] * field.may_be_missing)


def without_lead(text: bytes) -> bytes:
    """Cuts a text that ends before a value where a token is sure to end.

    The space after a colon starts the value's token. Without one, so may the key's closing quote.
    """
    return text.removesuffix(b" ") if text.endswith(b": ") else text.removesuffix(b'":')
