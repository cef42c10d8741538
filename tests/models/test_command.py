"""`maskscope models`, as a user runs it."""

import json
import subprocess
import sys
from pathlib import Path

from maskscope.models.catalogue import DEFAULT, FALLBACK, NPU_DEFAULT


def models(*arguments):
    command = [sys.executable, "-m", "maskscope", "models", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_a_model_is_got_listed_and_removed(hub, ir_folder):
    hub.publish(FALLBACK, ir_folder)
    got = models("get")
    folder = Path(got.stdout.strip())
    assert f"Using {FALLBACK} in place of the default" in got.stderr
    assert (folder / "openvino_model.xml").exists()

    listing = json.loads(models("list", "--json").stdout)
    catalogue = {entry["name"]: entry for entry in listing["catalogue"]}
    assert [model["path"] for model in listing["installed"]] == [str(folder)]
    assert [name for name in catalogue if catalogue[name]["installed"]] == [FALLBACK]
    assert catalogue[NPU_DEFAULT]["suits_npu"]
    assert FALLBACK in models("list").stdout.partition("Catalogue")[0]

    assert models("remove", FALLBACK).returncode == 0
    assert not folder.exists()
    assert "is not installed" in models("remove", FALLBACK).stderr


def test_a_model_asked_for_by_name_is_never_replaced_by_another(hub):
    failed = models("get", DEFAULT)
    assert (failed.returncode, failed.stdout) == (3, "")
    assert f"no public model named {DEFAULT}" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert not hub.was_asked_for(FALLBACK)
