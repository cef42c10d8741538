"""Rewrites `pins.txt` for every supported system and Python, at the versions in `.venv`.

Needs `uv` on the path. To change a pin, first upgrade the package in `.venv` and run the tests.
"""

import subprocess
import tempfile
from pathlib import Path

from environment import PINS, PYTHON, ROOT, VERSIONS

HEADER = "# Constraints for the launcher. `python packaging/pin.py` rewrites this file.\n"


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # uv keeps the versions that it finds in its output file wherever they fit.
        draft = Path(folder, "pins.txt")
        installed = output(PYTHON, "-m", "pip", "list", "--format=freeze", "--exclude-editable")
        draft.write_text(installed, encoding="utf-8")
        pins = output(
            *("uv", "pip", "compile", "pyproject.toml", "--all-extras", "--universal"),
            *("--python-version", VERSIONS[-1], "--fork-strategy", "fewest"),
            *("--no-header", "--no-annotate", "--output-file", draft),
        )
    PINS.write_text(HEADER + pins, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
