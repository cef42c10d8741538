"""The result of a run. `maskscope run --json` prints the same fields."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cached_property
from html import escape
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel

from maskscope.api.reports import location
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError
from maskscope.domain.kinds import writes_json
from maskscope.domain.outcome import (
    Diagnosis,
    EnforcementFailure,
    OptionProbability,
    Quote,
    RunAnalysis,
    Stats,
)
from maskscope.domain.report import Violation
from maskscope.domain.request import Request
from maskscope.domain.steps import (
    RemoteChunk,
    Role,
    Token,
    WholeChoice,
    output_text,
    thought_text,
)
from maskscope.domain.trace import Branch, Trace
from maskscope.export.page import notebook_view

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class CandidateInfo:
    text: str
    token: int | None
    probability: float
    allowed: bool | None


@dataclass(frozen=True, slots=True)
class StepInfo:
    """One token. What a remote server does not report is None."""

    text: str
    probability: float | None
    origin: str
    role: str | None
    candidates: list[CandidateInfo] = field(repr=False)
    token: int | None = None
    allowed: bool | None = None
    pointer: str | None = None
    mark: str | None = None
    disputed: bool | None = None
    allowed_mass: float | None = None
    allowed_count: int | None = None
    choices: list[WholeChoice] = field(default_factory=list, repr=False)


@dataclass(frozen=True, slots=True)
class ViolationInfo:
    message: str
    pointer: str
    keyword: str
    line: int | None
    column: int | None


@dataclass(frozen=True, slots=True)
class RetryInfo:
    step: int
    reason: str


@dataclass(frozen=True, slots=True)
class ChoiceInfo:
    step: int
    pointer: str
    options: list[OptionProbability]
    misled: bool


@dataclass(frozen=True, slots=True)
class DiagnosisInfo:
    cause: str
    pointer: str
    step: int
    title: str
    message: str
    fixes: list[str]
    line: int | None
    column: int | None


@dataclass(frozen=True, repr=False)
class RunResult(Generic[Value]):
    """One output, the validator's verdict on it, and every step that produced it."""

    text: str
    thought: str
    valid: bool
    errors: list[ViolationInfo]
    lapse: EnforcementFailure | None
    finish: str | None
    engine: str
    model: str | None
    device: str | None
    backend: str | None
    prompt: str | None
    seed: int | None
    stats: Stats | None
    steps: list[StepInfo]
    retries: list[RetryInfo]
    choices: list[ChoiceInfo]
    diagnoses: list[DiagnosisInfo]
    quotes: list[Quote]
    confidence: dict[str, float]
    calibrated: bool
    not_in_input: list[str]
    _kind: str
    _trace: Trace | None
    _model_class: type[BaseModel] | None

    @staticmethod
    def of_trace(trace: Trace, model_class: type[BaseModel] | None = None) -> "RunResult[Any]":
        return RunResult.of(trace.request, trace.branches[0], trace, model_class)

    @staticmethod
    def of(
        request: Request,
        branch: Branch,
        trace: Trace | None,
        model_class: type[BaseModel] | None = None,
    ) -> "RunResult[Any]":
        """`trace` is None if the run was stopped before it started."""
        outcome, analysis = branch.outcome, branch.insight or RunAnalysis()
        started, tokens = (trace.started, trace.tokens(branch)) if trace else (None, [])
        return RunResult(
            text=outcome.text if outcome else output_text(tokens),
            thought=thought_text(tokens),
            valid=bool(outcome and outcome.valid),
            errors=list(
                map(_violation, outcome.violations if outcome else [Violation(branch.error)])
            ),
            lapse=outcome.lapse if outcome else None,
            finish=outcome.finish.value if outcome else None,
            engine=request.engine,
            model=started.model.title if started else None,
            device=started.model.device if started else None,
            backend=started.model.backend if started else None,
            prompt=started.prompt if started else None,
            seed=started.seed if started else None,
            stats=outcome.stats if outcome else None,
            steps=list(map(_step, tokens)),
            retries=[RetryInfo(retry.keep, retry.reason) for retry in branch.retries],
            choices=[
                ChoiceInfo(each.step, each.pointer, list(each.options), each.misled)
                for each in analysis.choices
            ],
            diagnoses=list(map(_diagnosis, analysis.diagnoses)),
            quotes=list(outcome.quotes if outcome else ()),
            confidence=dict(outcome.confidence if outcome else {}),
            calibrated=bool(outcome and outcome.calibrated),
            not_in_input=list(outcome.not_in_input if outcome else ()),
            _kind=request.task.constraint.kind,
            _trace=trace,
            _model_class=model_class,
        )

    @cached_property
    def value(self) -> Value | None:
        """An instance of the task's class, the parsed JSON, or the text. None unless `valid`."""
        value: Value | None = (
            parsed(self.text, self._kind, self._model_class) if self.valid else None
        )
        return value

    def to_dict(self) -> dict[str, Any]:
        """The object that `maskscope run --json` prints."""
        names = (each.name for each in fields(self) if not each.name.startswith("_"))
        data = {name: _plain(getattr(self, name)) for name in names}
        measured = {
            name: value for name, value in (data["stats"] or {}).items() if value is not None
        }
        return data | {"stats": measured}

    def save_trace(self, path: str | os.PathLike[str]) -> None:
        """Writes the trace file, which the window and `load_trace` open."""
        if self._trace is None:
            raise InputError("This run has no trace, because it was stopped before it started.")
        TRACES.save(Path(path), self._trace)

    def __repr__(self) -> str:
        return f"RunResult(text={self.text!r}, valid={self.valid}, finish={self.finish!r})"

    def _repr_html_(self) -> str:
        return notebook_view(self._trace) if self._trace else f"<pre>{escape(repr(self))}</pre>"


def parsed(text: str, kind: str, model_class: type[BaseModel] | None) -> Any:
    """The value of a valid output."""
    if model_class:
        return model_class.model_validate_json(text)
    if writes_json(kind):
        with suppress(ValueError):  # tool calls may also be free text
            return json.loads(text)
    return text


def _plain(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    if hasattr(value, "__dataclass_fields__"):
        return {each.name: _plain(getattr(value, each.name)) for each in fields(value)}
    return value


def _violation(each: Violation) -> ViolationInfo:
    return ViolationInfo(each.message, each.pointer, each.keyword, **location(each.span))


def _diagnosis(each: Diagnosis) -> DiagnosisInfo:
    fixes = [fix.label for fix in each.fixes]
    return DiagnosisInfo(
        each.cause, each.pointer, each.step, each.title, each.message, fixes, **location(each.span)
    )


def _step(step: Token) -> StepInfo:
    if isinstance(step, RemoteChunk):
        candidates = [
            CandidateInfo(_readable(each.data), None, each.probability, None)
            for each in step.alternatives
        ]
        role = Role.THOUGHT.value if step.in_thought else None
        return StepInfo(_readable(step.output), step.probability, "server", role, candidates)
    return StepInfo(
        text="" if step.chosen.special else step.chosen.text,
        probability=step.chosen.probability,
        origin=step.origin.value,
        role=step.role.value,
        candidates=[
            CandidateInfo(each.text, each.token, each.probability, each.allowed)
            for each in step.candidates
        ],
        token=step.chosen.token,
        allowed=step.chosen.allowed,
        pointer=step.pointer,
        mark=step.mark.value,
        disputed=step.disputed,
        allowed_mass=step.allowed_mass,
        allowed_count=step.allowed_count,
        choices=list(step.choices),
    )


def _readable(data: bytes) -> str:
    return data.decode(errors="backslashreplace")
