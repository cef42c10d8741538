"""Installs the Linux system libraries and the font that Qt's wheels need but do not include."""

from __future__ import annotations

import os
import sys

from environment import load, run, say, succeeds

system = load("doctor/system_libraries.py")
has_screen = system.has_screen


def provide() -> bool:
    """Installs what is missing, or prints how if it needs a password. True if Qt can start."""
    needs = system.missing() if sys.platform == "linux" else []
    if not needs:
        return True
    commands = system.install_commands(needs)
    prefix = privilege()
    if commands and prefix is not None:
        say("Installing the system libraries that the window needs.")
        for command in commands:
            run(*prefix, *command)
        needs = system.missing()
    if needs:
        say(f"The window needs {', '.join(need.file for need in needs)}.")
        typed = system.typed_commands(needs)
        say(f"To install that, run:\n  {typed}" if typed else "Use your package manager.")
    return set(needs) <= {system.FONT}


def privilege() -> list[str] | None:
    """The command prefix that runs as root without a prompt, or None if there is none."""
    if sys.platform != "win32" and os.geteuid() == 0:
        return []
    return ["sudo", "-n"] if succeeds("sudo", "-n", "true") else None
