"""Spaces and Chinese characters in every path, through a real generation."""

import json
import shutil
from contextlib import closing

import pytest

from maskscope.batches.export import RowSelection
from maskscope.documents.history import History
from maskscope.runs.runner import Runner
from maskscope_ui.state.run_controller import RunState
from tests.support.batches import lines_of
from tests.support.faults import AWKWARD
from tests.support.window import choose_file, drop, edit, pick


@pytest.fixture
def scratch_home(tmp_path):
    return tmp_path / AWKWARD / "数据 [夹]"


@pytest.fixture
def runner(scratch_home):
    with closing(Runner(scratch_home)) as own:
        yield own


def test_from_a_schema_to_an_exported_batch(launch, checked, until, tiny_qwen, scratch_home):
    def named(name, text=""):
        path = scratch_home.with_name(name)
        if text:
            path.write_text(text, encoding="utf-8")
        return path

    model = shutil.copytree(tiny_qwen, named("模 型"))
    named("颜 色.json", '{"enum": ["red", "blue"]}')
    window = launch(named("模 式.json", '{"$ref": "颜 色.json"}'), model)
    window.settings.update(compile_seconds=200)
    edit(window, "A colour for {{名 称}}.")
    checked(window)
    window.toolbar.run_button.click()
    until(lambda: window.controller.state is RunState.IDLE)
    assert json.loads(window.controller.view.outcome.text) in ("red", "blue")
    assert list(scratch_home.glob("compiled/*/*"))

    preset, trace = named("预 设.preset.json"), named("记 录.trace.json")
    for entry, path in (("Save as", preset), ("Save trace", trace)):
        pick(window, entry)
        choose_file(window, path)
        until(path.exists)
    assert len(History(scratch_home).entries()) == 1
    assert launch(trace).controller.view.steps == window.controller.view.steps

    later, exported = launch(preset), named("结 果.jsonl")
    drop(later, named("输 入.csv", "名 称\n天空\n苹果\n"))
    until(lambda: later.batch.setup.chips)
    later.batch.buttons.start.click()
    until(lambda: not later.batches.running)
    later.batches.export(exported, RowSelection())
    until(exported.exists)
    assert [line["inputs"] for line in lines_of(exported)] == [{"名 称": "天空"}, {"名 称": "苹果"}]
