"""Checks the versions, system libraries, disk and network settings, without using the network."""

import os
import platform
import shutil
import ssl
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from importlib import metadata, util
from pathlib import Path
from urllib.parse import urlsplit

from maskscope import __version__
from maskscope.doctor import system_libraries
from maskscope.doctor.report import CheckResult
from maskscope.domain.messages import msg
from maskscope.models.converter.environment import Converter
from maskscope.models.folders import size_text

_PACKAGES = ("openvino", "openvino-genai", "xgrammar", "pyside6-essentials", "huggingface-hub")
_ENOUGH_BYTES = 3_000_000_000  # for the default model, with room to spare
_HUB_VARIABLES = ("HF_ENDPOINT", "HF_TOKEN", "MODELSCOPE_ENDPOINT", "SSL_CERT_FILE", "SSL_CERT_DIR")


def check_system(home: Path) -> list[CheckResult]:
    return [*_versions(), _libraries(), _disk(home), *_network(), _converter(home)]


def package_version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "absent"


def _versions() -> Iterator[CheckResult]:
    yield CheckResult("Maskscope", f"{__version__}, Python {platform.python_version()}")
    system = msg("{system}, {count} cores", system=platform.platform(), count=os.cpu_count())
    yield CheckResult(msg("Operating system"), system)
    packages = ", ".join(f"{name} {package_version(name)}" for name in _PACKAGES)
    yield CheckResult(msg("Packages"), packages)


def _libraries() -> CheckResult:
    subject = msg("System libraries")
    if sys.platform == "win32":
        if files := system_libraries.missing_visual_cpp():
            detail = msg("The Visual C++ runtime is missing ({files}).", files=files)
            remedy = msg(
                "Install Microsoft's Visual C++ Redistributable: `{command}`.",
                command=system_libraries.INSTALL_VISUAL_CPP,
            )
            return CheckResult(subject, detail, "failed", remedy)
        return CheckResult(subject, msg("The Visual C++ runtime is installed."))
    needs = system_libraries.missing() if sys.platform == "linux" else []
    if not needs:
        return CheckResult(subject, msg("The window has all that it needs."))
    detail = msg("The window needs {files}.", files=[need.file for need in needs])
    remedy = msg("Install them with your package manager.")
    if command := system_libraries.typed_commands(needs):
        remedy = msg("Run `{command}`.", command=command)
    # Without a screen, only the commands are used, and they need none of these.
    stops_window = system_libraries.has_screen() and needs != [system_libraries.FONT]
    return CheckResult(subject, detail, "failed" if stops_window else "warning", remedy)


def _disk(home: Path) -> CheckResult:
    subject = msg("Disk")
    remedy = msg("Set `MASKSCOPE_HOME` to a writable folder with enough free space.")
    try:
        folder = next(filter(Path.exists, (home, *home.parents)), home)
        tempfile.TemporaryFile(dir=folder).close()
        free = shutil.disk_usage(folder).free
    except OSError as error:
        detail = msg("The data folder is not writable: {cause}.", cause=error.strerror)
        return CheckResult(subject, detail, "failed", remedy)
    detail = msg("{size} is free for the data folder.", size=size_text(free))
    if free < _ENOUGH_BYTES:
        remedy = msg("Free some space, or set `MASKSCOPE_HOME` to a folder on another disk.")
        return CheckResult(subject, detail, "warning", remedy)
    return CheckResult(subject, detail)


def _network() -> Iterator[CheckResult]:
    """Names the settings but never their values, which may hold a password or a private host."""
    proxies = urllib.request.getproxies()
    schemes = [scheme for scheme in ("http", "https", "all") if scheme in proxies]
    yield from (_proxy(scheme, proxies[scheme]) for scheme in schemes)
    if not schemes:
        yield CheckResult(msg("Proxy"), msg("None is set."))
    subject = msg("Downloads")
    problems = list(_download_problems(subject))
    yield from problems
    if given := [f"`{name}`" for name in _HUB_VARIABLES if os.environ.get(name)]:
        yield CheckResult(subject, msg("These variables are set: {names}.", names=given))
    elif not problems:
        yield CheckResult(subject, msg("From Hugging Face, trusting the system's certificates."))


def _proxy(scheme: str, address: str) -> CheckResult:
    subject, name = msg("Proxy"), f"{scheme.upper()}_PROXY"
    try:
        url = urlsplit(address if "://" in address else f"http://{address}")
        kind = url.scheme if url.hostname and url.port != 0 else ""
    except ValueError:
        kind = ""
    if kind in ("socks5", "socks5h") and not util.find_spec("socksio"):
        detail = msg("`{name}` is a SOCKS proxy, which needs another package.", name=name)
        remedy = msg("Use an HTTP proxy, or install `socksio` in Maskscope's environment.")
        return CheckResult(subject, detail, "failed", remedy)
    if kind not in ("http", "https", "socks5", "socks5h"):
        detail = msg("`{name}` is not a usable proxy address.", name=name)
        return CheckResult(subject, detail, "failed", msg("Use the form `http://HOST:PORT`."))
    return CheckResult(subject, msg("`{name}` is set ({kind}).", name=name, kind=kind))


def _download_problems(subject: str) -> Iterator[CheckResult]:
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        detail = msg("`HF_HUB_OFFLINE` turns downloads off.")
        yield CheckResult(subject, detail, "warning", msg("Unset it to download a model."))
    if file := os.environ.get("SSL_CERT_FILE"):
        try:
            ssl.create_default_context(cafile=file)
        except OSError:
            detail = msg("`SSL_CERT_FILE` names no readable certificate.")
            yield CheckResult(subject, detail, "failed", msg("Set it to a PEM file, or unset it."))


def _converter(home: Path) -> CheckResult:
    converter, subject = Converter(home), msg("Converter")
    if converter.is_built_in:
        names = ("optimum-intel", "transformers", "torch")
        return CheckResult(subject, ", ".join(f"{name} {package_version(name)}" for name in names))
    if converter.is_ready:
        size = size_text(converter.size_bytes())
        return CheckResult(subject, msg("Installed ({size}).", size=size))
    return CheckResult(subject, msg("Not installed. It is downloaded when a model needs it."))
