"""What `maskscope check` learns about one constraint, and how `--json` spells it."""

from dataclasses import dataclass

from maskscope.domain.calls import TryStrings
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.report import Finding, StringVerdict
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Span
from maskscope.workers.client import Worker

Fields = dict[str, object]


@dataclass(frozen=True, slots=True)
class TextVerdict:
    """A text, and its verdict or the reason why it has none."""

    text: str
    result: StringVerdict | MaskscopeError

    @property
    def grammar(self) -> bool | None:
        return self.result.grammar if isinstance(self.result, StringVerdict) else None

    @property
    def valid(self) -> bool | None:
        return self.result.valid if isinstance(self.result, StringVerdict) else None


async def try_texts(
    worker: Worker, spec: ConstraintSpec, texts: tuple[str, ...], seconds: float, explained: bool
) -> tuple[TextVerdict, ...]:
    """Each text is a call of its own, so that one that hangs costs no other its verdict."""
    trials = []
    for text in texts:
        try:
            (verdict,) = await worker.ask(TryStrings(spec, (text,), seconds, explained))
            trials.append(TextVerdict(text, verdict))
        except MaskscopeError as error:
            trials.append(TextVerdict(text, error))
    return tuple(trials)


def trial_fields(trial: TextVerdict) -> Fields:
    fields: Fields = {"grammar": trial.grammar, "valid": trial.valid is True}
    if isinstance(trial.result, MaskscopeError):
        fields["error"] = error_fields(trial.result)
    return fields


def error_fields(error: MaskscopeError) -> Fields:
    return {"message": f"{error.message} {error.hint}".rstrip(), **place_fields(error.span)}


def finding_fields(finding: Finding) -> Fields:
    return {
        "status": finding.status.value,
        "keyword": finding.keyword,
        **place_fields(finding.span),
        "message": finding.message,
        "witness": finding.witness,
    }


def place_fields(span: Span | None) -> Fields:
    return {"line": span and span.line, "column": span and span.column}
