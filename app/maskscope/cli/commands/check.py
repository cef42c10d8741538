"""`maskscope check`: compile a constraint, and say what the mask does not enforce."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from maskscope.api.reports import CheckReport, ErrorInfo
from maskscope.cli.commands.cases import check_cases
from maskscope.cli.options.constraint_options import (
    allow_code_option,
    applied,
    constraint_options,
    input_option,
)
from maskscope.cli.options.time_options import compile_seconds_option
from maskscope.cli.output.console import print_json, say
from maskscope.cli.session import load_plugins, with_session
from maskscope.domain.errors import InputError, MaskscopeError
from maskscope.domain.report import Finding, Report
from maskscope.domain.templates import with_known_input
from maskscope.session.overrides import ConstraintOverrides
from maskscope.session.session import CheckedConstraint, RunOptions, Session, TextVerdict


@click.command()
@click.argument("file", required=False)
@click.option(
    "--cases",
    type=click.Path(path_type=Path),
    metavar="FILE.jsonl",
    help="Test a file of constraints. Prints a JSON line for each, and a summary.",
)
@constraint_options
@input_option
@allow_code_option
@compile_seconds_option
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    file: str | None,
    cases: Path | None,
    overrides: ConstraintOverrides,
    prompt: str | None,
    allow_code: bool,
    compile_seconds: float,
    as_json: bool,
) -> None:
    """Compile a constraint and list its findings. Needs no model.

    FILE is a constraint, or a preset, whose test strings are tested too. A .py file of Pydantic
    classes is run. Classes in any other file are run only with --allow-code.
    """
    options = RunOptions(compile_seconds=compile_seconds)
    if cases and allow_code:
        raise click.UsageError("--allow-code cannot be used with --cases.")
    if cases and not file:
        as_expected = with_session(
            options, lambda session: check_cases(session, cases, overrides, prompt)
        )
        sys.exit(0 if as_expected else 1)
    if cases or not file:
        raise click.UsageError("Give either FILE or --cases.")
    # These are the keys of a line of `--cases`, so that one script can read both.
    fields: dict[str, object] = {"id": file, "error": None}
    fields |= {key: [] for key in ("findings", "accept", "reject")}
    try:
        title, checked = with_session(
            options, lambda session: _check(session, file, overrides, prompt, allow_code)
        )
    except InputError as error:
        if as_json:
            print_json(fields | {"error": asdict(ErrorInfo.of(error))})
        raise
    if as_json:
        print_json(fields | CheckReport.of(checked).to_dict())
    else:
        click.echo("\n".join(_report_lines(file, title, checked.report, checked.verdicts)))


async def _check(
    session: Session,
    file: str,
    overrides: ConstraintOverrides,
    prompt: str | None,
    allow_code: bool,
) -> tuple[str, CheckedConstraint]:
    """The title of the constraint's kind, and the result of the check."""
    installed = await load_plugins(session)
    opened = await session.load(file, overrides.get("kind"))
    for note in opened.notes:
        say(note)
    spec = applied(overrides, with_known_input(opened.preset.task, prompt).constraint)
    if allow_code or opened.is_python:
        spec = await session.run_classes(spec)
    checked = await session.check(spec, opened.preset.test_strings, folder=opened.folder)
    return installed.kind(checked.report.kind).title, checked


def _report_lines(
    file: str, title: str, report: Report, verdicts: tuple[TextVerdict, ...]
) -> Iterator[str]:
    yield f"{file}: compiles ({title})."
    yield from report.notes
    for finding in report.findings:
        yield from _finding_lines(file, finding)
    if not report.findings:
        yield "No findings: the mask enforces the whole constraint."
    if verdicts:
        yield "\nTest strings:"
    for tested in verdicts:
        yield from _verdict_lines(tested)


def _finding_lines(file: str, finding: Finding) -> Iterator[str]:
    place = f"{file}:{finding.span.line}:{finding.span.column}" if finding.span else file
    yield f"{place}: {finding.status}: {finding.message}"
    if finding.witness is not None and finding.witness not in finding.message:
        yield f"  Witness: {finding.witness}"


def _verdict_lines(tested: TextVerdict) -> Iterator[str]:
    verdict = tested.result
    shown = (
        tested.text if tested.text.isprintable() else json.dumps(tested.text, ensure_ascii=False)
    )
    if isinstance(verdict, MaskscopeError):
        yield f"  no verdict: {shown}\n    {verdict}"
        return
    mask = "passes the mask" if verdict.grammar else "masked"
    yield f"  {'valid' if verdict.valid else 'not valid'}, {mask}: {shown}"
    if verdict.blocked:
        yield f"    {verdict.blocked.message}"
    elif verdict.violations:
        yield f"    {verdict.violations[0].message}"
