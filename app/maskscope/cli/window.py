"""`maskscope [FILE]` and `maskscope-window [FILE]`: open the window."""

import ctypes
import os
import sys

import click

from maskscope.domain.errors import InputError, MaskscopeError

_WITHOUT_A_WINDOW = "`maskscope run` works without a window."
# The Start menu shortcut has the same id, so that Windows treats both as one program.
TASKBAR_ID = "Maskscope.Window"
_ERROR_ICON = 0x10


@click.command()
@click.argument("file", required=False)
def command(file: str | None) -> None:
    """Open the window, on FILE if one is given: a preset, a trace or a constraint."""
    _open(file)


def main() -> None:
    """The entry point for shortcuts. On Windows it has no console, and so no standard streams."""
    if sys.stderr is None:
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    try:
        _open(next(iter(sys.argv[1:]), None))
    except MaskscopeError as error:
        _alert(str(error))
        sys.exit(2 if isinstance(error, InputError) else 3)


def _open(file: str | None) -> None:
    from maskscope.documents.presets import locate_preset

    path = locate_preset(file) if file else None
    if not _has_display():
        raise InputError("There is no display to open the window on.", _WITHOUT_A_WINDOW)
    try:
        from maskscope_ui.app import launch
    except ImportError as error:
        hint = f"`python packaging/launch.py` installs what the window needs. {_WITHOUT_A_WINDOW}"
        raise MaskscopeError(f"The window cannot load Qt: {error}.", hint) from error
    if sys.platform == "win32":
        # Otherwise the taskbar groups the window under Python, with Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(TASKBAR_ID)
    launch(path)


def _has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))


def _alert(message: str) -> None:
    """Shows an error without Qt, since Qt may be what failed."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Maskscope", _ERROR_ICON)
    else:
        click.echo(f"Error: {message}", err=True)
