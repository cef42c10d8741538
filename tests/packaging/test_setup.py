"""The launcher's knowledge of the system and of the project."""

import importlib
import re
import tomllib
from pathlib import Path

import pytest

from maskscope.cli.main import _COMMANDS

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def load(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


@pytest.fixture
def debian(load, monkeypatch):
    """The module on a Debian that lacks libEGL. `ran` has the commands it would have run."""
    module = load("qt_libraries")
    ran = []
    monkeypatch.setattr(module.sys, "platform", "linux")
    monkeypatch.setattr(module.system.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(module.system, "_has_font", lambda: True)
    monkeypatch.setattr(module.system, "_loads", lambda file: bool(ran) or file != "libEGL.so.1")
    monkeypatch.setattr(module, "run", lambda *command: ran.append(" ".join(command)))
    return module, ran


def test_missing_libraries_are_installed_when_that_needs_no_password(debian, monkeypatch):
    module, ran = debian
    monkeypatch.setattr(module, "privilege", lambda: ["sudo", "-n"])
    assert module.provide()
    assert ran[-1] == "sudo -n apt-get install -y --no-install-recommends libegl1"


def test_otherwise_the_exact_command_is_printed(debian, monkeypatch, capsys):
    module, ran = debian
    monkeypatch.setattr(module, "privilege", lambda: None)
    assert not module.provide()
    assert ran == []
    assert "sudo apt-get install -y --no-install-recommends libegl1\n" in capsys.readouterr().err


def test_without_a_supported_python_the_versions_are_named(load, monkeypatch):
    environment = load("environment")
    monkeypatch.setattr(environment, "succeeds", lambda *_: False)
    with pytest.raises(environment.SetupError, match=r"needs Python 3\.11 to 3\.14"):
        environment._supported_python()


def test_the_launcher_knows_every_command_that_needs_no_window(load):
    assert set(_COMMANDS) <= set(load("launch").WITHOUT_WINDOW)


def test_every_dependency_is_pinned():
    def names(lines):
        return {re.sub(r"[-_.]+", "-", re.match(r"[\w.-]*", line)[0]).lower() for line in lines}

    extras = [line for extra in PROJECT["optional-dependencies"].values() for line in extra]
    pins = (ROOT / "packaging/pins.txt").read_text(encoding="utf-8").splitlines()
    unpinned = names(PROJECT["dependencies"] + extras) - names(pins)
    assert not unpinned, "Run `python packaging/pin.py`."
