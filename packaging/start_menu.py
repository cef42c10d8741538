"""Adds Maskscope to the Windows Start menu.

It uses the shell link COM object directly, because `WScript.Shell` loses characters outside the
system's code page, and cannot set the id that links a shortcut to its taskbar button.
"""

from __future__ import annotations

import ctypes
import os
import shutil
import struct
import sys
from pathlib import Path
from uuid import UUID

from environment import ROOT

assert sys.platform == "win32"

TASKBAR_ID = "Maskscope.Window"

_SHELL_LINK = UUID("00021401-0000-0000-C000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214F9-0000-0000-C000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046").bytes_le
_I_PROPERTY_STORE = UUID("886D8EEB-8CF2-4446-8D02-CDBA1DBDCF99").bytes_le
_TASKBAR_ID_KEY = UUID("9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3").bytes_le + struct.pack("I", 5)
_IN_PROCESS = 1
_NORMAL_WINDOW = 1
_WIDE_STRING = 31

# The index of each method in its interface's virtual table.
_QUERY_INTERFACE = 0
_SET_WORKING_DIRECTORY, _SET_SHOW_COMMAND, _SET_ICON_LOCATION, _SET_PATH = 9, 15, 17, 20
_SET_VALUE, _COMMIT = 6, 7
_SAVE = 6


def entry() -> Path:
    return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Maskscope.lnk")


def icon() -> Path:
    return Path(os.environ["LOCALAPPDATA"], "maskscope/shortcut.ico")


def add(program: Path) -> None:
    for file in (entry(), icon()):
        file.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ROOT / "assets" / "icon.ico", icon())
    link, ole = ctypes.c_void_p(), ctypes.oledll.ole32
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
    _call(link, _SET_PATH, str(program))
    _call(link, _SET_WORKING_DIRECTORY, str(Path.home()))
    _call(link, _SET_SHOW_COMMAND, _NORMAL_WINDOW)
    _call(link, _SET_ICON_LOCATION, str(icon()), 0)
    _set_taskbar_id(_view(link, _I_PROPERTY_STORE))
    _call(_view(link, _I_PERSIST_FILE), _SAVE, str(entry()), 1)


def _set_taskbar_id(properties: ctypes.c_void_p) -> None:
    text = ctypes.create_unicode_buffer(TASKBAR_ID)
    variant = struct.pack("H6xPP", _WIDE_STRING, ctypes.addressof(text), 0)
    _call(properties, _SET_VALUE, _TASKBAR_ID_KEY, variant)
    _call(properties, _COMMIT)


def _view(link: ctypes.c_void_p, interface: bytes) -> ctypes.c_void_p:
    view = ctypes.c_void_p()
    _call(link, _QUERY_INTERFACE, interface, ctypes.byref(view))
    return view


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    """Calls the COM method at index `place`. Raises `OSError` on failure."""
    table = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
    # Every argument is a pointer, or a number no wider than one.
    method = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
    method(table[place])(interface, *arguments)
