"""A converter that installs in a second, from local wheels, and cannot convert."""

import os

import pytest

from maskscope.models.converter import environment
from tests.support.wheels import write_wheel


@pytest.fixture
def tiny_converter(monkeypatch, tmp_path):
    """Put this fixture before any that creates a `ModelStore`."""
    wheels = tmp_path / "wheels"
    write_wheel(wheels, "exporter", "1", ["layers", "torch", "torchvision"])
    write_wheel(wheels, "trainer", "3", ["torch"])
    for name, version in (("layers", "1"), ("layers", "2"), ("torchvision", "1")):
        write_wheel(wheels, name, version)
    write_wheel(wheels, "torch", "2.50+cpu")
    for name in [name for name in os.environ if name.startswith(("PIP_", "UV_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", wheels.as_uri())
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("MASKSCOPE_CONVERTER", str(tmp_path / "the converter"))
    monkeypatch.setattr(environment, "_requirements", lambda: ["exporter"])
    monkeypatch.setattr(environment, "_openvino", list)
