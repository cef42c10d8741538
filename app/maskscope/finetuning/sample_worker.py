"""The child process that turns examples into chats, and into the tokens that a run will see."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any

import openvino as ov

from maskscope.answers.chat import chat_turns
from maskscope.answers.example_set import CheckedExample, examples_of
from maskscope.answers.json_text import JsonWriter, leaves, parse_json
from maskscope.answers.outline import OutputField
from maskscope.batches.optimization.labelled_rows import LabelledRow
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.registry import read_constraint
from maskscope.domain.conversation import Turn
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice
from maskscope.domain.messages import msg
from maskscope.domain.request import Task
from maskscope.engine.model import EngineModel
from maskscope.finetuning import recipe
from maskscope.finetuning.calls import EncodeSamples, ExampleChats, ListChats, TrainingSample
from maskscope.finetuning.swapping import ValueSwapper
from maskscope.workers.host import CallContext, Handler

_REORDERED_SHARE = 0.6
_SORTED_BATCHES = 8


def create_handler() -> Handler:
    return _handle


def _handle(call: object, context: CallContext) -> object:
    if isinstance(call, ListChats):
        return list_chats(call.task)
    assert isinstance(call, EncodeSamples)
    model = EngineModel(ov.Core(), call.config, CallContext(lambda _: None))
    task = call.request.with_call_format(model.tokenizer.call_format).task
    return SampleEncoder(model, task).all_epochs(context)


def list_chats(task: Task) -> ExampleChats:
    examples = examples_of(task)
    chats = (
        (*chat_turns(_asked(task, each), ""), Turn(role="assistant", content=each.answer))
        for each in examples.labelled
    )
    return ExampleChats(tuple(chats), tuple(examples.problems))


class SampleEncoder:
    """Encodes a task's examples with the prompt, the layout and the tokenizer of its runs."""

    def __init__(self, model: EngineModel, task: Task) -> None:
        self._model, self._task = model, task
        self._constraint = read_constraint(task.constraint)
        self._state = model.task_states.of(task)
        self._random = Random(recipe.SEED)

    def all_epochs(self, context: CallContext) -> list[TrainingSample]:
        every, limit = self._state.examples.labelled, self._model.folder.context
        encoded = ((each, self.as_written(each)) for each in every)
        first = {each: sample for each, sample in encoded if len(sample.tokens) <= limit}
        if not first:
            raise InputError(msg("No example fits the model's {limit:,} tokens.", limit=limit))
        if skipped := len(every) - len(first):
            text = msg("Examples left out as too long for the model: {count:,}.", count=skipped)
            context.emit(Notice(text))
        samples, swapper = [*first.values()], ValueSwapper([*first], self._state.outline)
        for _ in range(recipe.epochs_for(sum(len(each.tokens) for each in samples)) - 1):
            samples += (s for s in self._varied([*first], swapper) if len(s.tokens) <= limit)
        return self._in_batches(samples)

    def as_written(self, example: CheckedExample) -> TrainingSample:
        prompt, stops = self._prompt(example), self._model.tokenizer.vocabulary.stops
        # The token that ends the template's turns is the one that the model already ends with.
        stop = next((token for token in reversed(prompt) if token in stops), min(stops))
        tokens = [*prompt, *self._encode(example.answer), stop]
        return TrainingSample(tokens, [*range(len(prompt), len(tokens))])

    def reordered(self, example: CheckedExample, fields: Sequence[OutputField]) -> TrainingSample:
        """Only these fields, in this order. Only their values are learned, and not the order."""
        value: dict[Any, Any] = {}
        for field in fields:
            owner = value
            for key in field.path[:-1]:
                owner = owner.setdefault(key, {})
            owner[field.path[-1]] = parse_json(example.value(field.pointer))
        writer = self._state.writer
        text = writer.write(value)
        prompt, answer = self._prompt(example), self._encode(text)
        pieces, places = self._model.tokenizer.vocabulary.pieces, [*_places(writer, value)]
        ends = accumulate(len(pieces[token]) for token in answer)
        learned = [
            len(prompt) + index
            for index, (token, end) in enumerate(zip(answer, ends, strict=True))
            if any(place.start < end < place.stop + len(pieces[token]) for place in places)
        ]
        return TrainingSample([*prompt, *answer], learned)

    def _varied(
        self, examples: list[CheckedExample], swapper: ValueSwapper
    ) -> Iterator[TrainingSample]:
        """A run scores some fields as if each were the first key, so those come in any order."""
        random, ahead = self._random, self._state.fields_ahead
        for example in examples:
            if swapped := swapper.swapped(example, random):
                example = (examples_of(self._task.with_examples([swapped])).labelled or [example])[
                    0
                ]
            if ahead and random.random() < _REORDERED_SHARE:
                yield self.reordered(example, random.sample(ahead, len(ahead)))
            else:
                yield self.as_written(example)

    def _in_batches(self, samples: list[TrainingSample]) -> list[TrainingSample]:
        """Shuffles, but keeps samples of a similar length together, which saves padding."""
        size, window = recipe.BATCH_SIZE, recipe.BATCH_SIZE * _SORTED_BATCHES
        self._random.shuffle(samples)
        for at in range(0, len(samples), window):
            samples[at : at + window] = sorted(
                samples[at : at + window], key=lambda s: len(s.tokens)
            )
        whole = len(samples) // size
        order = [*self._random.sample(range(whole), whole), whole]
        return [sample for at in order for sample in samples[at * size : (at + 1) * size]]

    def _prompt(self, example: CheckedExample) -> list[int]:
        return self._model.prompt(_asked(self._task, example), self._constraint).tokens

    def _encode(self, text: str) -> list[int]:
        tokens = self._model.tokenizer.encode_continuation(text.encode(errors="replace"))
        if tokens is None:
            raise InputError(msg("The model has no tokens for the answer `{text}`.", text=text))
        return tokens


def _asked(task: Task, example: CheckedExample) -> Task:
    return LabelledRow(example.inputs, example.answer, False).asked(task.with_examples(()))


def _places(writer: JsonWriter, value: Any) -> Iterator[range]:
    """The bytes of each leaf in the text of an object without lists."""
    data, end = writer.write(value).encode(errors="replace"), 0
    for path, leaf in leaves(value):
        key, text = (t.encode(errors="replace") for t in (writer.key(str(path[-1])), to_json(leaf)))
        start = data.index(key + text, end) + len(key)
        yield range(start, end := start + len(text))
