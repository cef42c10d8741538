"""Tells whether a task takes its values from its input, or asks the model to write them.

Examples settle that. Without them it is guessed from the wording of the prompt and of each field.
"""

import json
import re
from functools import cached_property, lru_cache

from maskscope.answers.confidence import field_of
from maskscope.answers.example_set import ExampleSet, examples_of
from maskscope.answers.in_input import InputText
from maskscope.answers.outline import OutputField, outline_of
from maskscope.answers.words import WORD, folded, name_as_words
from maskscope.domain.request import Task
from maskscope.domain.steps import NULL
from maskscope.domain.templates import template_of

LONGEST_SPAN = 40  # words
_LEAST_VALUES = 3
_NEARLY_ALL = 0.9
_INSTRUCTION_CHARS = 300  # at each end of a prompt that holds its own input

_EXTRACTS = re.compile(
    r"\b(extra(ct|hier|i[rts]|[ey])|estra[ir]|parse|pull out|verbatim|as written|mentioned"
    r"|(from|in) (the|this) (following |above )?(text|message|document|input|passage|sentence)"
    r"|(does not|doesn't) (say|state|mention|give)|not (stated|given|present|found)|извле)"
    r"|提取|抽取|抽出|摘录|추출"
)
_IMAGINES = re.compile(
    r"\b(invent(s|ed|a|e|ez)?|make up|made-up|imagine(?! you)|imaginary|fictional|fictitious"
    r"|brainstorm|erfinde)\b|编造|虚构|杜撰|想象|创作"
)
# An order to write something, unless that is only the answer itself.
_COMPOSES = re.compile(
    r"(^|[.!?,\n]\s*|please )(write|generate|create|compose|suggest|design|draft|describe|rewrite"
    r"|translate|summari[sz]e|give (me )?an?)\b(?! (\w+ ){0,2}(json|object|record|answer|label)\b)"
    r"|生成(?!.{0,4}json)|写一|设计|翻译|总结"
)
_REASONS = re.compile(
    r"\b(reason|rationale|thought|thinking|analysis|explanation|justification|steps)"
    r"|理由|推理|分析|解释"
)
_WRITTEN = re.compile(
    r"\b(summar|translat|paraphras|rewrit|reword|suggest|recommend|repl(y|ies)\b|response|slogan"
    r"|tagline|headline|sentiment|mood|tone\b|topic|categor|label|class\b|language|description"
    r"|comment|invent(ed)?\b|infer|guess|estimat|normali[sz]|convert|iso\b|format|yyyy|own words"
    r"|score|confidence)|摘要|总结|翻译|建议|回复|情感|类别|描述"
)


class TaskPurpose:
    """A task `invents` if it asks for new text, and `imagines` if that need not even be true."""

    def __init__(self, task: Task) -> None:
        template = template_of(task)
        prompt = template.prompt
        self.has_placeholders = not template.is_whole_prompt
        if template.is_whole_prompt:
            prompt = f"{task.prompt[:_INSTRUCTION_CHARS]}\n{task.prompt[-_INSTRUCTION_CHARS:]}"
        words = folded(f"{template.system}\n{prompt}")
        self._task = task
        self.extracts = bool(_EXTRACTS.search(words))
        self.imagines = not self.extracts and bool(_IMAGINES.search(_without_denials(words)))
        composes = not (self.extracts or task.examples) and bool(_COMPOSES.search(words))
        self.invents = self.imagines or composes

    def is_copied(self, field: OutputField) -> bool | None:
        """Whether the input should hold this field's value. None if nothing says so."""
        if self._task.examples and (share := _share_in_input(self._examples, field)) is not None:
            return share >= _NEARLY_ALL
        if self.invents or is_reasoning(field) or _WRITTEN.search(_wording(field)):
            return False
        return self.extracts or None

    def span_fields(self) -> list[OutputField]:
        """The strings outside lists that are chosen among the spans of the input."""
        fields = outline_of(self._task.constraint).walk(items=False)
        return [each for each in fields if each.text and (each.text.quoted or self._spans(each))]

    def _spans(self, field: OutputField) -> bool:
        if self._task.spans != "auto":
            return field.pointer in self._task.spans
        if self._task.examples and (share := share_of_spans(self._examples, field)) is not None:
            return share >= _NEARLY_ALL
        return self.has_placeholders and field.may_be_missing and bool(self.is_copied(field))

    @cached_property
    def _examples(self) -> ExampleSet:
        return examples_of(self._task)


def is_reasoning(field: OutputField) -> bool:
    """Whether later fields are meant to build on this one."""
    return not field.options and bool(_REASONS.search(name_as_words(field.name)))


@lru_cache(maxsize=256)
def share_of_spans(examples: ExampleSet, field: OutputField) -> float | None:
    """The share of the field's values that are short spans of their input. None if too few."""
    values = [
        (folded(json.loads(each.value(field.pointer))), folded(each.text))
        for each in examples.labelled
        if each.value(field.pointer).startswith('"')
    ]
    return _share(
        [bool(v) and v in text and len(WORD.findall(v)) <= LONGEST_SPAN for v, text in values]
    )


@lru_cache(maxsize=256)
def _share_in_input(examples: ExampleSet, field: OutputField) -> float | None:
    name = field_of(field.pointer)
    return _share(
        [
            InputText(each.text).holds(value)
            for each in examples.labelled
            for pointer, value in each.values.items()
            if value not in (NULL, "[]") and field_of(pointer) == name
        ]
    )


def _share(verdicts: list[bool]) -> float | None:
    if len(verdicts) < _LEAST_VALUES and all(verdicts):
        return None
    return sum(verdicts) / len(verdicts)


def _wording(field: OutputField) -> str:
    return f"{name_as_words(field.name)}\n{folded(field.description)}"


def _without_denials(words: str) -> str:
    """Removes a phrase such as "do not invent anything"."""
    return re.sub(
        r"(\b(not|never|without|no|nothing)\b|n't|不要|不得|勿)[^.\n。]{0,24}", " ", words
    )
