"""`maskscope [FILE]`: open the window."""

import os
import sys

import click

from maskscope.domain.errors import InputError, MaskscopeError

_WITHOUT_A_WINDOW = "`maskscope run` works without one."


@click.command()
@click.argument("file", required=False)
def command(file: str | None) -> None:
    """Open the window, on FILE if one is given: a preset, a trace or a constraint."""
    from maskscope.documents.presets import locate_preset

    path = locate_preset(file) if file else None
    if not _has_display():
        raise InputError("There is no display to open the window on.", _WITHOUT_A_WINDOW)
    try:
        from maskscope_ui.app import launch
    except ImportError as error:
        hint = f"`python packaging/launch.py` installs what the window needs. {_WITHOUT_A_WINDOW}"
        raise MaskscopeError(f"The window cannot load Qt: {error}.", hint) from error
    launch(path)


def _has_display() -> bool:
    variables = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))
