"""`maskscope check --cases`: tests a file of constraints against its expected verdicts."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from maskscope.api.reports import ErrorInfo, FindingInfo, VerdictInfo
from maskscope.cli.options.constraint_options import applied
from maskscope.cli.output.console import print_json, say
from maskscope.cli.session import load_plugins
from maskscope.documents.text import read_text
from maskscope.domain.errors import ConstraintError, DocumentError, MaskscopeError
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.domain.templates import with_known_input
from maskscope.session.overrides import ConstraintOverrides
from maskscope.session.session import Session, TextVerdict


class Case(BaseModel):
    """One line of a cases file: a constraint, and the texts that it must accept and reject."""

    id: str | int | None = None
    kind: str | None = None
    source: str
    accept: tuple[str, ...] = ()
    reject: tuple[str, ...] = ()
    refuse: bool = False


@dataclass(frozen=True, slots=True)
class _Result:
    id: object
    line: int
    must_refuse: bool = False
    error: MaskscopeError | None = None
    findings: tuple[Finding, ...] = ()
    accept: tuple[TextVerdict, ...] = ()
    reject: tuple[TextVerdict, ...] = ()

    @property
    def mismatch(self) -> str | None:
        """How the validator's verdicts or the compile result differ from the expected ones."""
        if self.error:
            is_due = self.must_refuse and isinstance(self.error, ConstraintError)
            return None if is_due else str(self.error)
        if self.must_refuse:
            return "It compiles, but should be refused."
        for name, verdicts in (("accept", self.accept), ("reject", self.reject)):
            for index, verdict in enumerate(verdicts):
                if isinstance(verdict.result, MaskscopeError):
                    return f"`{name}[{index}]`: {verdict.result}"
                if verdict.valid is not (name == "accept"):
                    return f"`{name}[{index}]` is {'valid' if verdict.valid else 'not valid'}."
        return None

    @property
    def mask_is_right(self) -> bool:
        passes_all = all(verdict.grammar for verdict in self.accept)
        return not self.error and passes_all and all(t.grammar is False for t in self.reject)

    @property
    def is_guarded(self) -> bool:
        return any(finding.status is FindingStatus.GUARDED for finding in self.findings)

    @property
    def has_silent_gap(self) -> bool:
        verdicts = (*self.accept, *self.reject)
        return not self.is_guarded and any(each.grammar and not each.valid for each in verdicts)

    def fields(self) -> dict[str, object]:
        return {
            "id": self.id,
            "error": self.error and asdict(ErrorInfo.of(self.error)),
            "findings": [asdict(FindingInfo.of(finding)) for finding in self.findings],
            "accept": list(map(_verdict_fields, self.accept)),
            "reject": list(map(_verdict_fields, self.reject)),
        }


def _verdict_fields(verdict: TextVerdict) -> dict[str, object]:
    return {key: value for key, value in VerdictInfo.of(verdict).to_dict().items() if key != "text"}


async def check_cases(
    session: Session, path: Path, overrides: ConstraintOverrides, prompt: str | None
) -> bool:
    """Prints a JSON line for each case, and returns whether all were as expected."""
    began = time.monotonic()
    await load_plugins(session)
    results = []
    # Not `splitlines`: a JSON string may contain a raw U+2028.
    for number, line in enumerate(read_text(path).text.split("\n"), 1):
        if line.strip():
            results.append(await _check_line(session, line, number, overrides, prompt))
            print_json(results[-1].fields())
    if not results:
        raise DocumentError(f"{path} contains no cases.")
    _summarise(results, time.monotonic() - began)
    return not any(result.mismatch for result in results)


async def _check_line(
    session: Session, line: str, number: int, overrides: ConstraintOverrides, prompt: str | None
) -> _Result:
    try:
        case = read_case(line, number)
    except DocumentError as error:
        return _Result(_id_in(line), number, error=error)
    try:
        kind = case.kind or overrides.get("kind") or await session.detect(case.source)
        spec = applied(overrides, ConstraintSpec(kind=kind, source=case.source, layout="free"))
        spec = with_known_input(Task(constraint=spec), prompt).constraint
        checked = await session.check(spec, case.accept + case.reject, explained=False)
    except MaskscopeError as error:
        return _Result(case.id, number, case.refuse, error)
    accept, reject = checked.verdicts[: len(case.accept)], checked.verdicts[len(case.accept) :]
    return _Result(case.id, number, case.refuse, None, checked.report.findings, accept, reject)


def read_case(line: str, number: int) -> Case:
    try:
        return Case.model_validate(json.loads(line))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = f"at `{place}`, {first['msg']}" if place else "it must be a JSON object"
    except (ValueError, RecursionError) as error:
        cause = f"it is not JSON ({getattr(error, 'msg', error)})"
    raise DocumentError(f"Line {number} of the file is not a case: {cause}.")


def _id_in(line: str) -> object:
    """The id in a malformed line, if it has one, so that its result can still be identified."""
    with suppress(ValueError, RecursionError, AttributeError):
        return json.loads(line).get("id")
    return None


def _summarise(results: list[_Result], seconds: float) -> None:
    for result in results:
        if result.mismatch:
            say(f"{f'Line {result.line}' if result.id is None else result.id}: {result.mismatch}")
    scored = [result for result in results if not result.must_refuse]
    refusals = [result for result in results if result.must_refuse]
    shares = (
        ("Mask alone correct", [result.mask_is_right for result in scored]),
        ("Validator correct", [not result.mismatch for result in scored]),
        ("Correctly refused", [not result.mismatch for result in refusals]),
        ("With a guarded finding", [result.is_guarded for result in scored]),
        ("With an unreported gap", [result.has_silent_gap for result in scored]),
    )
    say(f"{len(results)} {'case' if len(results) == 1 else 'cases'} in {seconds:.1f} s")
    for title, marks in shares:
        if marks:
            say(f"  {title:<24}{sum(marks)} of {len(marks)} ({sum(marks) / len(marks):.1%})")
