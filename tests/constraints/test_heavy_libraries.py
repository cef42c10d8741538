"""Libraries that take seconds to load are imported on first use, not when a worker starts."""

import subprocess
import sys

import pytest

IRI = """
import sys
from tests.support.schemas import read

def is_loaded():
    return "rfc3987_syntax.syntax_helpers" in sys.modules

read({"format": "date"})
assert not is_loaded()
constraint = read({"format": "iri"})
assert is_loaded()
assert constraint.validate('"a:%"') and not constraint.validate('"urn:é"')
"""
TORCH = """
import sys
sys.path.insert(0, sys.argv[1])
import maskscope.engine.worker
from maskscope.constraints.mask import TextMask
from tests.support.schemas import read

assert not {"torch", "transformers"} & set(sys.modules)
import torch
assert torch.NAME == "installed"
mask = TextMask(read({"type": "boolean"}).grammar)
assert mask.accepts("true") and not mask.accepts("1")
"""


@pytest.mark.parametrize("script", [IRI, TORCH], ids=["rfc3987_syntax", "torch"])
def test_it_loads_only_when_something_needs_it(script, pytestconfig, tmp_path):
    (tmp_path / "torch.py").write_text('NAME = "installed"', encoding="utf-8")
    command = [sys.executable, "-", tmp_path]
    subprocess.run(command, input=script.encode(), cwd=pytestconfig.rootpath, check=True)
