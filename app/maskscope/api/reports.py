"""What `check` returns. `maskscope check --json` prints the same fields."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.report import Finding
from maskscope.domain.source import Span
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import CheckedConstraint, TextVerdict


def location(span: Span | None) -> dict[str, Any]:
    return {"line": span and span.line, "column": span and span.column}


@dataclass(frozen=True, slots=True)
class FindingInfo:
    """A keyword that the mask does not enforce exactly, or a likely mistake."""

    status: str
    keyword: str
    line: int | None
    column: int | None
    message: str
    witness: str | None

    @classmethod
    def of(cls, finding: Finding) -> Self:
        return cls(
            finding.status.value,
            finding.keyword,
            **location(finding.span),
            message=finding.message,
            witness=finding.witness,
        )


@dataclass(frozen=True, slots=True)
class ErrorInfo:
    message: str
    line: int | None
    column: int | None

    @classmethod
    def of(cls, error: MaskscopeError) -> Self:
        return cls(f"{error.message} {error.hint}".rstrip(), **location(error.span))


@dataclass(frozen=True, slots=True)
class VerdictInfo:
    """Whether the mask (`grammar`) and the validator accept a text, unless there is an `error`."""

    text: str
    grammar: bool | None
    valid: bool
    error: ErrorInfo | None

    @classmethod
    def of(cls, verdict: TextVerdict) -> Self:
        result = verdict.result
        error = ErrorInfo.of(result) if isinstance(result, MaskscopeError) else None
        return cls(verdict.text, verdict.grammar, verdict.valid is True, error)

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key != "error" or value}


@dataclass(frozen=True, slots=True)
class CheckReport:
    """The audit of a constraint that compiles."""

    kind: str
    notes: list[str]
    findings: list[FindingInfo]
    test_strings: list[VerdictInfo]

    @classmethod
    def of(
        cls,
        checked: CheckedConstraint,
        notes: tuple[str, ...] = (),
        validator: ExtraValidator | None = None,
    ) -> Self:
        report = checked.report
        verdicts = [
            replace(each, valid=False)
            if each.valid and validator and validator(each.text)
            else each
            for each in map(VerdictInfo.of, checked.verdicts)
        ]
        findings = list(map(FindingInfo.of, report.findings))
        return cls(report.kind, [*notes, *report.notes], findings, verdicts)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"test_strings": [each.to_dict() for each in self.test_strings]}
