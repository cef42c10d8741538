"""Finds what the model would have written without the mask, and each option's probability."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import TypeVar

from maskscope.constraints.base import ValueOptions
from maskscope.constraints.registry import read_constraint
from maskscope.diagnoses import diagnose, probe_points
from maskscope.domain.outcome import Diagnosis, EnumChoice, OptionProbability, Probe, RunAnalysis
from maskscope.domain.request import Request
from maskscope.domain.steps import Step, answer_start, output_text
from maskscope.engine.continuations import score_continuations
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, LogitsRequest, together
from maskscope.engine.tokenization.vocabulary import shared_length

_PROBE_TOKENS = 16
# A line that only closes a value with a comma does not yet show what the model wanted next.
_SKIPPED_START = re.compile(rb"\A(?:[^\w\n]*,)?\s*")
_MOST_CHOICES = 12
_MOST_OPTIONS = 12

_Found = TypeVar("_Found", Probe, EnumChoice, Diagnosis)


class RunAnalyzer:
    """Queries the model about the answer of a finished run."""

    def __init__(
        self, model: EngineModel, request: Request, steps: Sequence[Step], context_length: int
    ) -> None:
        request = request.as_traced()
        self._first = answer_start(steps)
        self._task, self._steps = request.task, steps[self._first :]
        self._constraint = read_constraint(request.task.constraint)
        self._tokenizer = model.tokenizer
        self._context_length = context_length
        self._prompt = model.prompt(request.task, self._constraint).tokens
        self._prompt += [step.chosen.token for step in steps[: self._first] if step.output]

    def run(self) -> Decoding[RunAnalysis]:
        constraint, steps = self._constraint, self._steps
        enums = [
            each
            for each in constraint.options(output_text(steps))[:_MOST_CHOICES]
            if len(each.texts) > 1
        ]
        queries: list[Decoding[Probe | EnumChoice]] = [
            *map(self._probe, probe_points(constraint, steps)),
            *map(self._choice, enums),
        ]
        answers = yield from together(queries)
        probes = tuple(each for each in answers if isinstance(each, Probe))
        choices = [each for each in answers if isinstance(each, EnumChoice)]
        diagnoses = diagnose(constraint, self._task, steps, probes)
        return RunAnalysis(
            self._with_run_steps(probes),
            self._with_run_steps(choices),
            self._with_run_steps(diagnoses),
        )

    def _with_run_steps(self, found: Iterable[_Found]) -> tuple[_Found, ...]:
        """Renumbers the steps from the start of the run instead of the start of the answer."""
        return tuple(replace(each, step=self._first + each.step) for each in found)

    def _context(self, index: int) -> list[int]:
        return self._prompt + [step.chosen.token for step in self._steps[:index]]

    def _probe(self, index: int) -> Decoding[Probe]:
        """Continues greedily without the mask, to the end of the line."""
        vocabulary, context, written = self._tokenizer.vocabulary, self._context(index), b""
        for _ in range(min(_PROBE_TOKENS, self._context_length - len(context))):
            token = int((yield LogitsRequest(context)).argmax())
            if token in vocabulary.stops:
                return Probe(index, written.decode(errors="ignore"), ended=True)
            context.append(token)
            written += vocabulary.pieces[token]
            if b"\n" in _SKIPPED_START.sub(b"", written):
                break
        return Probe(index, written.decode(errors="ignore"))

    def _choice(self, options: ValueOptions) -> Decoding[EnumChoice]:
        """Scores each option from the last token boundary that all the options share."""
        encoded = {text: text.encode() for text in options.texts}
        output = b"".join(step.output for step in self._steps)
        starts = list(accumulate((len(step.output) for step in self._steps[:-1]), initial=0))
        shared = shared_length(*(text[:-1] for text in encoded.values()))
        index = bisect_right(starts, options.start + shared) - 1
        context = self._context(index)
        rests = {
            text: (output[: options.start] + s)[starts[index] :] for text, s in encoded.items()
        }
        written = output[options.start : options.end].decode(errors="replace")
        tokens = {
            text: self._tokenizer.encode_continuation(rest) or [] for text, rest in rests.items()
        }
        first = yield LogitsRequest(context)
        ranked = sorted(
            (text for text in tokens if tokens[text]),
            key=lambda text: (text != written, -first[tokens[text][0]]),
        )
        ranked, room = ranked[:_MOST_OPTIONS], self._context_length - len(context)
        scores = yield from score_continuations(
            context, (tokens[text][:room] for text in ranked), self._longer_tokens
        )
        begins = {text: math.exp(sum(each)) for text, each in zip(ranked, scores, strict=True)}
        odds = [
            OptionProbability(text, _exclusive_probability(text, begins), text == written)
            for text in begins
        ]
        odds.sort(key=lambda option: -option.probability)
        scored = any(c.pointer == options.pointer for step in self._steps for c in step.choices)
        return EnumChoice(index, options.pointer, tuple(odds), scored)

    def _longer_tokens(self, token: int) -> Sequence[int]:
        """A last token may run on into what follows, as a closing quote does into a comma."""
        vocabulary = self._tokenizer.vocabulary
        return vocabulary.starting_with(vocabulary.pieces[token])


def _exclusive_probability(text: str, begins: dict[str, float]) -> float:
    """The probability of starting with `text`, minus that of continuing to a longer option."""
    longer = (other for other in begins if other != text and other.startswith(text))
    return max(0.0, begins[text] - sum(_exclusive_probability(other, begins) for other in longer))
