"""Runs the real `maskscope` command."""

import subprocess
import sys


def command_line(*arguments):
    return [sys.executable, "-m", "maskscope", *map(str, arguments)]


def maskscope(*arguments, **options):
    done = subprocess.run(
        command_line(*arguments), capture_output=True, encoding="utf-8", timeout=600, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done
