"""Adds Maskscope to the user's applications menu or Start menu, or removes it.

It uses only the standard library, so any Python can run it.
"""

from __future__ import annotations

import argparse
import shutil
import sys
from pathlib import Path

from environment import PYTHON, say

if sys.platform == "win32":
    import start_menu as menu
else:
    import desktop_entry as menu

PROGRAM = "maskscope-window"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("action", choices=("add", "remove"))
    parser.add_argument(
        "folder",
        nargs="?",
        help=f"the folder that has {PROGRAM}. By default: this checkout's .venv, then the PATH",
    )
    arguments = parser.parse_args()
    if arguments.action == "add":
        menu.add(find_program(arguments.folder))
        say(f"Added {menu.entry()}")
    else:
        say(f"Removing {menu.entry()}" if menu.entry().exists() else "It is not in the menu.")
        menu.entry().unlink(missing_ok=True)
        menu.icon().unlink(missing_ok=True)


def find_program(folder: str | None) -> Path:
    found = shutil.which(PROGRAM, path=folder or PYTHON.parent)
    if not folder:
        found = found or shutil.which(PROGRAM)
    if not found:
        where = f"in {folder}" if folder else "in `.venv` or on the PATH"
        say(f"There is no {PROGRAM} {where}. Install Maskscope first, or name its folder.")
        sys.exit(2)
    return Path(found).absolute()


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        say(f"Cannot change the menu: {error}")
        sys.exit(3)
