"""Runs the commands of ../shared/cases/faults.jsonl, and says which of their conditions hold.

    python -m tests.benchmarks.fault_cases [--cases FILE] [--no-model | --only-model] [ID]...

Each line has `files`, `args`, and `holds`: a Python expression over the exit `code`, the texts
`out` and `err`, and `js`, which is stdout as JSON. The expressions are run, so use only a file that
you trust.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import click

from tests.support.models import converted

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases" / "faults.jsonl"


def needs_model(case):
    return case["args"][0] == "run"


def parsed(arguments, out):
    with suppress(ValueError):
        if "--cases" in arguments:
            return [json.loads(line) for line in out.splitlines()]
        return json.loads(out)
    return None


def failure(case):
    """What the command printed, if the case's condition does not hold."""
    arguments = list(case["args"])
    if needs_model(case):
        at = arguments.index("--model") + 1
        arguments[at] = str(converted(arguments[at]))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in case["files"].items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(text.encode())
        done = subprocess.run(
            [sys.executable, "-m", "maskscope", *arguments],
            cwd=folder,
            env=os.environ | {"MASKSCOPE_HOME": str(Path(folder, "home"))},
            capture_output=True,
            encoding="utf-8",
        )
    names = {"code": done.returncode, "out": done.stdout, "err": done.stderr, "re": re}
    with suppress(LookupError, TypeError):  # the output has another shape
        if eval(case["holds"], names | {"js": parsed(arguments, done.stdout)}):
            return None
    return f"exit code {done.returncode}\n{done.stdout}{done.stderr}"


@click.command(help=__doc__)
@click.option("--cases", type=click.Path(exists=True, path_type=Path), default=CASES)
@click.option("--only-model/--no-model", "with_model", default=None)
@click.argument("ids", nargs=-1)
def main(cases, with_model, ids):
    chosen = [
        case
        for case in map(json.loads, cases.read_text(encoding="utf-8").splitlines())
        if with_model in (None, needs_model(case)) and (not ids or case["id"] in ids)
    ]
    held = 0
    for case in chosen:
        printed = failure(case)
        held += printed is None
        click.echo(f"{case['id']}: " + (f"FAILS, {printed}" if printed else "holds"))
    click.echo(f"{held} of {len(chosen)} hold.")
    sys.exit(held < len(chosen))


if __name__ == "__main__":
    main()
