"""`maskscope doctor`: checks this computer, and optionally a model on it."""

import asyncio
import sys

import click

from maskscope.api.progress import progress_display
from maskscope.cli.options.model_options import model_options
from maskscope.cli.output.console import print_json
from maskscope.doctor.checks import run_checks
from maskscope.doctor.report import report_json, report_text
from maskscope.documents.locations import home
from maskscope.domain.request import ModelChoice
from maskscope.models.catalogue import default_for


@click.command("doctor")
@model_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(model: ModelChoice, as_json: bool) -> None:
    """Check this computer, and give the remedy for each problem.

    With --model or another model option, it also tries that model on each device, or on --device.
    The report holds no key or prompt, so you can paste it into a bug report.
    """
    is_named = click.get_current_context().params["model"] is not None
    is_wanted = is_named or model != ModelChoice(name=default_for("auto"))
    with progress_display(stages=False) as show:
        results = asyncio.run(run_checks(home(), model if is_wanted else None, show))
    failed = any(result.status == "failed" for result in results)
    if as_json:
        print_json({"ok": not failed, "checks": report_json(results)})
    else:
        click.echo(report_text(results), nl=False)
    sys.exit(1 if failed else 0)
