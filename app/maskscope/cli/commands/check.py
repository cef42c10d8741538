"""`maskscope check`: compile a constraint, and say what the mask does not enforce."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from maskscope.cli.commands.cases import check_cases
from maskscope.cli.options.constraint_file import (
    compile_constraint,
    compile_seconds_option,
    load_plugins,
    open_constraint,
    with_grammar_worker,
)
from maskscope.cli.options.constraint_options import ConstraintOptions, constraint_options
from maskscope.cli.output.console import print_json
from maskscope.cli.output.verdicts import (
    Fields,
    TextVerdict,
    error_fields,
    finding_fields,
    trial_fields,
    try_texts,
)
from maskscope.domain.errors import InputError, MaskscopeError
from maskscope.domain.report import Finding, Report
from maskscope.workers.client import Worker


@click.command()
@click.argument("file", required=False)
@click.option(
    "--cases",
    type=click.Path(path_type=Path),
    metavar="FILE.jsonl",
    help="Score many constraints: a JSON line out for each line in, and a summary.",
)
@constraint_options
@compile_seconds_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    file: str | None,
    cases: Path | None,
    reading: ConstraintOptions,
    compile_seconds: float,
    as_json: bool,
) -> None:
    """Compile a constraint and list its findings. Needs no model.

    FILE is a constraint, or a preset, whose test strings are judged too. A .py file of Pydantic
    classes is run.
    """
    if cases and not file:
        as_expected = with_grammar_worker(
            lambda worker: check_cases(worker, cases, reading, compile_seconds)
        )
        sys.exit(0 if as_expected else 1)
    if cases or not file:
        raise click.UsageError("Give either FILE or --cases.")
    try:
        title, report, trials = with_grammar_worker(
            lambda worker: _check(worker, file, reading, compile_seconds)
        )
    except InputError as error:
        if as_json:
            print_json(_fields(file, error=error_fields(error)))
        raise
    if as_json:
        print_json(_report_fields(file, report, trials))
    else:
        click.echo("\n".join(_report_lines(file, title, report, trials)))


async def _check(
    worker: Worker, file: str, reading: ConstraintOptions, seconds: float
) -> tuple[str, Report, tuple[TextVerdict, ...]]:
    """The title of the constraint's kind, its report, and the verdicts on its test strings."""
    installed = await load_plugins(worker)
    preset, path = await open_constraint(worker, file, reading.kind)
    spec = reading.applied(preset.task.constraint)
    spec, report = await compile_constraint(worker, spec, path, seconds)
    trials = await try_texts(worker, spec, preset.test_strings, seconds, explained=True)
    return installed.kind(report.kind).title, report, trials


def _fields(file: str, **known: object) -> Fields:
    """The keys of a line of `--cases`, so that one script can read both."""
    return {"id": file, "error": None, "findings": [], "accept": [], "reject": [], **known}


def _report_fields(file: str, report: Report, trials: tuple[TextVerdict, ...]) -> Fields:
    return _fields(
        file,
        kind=report.kind,
        notes=report.notes,
        findings=[finding_fields(finding) for finding in report.findings],
        test_strings=[{"text": trial.text, **trial_fields(trial)} for trial in trials],
    )


def _report_lines(
    file: str, title: str, report: Report, trials: tuple[TextVerdict, ...]
) -> Iterator[str]:
    yield f"{file}: compiles ({title})."
    yield from report.notes
    for finding in report.findings:
        yield from _finding_lines(file, finding)
    if not report.findings:
        yield "No findings: the mask enforces all of it."
    if trials:
        yield "\nTest strings:"
    for trial in trials:
        yield from _trial_lines(trial)


def _finding_lines(file: str, finding: Finding) -> Iterator[str]:
    place = f"{file}:{finding.span.line}:{finding.span.column}" if finding.span else file
    yield f"{place}: {finding.status}: {finding.message}"
    if finding.witness is not None and finding.witness not in finding.message:
        yield f"  Witness: {finding.witness}"


def _trial_lines(trial: TextVerdict) -> Iterator[str]:
    verdict = trial.result
    shown = trial.text if trial.text.isprintable() else json.dumps(trial.text, ensure_ascii=False)
    if isinstance(verdict, MaskscopeError):
        yield f"  no verdict: {shown}\n    {verdict}"
        return
    mask = "passes the mask" if verdict.grammar else "masked"
    yield f"  {'valid' if verdict.valid else 'not valid'}, {mask}: {shown}"
    if verdict.blocked:
        yield f"    {verdict.blocked.message}"
    elif verdict.violations:
        yield f"    {verdict.violations[0].message}"
