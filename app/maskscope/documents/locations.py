"""The locations of user data and of bundled files."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def home() -> Path:
    """The folder for all user data. It may not exist yet."""
    moved = os.environ.get("MASKSCOPE_HOME")
    if moved:
        return Path(moved).expanduser().resolve()
    return platformdirs.user_data_path("maskscope", appauthor=False)


def bundled(folder: Literal["assets", "presets"]) -> Path:
    """A data folder, which is inside the package in a wheel and at the top of a checkout."""
    packaged = _PACKAGE / "bundled" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / folder
