"""Translates the user's pip configuration for uv, which does not read it.

The launcher runs this file before anything is installed, so it uses only the standard library.
"""

from __future__ import annotations

import ast
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

_VARIABLES = {
    "cert": ("SSL_CERT_FILE",),
    "client-cert": ("SSL_CLIENT_CERT",),
    "default-timeout": ("UV_HTTP_TIMEOUT",),
    "keyring-provider": ("UV_KEYRING_PROVIDER",),
    "proxy": ("HTTPS_PROXY", "HTTP_PROXY"),
    "timeout": ("UV_HTTP_TIMEOUT",),
    "trusted-host": ("UV_INSECURE_HOST",),
}
_UV_INDEXES = ("UV_DEFAULT_INDEX", "UV_INDEX", "UV_INDEX_URL", "UV_EXTRA_INDEX_URL")
_SECTIONS = ("global", "install", ":env:")  # a later one overrides an earlier one


class UvSettings(NamedTuple):
    """The whole environment in which to run uv, and the options to add to `uv pip install`."""

    variables: dict[str, str]
    options: list[str]


def settings_for_uv(python: str | Path | None) -> UvSettings:
    """Uses the configuration of `python`'s pip, if it has one. uv's own settings take priority."""
    pip = _pip_configuration(python)
    variables = {"UV_SYSTEM_CERTS": "1"}
    for key, names in _VARIABLES.items():
        if _suits_uv(key, pip.get(key, "")):
            variables.update(dict.fromkeys(names, " ".join(pip[key].splitlines()).strip()))
    # pip skips a folder that does not exist, and uv would fail.
    links = [each for each in _places(pip, "find-links") if "://" in each or Path(each).exists()]
    if links:
        variables["UV_FIND_LINKS"] = ",".join(links)
    options = [f"--constraints={file}" for file in _places(pip, "constraint")]
    if not _uv_has_an_index():
        if pip.get("index-url"):
            variables["UV_DEFAULT_INDEX"] = pip["index-url"]
        if pip.get("extra-index-url"):
            variables["UV_INDEX"] = " ".join(pip["extra-index-url"].split())
            # pip searches every index. uv would stop at the first that has any version.
            variables["UV_INDEX_STRATEGY"] = "unsafe-best-match"
        if pip.get("no-index", "").lower() in ("1", "true", "yes", "on"):
            options.append("--no-index")
    return UvSettings({**variables, **os.environ}, options)


def _pip_configuration(python: str | Path | None) -> dict[str, str]:
    found = {}
    for line in _list_configuration(python).splitlines() if python else ():
        name, _, value = line.partition("=")
        found[name] = ast.literal_eval(value)
    for name, value in os.environ.items():
        if name.startswith("PIP_"):
            found[f":env:.{name[4:].lower().replace('_', '-')}"] = value
    return {
        name[len(section) + 1 :]: value
        for section in _SECTIONS
        for name, value in found.items()
        if name.startswith(f"{section}.")
    }


def _list_configuration(python: str | Path) -> str:
    """The output of `pip config list`, which is empty if there is no pip."""
    return subprocess.run(
        [python, "-P", "-X", "utf8", "-m", "pip", "config", "list"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ).stdout


def _suits_uv(key: str, value: str) -> bool:
    if key.endswith("timeout"):
        return value.isdigit()
    return value == "subprocess" if key == "keyring-provider" else bool(value)


def _places(pip: dict[str, str], key: str) -> list[str]:
    """URLs and absolute paths, since uv runs in another folder."""
    places = pip.get(key, "").split()
    return [each if "://" in each else str(Path(each).expanduser().absolute()) for each in places]


def _uv_has_an_index() -> bool:
    if any(map(os.environ.get, _UV_INDEXES)):
        return True
    if sys.platform == "win32":
        folders = [os.environ.get(name, "") for name in ("APPDATA", "PROGRAMDATA")]
    else:
        folders = [os.environ.get("XDG_CONFIG_HOME", "~/.config"), "/etc/xdg", "/etc"]
    files = [Path(folder, "uv", "uv.toml").expanduser() for folder in folders]
    if os.environ.get("UV_CONFIG_FILE"):
        files = [Path(os.environ["UV_CONFIG_FILE"])]
    return any(file.is_file() and b"index" in file.read_bytes() for file in files)
