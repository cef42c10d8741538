"""Sets Maskscope up in `.venv`, once, and starts it.

    python packaging/launch.py [ARGUMENTS]         runs maskscope
    python packaging/launch.py test [ARGUMENTS]    runs pytest, or with --inputs `maskscope test`

The launcher uses only the standard library, in syntax that an older Python can still read far
enough to look for a newer one. Its own messages go to stderr.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from typing import NoReturn

import environment
import qt_libraries

WITHOUT_WINDOW = (
    "run",
    "check",
    "explain",
    "batch",
    "test",
    "optimize",
    "finetune",
    "export",
    "bench",
    "serve",
    "models",
    "doctor",
)


def main(arguments: list[str]) -> NoReturn:
    first = arguments[0] if arguments else ""
    # `maskscope test` always has `--inputs`, and pytest has no such option.
    testing = first == "test" and not any(each.startswith("--inputs") for each in arguments)
    environment.prepare(testing)
    if sys.platform == "win32" and qt_libraries.system.missing_visual_cpp():
        command = qt_libraries.system.INSTALL_VISUAL_CPP
        environment.say(f"Models need the Visual C++ runtime. To install it, run:\n  {command}")
    if testing:
        # Most tests need no Qt, so they run even if its libraries could not be installed.
        qt_libraries.provide()
        os.chdir(environment.ROOT)
        hand_over(["-m", "pytest", *arguments[1:]])
    opens_window = first not in WITHOUT_WINDOW and not first.startswith("-")
    if opens_window and qt_libraries.has_screen() and not qt_libraries.provide():
        sys.exit(3)
    # -P keeps the working folder, which may hold any code, off the import path.
    hand_over(["-P", "-m", "maskscope", *arguments])


def hand_over(arguments: list[str]) -> NoReturn:
    command = [str(environment.PYTHON), *arguments]
    if sys.platform == "win32":
        # On Windows, `exec` returns at once and loses the exit code. Ctrl+C also reaches the
        # child, which handles it.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        environment.say("Interrupted. Run the same command again to resume.")
        sys.exit(130)
    except (environment.SetupError, OSError) as error:
        environment.say(f"Cannot set Maskscope up: {error}")
        sys.exit(3)
