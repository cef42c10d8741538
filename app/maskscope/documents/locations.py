"""Where the user's data and our bundled files are."""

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
    """A folder that a wheel carries inside the package, and a checkout at its top."""
    packaged = _PACKAGE / "bundled" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / folder
