"""`maskscope explain`: says whether a token is masked, and why."""

from typing import get_args

import click

from maskscope.api.reports import location
from maskscope.cli.options.constraint_options import (
    allow_code_option,
    applied,
    constraint_options,
    input_option,
)
from maskscope.cli.output.console import print_json, say
from maskscope.cli.session import load_plugins, with_session
from maskscope.domain.calls import Explain
from maskscope.domain.errors import InputError
from maskscope.domain.report import NO_INPUT_NOTE, Explanation
from maskscope.domain.request import ConstraintSpec, Layout
from maskscope.domain.templates import with_known_input
from maskscope.session.overrides import ConstraintOverrides
from maskscope.session.session import RunOptions, Session
from maskscope.workers.client import Worker


@click.command()
@click.option("--constraint", required=True, metavar="FILE", help="A constraint or a preset.")
@click.option("--prefix", default="", help="The output so far.")
@click.option("--token", required=True, help="The text that would come next.")
@constraint_options
@input_option
@allow_code_option
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    help="The layout of JSON output.  [default: the task's, or free if the prefix needs it]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def command(
    constraint: str,
    prefix: str,
    token: str,
    overrides: ConstraintOverrides,
    prompt: str | None,
    allow_code: bool,
    as_json: bool,
) -> None:
    """Say whether a token may follow a prefix, and if not, why. Needs no model."""

    async def ask(session: Session) -> Explanation:
        worker = session.runner.grammar
        switches = {switch.name for switch in (await load_plugins(session)).switches}
        opened = await session.load(constraint, overrides.get("kind"))
        for note in opened.notes:
            say(note)
        spec = applied(overrides, opened.preset.task.constraint)
        for name in sorted(set(spec.plugins) - switches):
            say(f"No token filter called `{name}` is installed, so it is ignored.")
        if allow_code or opened.is_python:
            spec = await session.run_classes(spec)
        # Only a compile gathers the files that it refers to, and tells whether it needs an input.
        notes: tuple[str, ...] = ()
        if "$ref" in spec.source or "schemaLocation" in spec.source or spec.may_quote:
            checked = await session.check(spec, folder=opened.folder)
            spec, notes = checked.spec, checked.report.notes
        spec = with_known_input(opened.preset.task.replace(constraint=spec), prompt).constraint
        if NO_INPUT_NOTE in notes and not spec.quotable:
            say(f"{NO_INPUT_NOTE} Give one with --prompt TEXT.")
        spec = await _with_matching_layout(
            worker, spec, _bytes(prefix), may_relax="layout" not in overrides
        )
        return await worker.ask(Explain(spec, _bytes(prefix), _bytes(token)))

    explanation = with_session(RunOptions(), ask)
    if as_json:
        _print_fields(explanation)
    else:
        click.echo(f"{'Allowed' if explanation.allowed else 'Masked'}. {explanation.message}")


async def _with_matching_layout(
    worker: Worker, spec: ConstraintSpec, prefix: bytes, may_relax: bool
) -> ConstraintSpec:
    """The spec with a layout in which the output can start with `prefix`."""
    # A filter judges single tokens, and the prefix is not one.
    unfiltered = spec.replace(plugins=())
    fit = await worker.ask(Explain(unfiltered, b"", prefix))
    if fit.allowed or not prefix:
        return spec
    if may_relax:
        fit = await worker.ask(Explain(unfiltered.replace(layout="free"), b"", prefix))
        if fit.allowed:
            say(f"The prefix is not in the {spec.layout} layout, so any whitespace is allowed.")
            return spec.replace(layout="free")
    place = (fit.offset or 0) + 1
    raise InputError(f"The prefix itself is masked at character {place}. {fit.message}")


def _bytes(argument: str) -> bytes:
    """Recovers an argument's bytes even if they are not UTF-8, such as part of a character."""
    return argument.encode(errors="surrogateescape")


def _print_fields(explanation: Explanation) -> None:
    print_json(
        {
            "allowed": explanation.allowed,
            "offset": explanation.offset,
            "expected": explanation.expected,
            "pointer": explanation.pointer,
            "keyword": explanation.keyword,
            "plugin": explanation.plugin or None,
            **location(explanation.span),
            "message": explanation.message,
        }
    )
