"""However the application ends, no process stays behind, and nothing half-made counts."""

import asyncio
import subprocess
import sys

import psutil
import pytest

from maskscope.documents.preferences import PREFERENCES, Preferences
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.request import ConstraintSpec, ModelChoice, Task
from maskscope.models.acquire import install
from maskscope.models.catalogue import DEFAULT
from maskscope.models.folders import WEIGHTS
from maskscope.models.store import ModelStore
from tests.support.application import application, tell
from tests.support.faults import survivors, wait_until

ENDINGS = pytest.mark.parametrize("killed", [False, True], ids=["closed", "killed"])
PLATFORM_LIMITS = "This plugin does not support"
ENDLESS = ConstraintSpec(kind="regex", source="([a-z]+ ){300}")
# Python's matcher holds the GIL, so no other thread of its process runs.
STUCK_CLASSES = """
import sys
from maskscope.constraints.pydantic_classes.running import derive
from maskscope.domain.request import ConstraintSpec
source = f'''
import pathlib, re, pydantic
class Never(pydantic.BaseModel):
    pathlib.Path({sys.argv[1]!r}).touch(); re.match("(a+)+b", "a" * 99)
'''
derive(ConstraintSpec(source=source).permitted(), seconds=2)
"""


def end(process, killed):
    """Returns the processes that outlive it."""
    children = process.children(recursive=True)
    assert children
    if killed:
        process.kill()
    else:
        tell(process, "close")
        assert process.wait(60) == 0
        assert [line for line in process.stderr if PLATFORM_LIMITS not in line] == []
    return survivors(children)


@ENDINGS
def test_during_a_run(smol_model, scratch_home, tmp_path, killed):
    model, preset = ModelChoice(name=str(smol_model), device="CPU"), tmp_path / "long.preset.json"
    settings = Preferences(model=model, compile_seconds=200)
    PREFERENCES.save(scratch_home / "preferences.json", settings)
    PRESETS.save(preset, Preset(task=Task(constraint=ENDLESS, prompt="Talk.", max_tokens=4000)))
    with application(preset) as process:
        tell(process, "run")
        wait_until(lambda: int(tell(process, "steps")) or tell(process, "banner"))
        assert tell(process, "banner") == ""
        assert end(process, killed) == []
    assert list(scratch_home.rglob("*.tmp")) == []


@ENDINGS
def test_during_a_download(hub, tiny_qwen, scratch_home, killed):
    hub.publish(DEFAULT, tiny_qwen)
    hub.stalled, store = WEIGHTS, ModelStore(scratch_home)
    with application() as process:
        wait_until(lambda: tell(process, "offered") == "True")
        tell(process, "run")
        wait_until(lambda: hub.was_asked_for(f"resolve/main/{WEIGHTS}"))
        assert end(process, killed) == []
    assert store.installed() == ()
    if killed:  # the next use of any model clears up
        asyncio.run(install(store, str(tiny_qwen), None, print))
    assert list(store.staging.glob("*/")) == []


def test_code_that_is_stuck_does_not_outlive_a_killed_parent(tmp_path):
    begun = tmp_path / "begun"
    with subprocess.Popen([sys.executable, "-c", STUCK_CLASSES, begun]) as parent:
        wait_until(lambda: begun.exists() or parent.poll() is not None)
        assert begun.exists()
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert children
    assert survivors(children, 30) == []
