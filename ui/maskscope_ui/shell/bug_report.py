"""The diagnostics for a bug report. They contain no prompt, constraint, output, address or key."""

import os
import platform
import re
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path, PureWindowsPath

from PySide6.QtCore import QLocale, qVersion
from PySide6.QtGui import QGuiApplication

from maskscope import __version__
from maskscope.doctor.system import package_version
from maskscope.domain.model_calls import Device
from maskscope.domain.request import Request

_PACKAGES = ("openvino", "openvino-genai", "xgrammar", "optimum-intel", "torch", "transformers")
_FRAME = re.compile(r'^  File "(.+)", line (\d+), in (\S+)$', re.MULTILINE)
_LAST_FRAMES = 12


def bug_report(
    request: Request,
    model: str,
    devices: Iterable[Device],
    exception: BaseException | None,
    worker_logs: Iterable[str],
) -> str:
    """Returns the report, which is always in English."""
    lines = [*_machine(devices), *_run(request, model)]
    if exception:
        lines.append(f"Last fault: {type(exception).__name__}")
        lines += _frames("".join(traceback.format_tb(exception.__traceback__)))
    for frames in filter(None, map(_frames, worker_logs)):
        lines += ["Last fault in a worker:", *frames]
    return "\n".join(lines) + "\n"


def _machine(devices: Iterable[Device]) -> Iterator[str]:
    screen = QGuiApplication.primaryScreen()
    size, ratio = screen.size(), screen.devicePixelRatio()
    yield f"Maskscope {__version__}, Python {platform.python_version()}"
    yield f"System: {platform.platform()}, {os.cpu_count()} cores, {QLocale.system().name()}"
    yield f"Qt {qVersion()} on {QGuiApplication.platformName()}"
    yield f"Screen: {size.width()}x{size.height()} at {ratio:.0%}"
    yield f"Packages: {', '.join(f'{name} {package_version(name)}' for name in _PACKAGES)}"
    yield f"Devices: {', '.join(f'{d.name} ({d.title})' for d in devices) or 'not listed yet'}"


def _run(request: Request, model: str) -> Iterator[str]:
    spec = request.task.constraint
    properties = ", ".join(name for name, _ in request.model.properties) or "none"
    yield f"Model: {model or 'none'}, on {request.model.device}, properties: {properties}"
    yield f"Engine: {request.engine}, drafts {'on' if request.drafts else 'off'}"
    yield f"Constraint: {spec.kind}, {len(spec.source):,} characters, {spec.layout} layout"
    yield f"Plug-ins: {', '.join(spec.plugins) or 'none'}"


def _frames(text: str) -> list[str]:
    """A traceback's locations, without messages or full paths, which may contain private text."""
    return [
        f"  {_file_name(path)}:{line} in {function}"
        for path, line, function in _FRAME.findall(text)[-_LAST_FRAMES:]
        if not path.startswith("<")  # such frames are in the user's Pydantic classes
    ]


def _file_name(path: str) -> str:
    """The file's name and its folder, unless the folder is named after the user."""
    *_, folder, name = ("", *PureWindowsPath(path).parts)
    return name if folder in ("", Path.home().name) else f"{folder}/{name}"
