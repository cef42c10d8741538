"""Creates the virtual environment, and updates it when the pinned versions change."""

from __future__ import annotations

import contextlib
import hashlib
import importlib.util
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import IO, Any

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / "packaging" / "pins.txt"
EXCLUDES = ROOT / "packaging" / "excludes.txt"
PACKAGE = ROOT / "app" / "maskscope"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
VERSIONS = ("3.14", "3.13", "3.12", "3.11")
_STAMP = VENV / "installed.txt"
_LOCK = VENV / "install.lock"
_TEST_EXTRAS = "[dev,modelscope]"
_IS_SUPPORTED = f"import sys; sys.exit('%d.%d' % sys.version_info[:2] not in {VERSIONS})"


class SetupError(Exception):
    pass


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run(*command: str | Path, variables: dict[str, str] | None = None) -> bool:
    """Runs a command and returns whether it succeeded. Its output goes to stderr, not stdout."""
    code = subprocess.call(
        command, cwd=ROOT, env=variables, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
    return code == 0


def load(file: str) -> ModuleType:
    """Imports a file of the package that needs only the standard library."""
    spec = importlib.util.spec_from_file_location(Path(file).stem, PACKAGE / file)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def uv_settings() -> Any:
    return load("models/converter/pip_settings.py").settings_for_uv(PYTHON)


def succeeds(*command: str | Path) -> bool:
    try:
        finished = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return False
    return finished.returncode == 0


def prepare(testing: bool) -> None:
    extras = _TEST_EXTRAS if testing else ""
    if _is_current(extras):
        return
    with _exclusively():
        if not _is_current(extras):
            _STAMP.unlink(missing_ok=True)
            _create()
            _install(extras)
            _STAMP.write_text(_fingerprint() + extras, encoding="utf-8")


def _fingerprint() -> str:
    """Hashes the pins, the project file and the checkout's path, which the install records."""
    files = (PINS, EXCLUDES, ROOT / "pyproject.toml")
    content = b"".join(map(Path.read_bytes, files)) + bytes(ROOT)
    return hashlib.sha256(content).hexdigest()


def _is_current(extras: str) -> bool:
    try:
        stamp = _STAMP.read_text(encoding="utf-8")
    except OSError:
        return False
    return PYTHON.exists() and stamp.startswith(_fingerprint() + extras)


def _create() -> None:
    if succeeds(PYTHON, "-c", _IS_SUPPORTED):
        if succeeds(PYTHON, "-m", "pip", "--version") or run(PYTHON, "-m", "ensurepip"):
            return
    else:
        python = _supported_python()
        say(f"Creating {VENV}")
        for leftover in filter(Path.is_dir, VENV.iterdir()):
            shutil.rmtree(leftover, ignore_errors=True)
        if run(*python, "-m", "venv", VENV):
            return
    raise SetupError("Python could not make `.venv`. On Debian or Ubuntu, install python3-venv.")


def _supported_python() -> list[str]:
    candidates = [[sys.executable]]
    for version in VERSIONS:
        candidates += [["py", f"-{version}"], [f"python{version}"]]
    for candidate in candidates:
        if succeeds(*candidate, "-c", _IS_SUPPORTED):
            return candidate
    raise SetupError(
        f"it needs Python {VERSIONS[-1]} to {VERSIONS[0]}, and this is {sys.version.split()[0]}."
        " Install one of those, then run this command again."
    )


def _install(extras: str) -> None:
    say("Installing Maskscope's packages. The first time, this takes about 800 MB of disk.")
    # An installer writes RECORD last, but may treat an interrupted package as installed.
    for pattern in ("lib/*/site-packages/*.dist-info", "Lib/site-packages/*.dist-info"):
        for metadata in VENV.glob(pattern):
            if not (metadata / "RECORD").exists():
                shutil.rmtree(metadata)
    # These paths are relative, because uv splits the values of some options at spaces.
    pins, excludes = PINS.relative_to(ROOT), EXCLUDES.relative_to(ROOT)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", pins)
    # Unlike pip, uv can leave out torch, which is most of what the packages ask for.
    uv = ("-m", "uv", "pip", "install", "--python", PYTHON, "--constraints", pins)
    project = ("--excludes", excludes, "--compile-bytecode", "--editable", f".{extras}")
    variables, options = uv_settings()
    if not (run(PYTHON, *pip, "uv") and run(PYTHON, *uv, *options, *project, variables=variables)):
        raise SetupError(
            "the installer failed: see its output above. Check the network and free disk space,"
            " then run this command again: it resumes where it stopped."
        )
    succeeds(PYTHON, "-m", "compileall", "-qq", "-j", "0", ROOT / "app", ROOT / "ui")
    say("Installed.")


@contextlib.contextmanager
def _exclusively() -> Iterator[None]:
    """Holds the install lock. The system releases it even if this process is killed."""
    VENV.mkdir(exist_ok=True)
    with _LOCK.open("ab") as file:
        if not _take(file):
            say("Waiting for another launch to finish installing.")
            while not _take(file):
                time.sleep(0.5)
        yield


def _take(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
