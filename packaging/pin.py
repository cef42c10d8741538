"""Rewrites both `pins.txt` files, for every supported system and Python.

A package keeps its version in `.venv`, or else its pin. So to change one of Maskscope's own pins,
upgrade the package in `.venv` and run the tests. To change one of the converter's, delete its line.
"""

import subprocess
import tempfile
from pathlib import Path

from environment import EXCLUDES, PACKAGE, PINS, PYTHON, ROOT, VERSIONS, uv_settings

CONVERTER = PACKAGE / "models" / "converter"
HEADER = "# Constraints for {}. `python packaging/pin.py` rewrites this file.\n"
# The converter chooses these when it is installed: OpenVINO as in Maskscope, and torch's CPU build.
CHOSEN_LATER = ("openvino", "openvino-tokenizers", "torch", "torchvision")


def uv(*arguments: str | Path, text: str = "") -> str:
    command = [PYTHON, "-m", "uv", "--quiet", *arguments]
    variables = uv_settings().variables
    return subprocess.check_output(command, cwd=ROOT, env=variables, input=text, encoding="utf-8")


def pin(file: Path, owner: str, preferred: str, *arguments: str | Path, text: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        # uv keeps the versions that it finds in its output file wherever they fit.
        draft = Path(folder, "pins.txt")
        draft.write_text(preferred, encoding="utf-8")
        uv(
            *("pip", "compile", *arguments, "--universal"),
            *("--python-version", VERSIONS[-1], "--fork-strategy", "fewest"),
            *("--no-header", "--no-annotate", "--output-file", draft),
            text=text,
        )
        pins = draft.read_text(encoding="utf-8")
    file.write_text(HEADER.format(owner) + pins, encoding="utf-8", newline="\n")


def main() -> None:
    installed = uv("pip", "freeze", "--python", PYTHON, "--exclude-editable")
    names = {line.partition("==")[0] for line in installed.splitlines()}

    def preferred(file: Path) -> str:
        lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
        return installed + "".join(line for line in lines if line.partition("==")[0] not in names)

    project = ("pyproject.toml", "--all-extras", "--excludes", EXCLUDES)
    pin(PINS, "the launcher", preferred(PINS), *project)
    file, needs = CONVERTER / "pins.txt", (CONVERTER / "requirements.txt", "--excludes", "-")
    pin(file, "the converter", preferred(file), *needs, text="\n".join(CHOSEN_LATER))


if __name__ == "__main__":
    main()
