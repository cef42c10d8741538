"""Finds the system libraries and the font that the wheels need but do not include.

The launcher runs this file too, so it uses only the standard library.
"""

from __future__ import annotations

import ctypes
import os
import shlex
import shutil
import sys
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """A required file and its Debian and Arch packages. RPM systems find it by file name."""

    file: str
    debian: str
    arch: str


FONT = Need("a font", "fonts-dejavu-core", "ttf-dejavu")
FOR_QT = (
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
FOR_X11 = (
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
)
# OpenVINO, OpenVINO GenAI and XGrammar link to these, which neither their wheels nor Python has.
_VISUAL_CPP = ("msvcp140.dll", "msvcp140_codecvt_ids.dll")
INSTALL_VISUAL_CPP = "winget install Microsoft.VCRedist.2015+.x64"
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")


def has_screen() -> bool:
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))


def missing() -> list[Need]:
    platform = os.environ.get("QT_QPA_PLATFORM")
    on_x11 = platform == "xcb" if platform else not os.environ.get("WAYLAND_DISPLAY")
    needs = [need for need in (FOR_QT + FOR_X11 if on_x11 else FOR_QT) if not _loads(need.file)]
    return needs if _has_font() else [*needs, FONT]


def missing_visual_cpp() -> list[str]:
    """Looks for the files, since loading them would also find the private copies that Qt has."""
    folders = (Path(os.environ.get("SYSTEMROOT", ""), "System32"), Path(sys.base_prefix))
    return [file for file in _VISUAL_CPP if not any((each / file).exists() for each in folders)]


def install_commands(needs: list[Need]) -> list[list[str]]:
    """The commands that install `needs`. Empty if the package manager is unknown."""
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "--no-install-recommends"]
        return [["apt-get", "update"], [*install, *(need.debian for need in needs)]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({n.arch for n in needs})]]
    for manager in filter(shutil.which, ("dnf", "zypper")):
        provides = ("font(dejavusans)" if n == FONT else f"{n.file}()(64bit)" for n in needs)
        return [[manager, "install", "-y", *provides]]
    return []


def typed_commands(needs: list[Need]) -> str:
    """`install_commands` as one line for the user to type."""
    return " && ".join(f"sudo {shlex.join(command)}" for command in install_commands(needs))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    return any(any(Path(folder).expanduser().rglob("*.[ot]t[fc]")) for folder in _FONT_FOLDERS)
