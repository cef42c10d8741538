"""Adds Maskscope to the applications menu of a Linux desktop."""

import os
import re
import shutil
from pathlib import Path

from environment import ROOT

# A desktop matches a window to its entry by this name, which the window also declares.
_TEMPLATE = ROOT / "packaging" / "maskscope.desktop"


def entry() -> Path:
    return _data() / "applications" / _TEMPLATE.name


def icon() -> Path:
    return _data() / "icons/hicolor/scalable/apps/maskscope.svg"


def add(program: Path) -> None:
    for file in (entry(), icon()):
        file.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ROOT / "assets" / "icon.svg", icon())
    text = _TEMPLATE.read_text(encoding="utf-8")
    text = text.replace("Exec=maskscope-window", f"Exec={_quoted(program)}")
    entry().write_text(text, encoding="utf-8")


def _data() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")


def _quoted(program: Path) -> str:
    """Escapes a path for `Exec`, which is unescaped twice: as a string, then as a command line."""
    argument = re.sub(r'(["`$\\])', r"\\\1", str(program))
    return '"' + argument.replace("\\", "\\\\").replace("%", "%%") + '"'
