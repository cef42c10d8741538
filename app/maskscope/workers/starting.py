"""Starts a worker process from a checkout, an installed package or a frozen bundle."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# A bundle has no `python -m`. Its program becomes a worker when this is the first argument.
BUNDLE_FLAG = "--worker"

NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


@dataclass(frozen=True, slots=True)
class Interpreter:
    """A Python to run a worker in: `program`, or else this one. `extra` holds more packages."""

    program: Path | None = None
    extra: Path | None = None

    @property
    def variables(self) -> dict[str, str]:
        """The environment variables to add when starting it."""
        variables = {}
        if self.program:
            # Its packages are installed without bytecode, and compiling them takes many seconds.
            variables = {**outside_bundle(), "PYTHONDONTWRITEBYTECODE": ""}
        if self.extra:
            folders = (str(self.extra), os.environ.get("PYTHONPATH"))
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
        return variables


def is_bundle() -> bool:
    return getattr(sys, "frozen", False)


def own_python() -> Path:
    """This Python's program. On Windows it is the one with a console, which has a stdout."""
    return Path(_with_console(sys.executable) if sys.platform == "win32" else sys.executable)


def outside_bundle() -> dict[str, str]:
    """The variables that keep a program that a bundle starts from using the bundle's libraries."""
    return {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if is_bundle() else {}


def start_process(module: str, python: Interpreter | None = None) -> subprocess.Popen[bytes]:
    python = python or Interpreter()
    command, variables = launch_for(module, python.program)
    return subprocess.Popen(
        command,
        env={**os.environ, **variables, **python.variables},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        creationflags=NO_CONSOLE,
    )


def launch_for(module: str, python: Path | None = None) -> tuple[list[str], dict[str, str]]:
    """The command that starts a worker, and its extra environment variables.

    On Windows it is a console program, even if this one is not. That console stays hidden, and
    programs that libraries start share it instead of each opening a window.
    """
    if python:
        bootstrap = str(Path(__file__).with_name("bootstrap.py"))
        return [str(python), "-X", "utf8", "-P", bootstrap, "maskscope.workers", module], {}
    if is_bundle():
        program = Path(sys.executable)
        program = program.with_name(program.name.replace("-window", ""))
        return [str(program), BUNDLE_FLAG, module], {}
    # -P keeps the user's working folder, which may hold any code, off the import path.
    arguments = ["-P", "-m", "maskscope.workers", module]
    if sys.platform == "win32":
        # A venv's python.exe only starts the real one, which would outlive a kill for a moment
        # with its files still open. So the real one is started, and told which venv it serves.
        real = _with_console(getattr(sys, "_base_executable", sys.executable))
        venv = {"__PYVENV_LAUNCHER__": _with_console(sys.executable)}
        # Libraries open a model's text files in the default encoding.
        return [real, "-X", "utf8", *arguments], venv if sys.prefix != sys.base_prefix else {}
    return [sys.executable, *arguments], {}


def _with_console(python: str) -> str:
    path = Path(python)
    return str(path.with_name(path.name.lower().replace("pythonw", "python")))
