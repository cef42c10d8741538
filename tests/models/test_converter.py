"""The converter's environment. Real uv installs tiny packages in place of the large ones."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from maskscope.domain.calls import Detect
from maskscope.models.acquire import install, suggest_model
from maskscope.models.catalogue import DEFAULT, FALLBACK
from maskscope.models.converter.environment import Converter
from maskscope.models.converter.installer import Installer
from maskscope.models.converter.pip_settings import settings_for_uv
from maskscope.models.errors import ConverterError, ConverterNeededError
from maskscope.workers.client import Worker
from maskscope.workers.starting import Interpreter

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only there has torch CUDA")


def prepare(converter, *packages, on_event=print):
    return asyncio.run(converter.prepare(on_event, packages))


def versions(python, *modules):
    program = f"print(*(__import__(name).VERSION for name in {modules}))"
    variables = {**os.environ, **python.variables}
    return subprocess.check_output(
        [python.program, "-c", program], env=variables, text=True
    ).split()


@pytest.fixture
def converter(tiny_converter, store):
    return store.converter


@linux_only
def test_it_is_installed_once_with_the_cpu_build_of_torch_and_then_removed(converter, events):
    assert not converter.is_ready
    python = prepare(converter, on_event=events.append)
    assert versions(python, "torch", "exporter") == ["2.50+cpu", "1"]
    assert not list(converter.folder.rglob("torchvision*"))
    assert any("about 350 MB" in event.message and event.fraction == 0 for event in events)

    events.clear()
    assert (prepare(converter, on_event=events.append), events) == (python, [])
    (converter.folder / "mine.txt").touch()
    converter.remove()
    assert (converter.is_ready, converter.size_bytes()) == (False, 0)
    assert (converter.folder / "mine.txt").exists()


def test_extra_packages_come_first_and_change_nothing_for_others(converter):
    older = prepare(converter, "layers<2", "trainer")
    assert versions(older, "layers", "trainer", "exporter") == ["1", "3", "1"]
    assert sorted(file.stem for file in older.extra.glob("*.py")) == ["layers", "trainer"]
    assert versions(prepare(converter), "layers") == ["2"]
    with pytest.raises(ConverterError, match=r"Cannot install.*layers>=9"):
        prepare(converter, "layers>=9")


def test_a_cancelled_installation_does_not_count_and_can_be_repeated(converter):
    async def cancel():
        def on_event(event):
            if event.fraction is not None:
                task.cancel()

        task = asyncio.create_task(converter.prepare(on_event))
        with pytest.raises(asyncio.CancelledError):
            await task

    asyncio.run(cancel())
    assert not converter.is_ready
    assert versions(prepare(converter), "exporter") == ["1"]


@linux_only
@pytest.mark.parametrize(
    ("answers", "option", "is_small"),
    [(["", "2.50+cpu"], "--torch-backend", True), (["2.60", ""], "torch>=2.9", False)],
)
def test_without_a_local_cpu_build_the_next_best_is_planned(
    converter, monkeypatch, answers, option, is_small
):
    async def look_up(*_):
        return answers.pop(0)

    monkeypatch.delenv("PIP_NO_INDEX")
    monkeypatch.setattr(Installer, "look_up", look_up)
    plan = asyncio.run(converter.plan())
    assert (plan.torch[0], plan.download_bytes < 10**9) == (option, is_small)


def test_the_size_is_told_before_the_converter_or_the_weights_come(
    converter, hub, store, tiny_qwen_source
):
    hub.refusals[DEFAULT] = (403, "")
    hub.publish(FALLBACK, tiny_qwen_source)
    assert asyncio.run(suggest_model(store, "CPU")).converter_bytes == 350_000_000
    with pytest.raises(ConverterNeededError, match="about 350 MB"):
        asyncio.run(install(store, FALLBACK, None, print, may_install_converter=False))
    assert (converter.is_ready, hub.served) == (False, [("config.json", 0)])


def test_a_familys_transformers_is_chosen_before_its_weights_come(
    get, hub, tiny_qwen_source, monkeypatch
):
    config = {"model_type": "gemma2", "architectures": ["Gemma2ForCausalLM"]}
    hub.publish("owner/gemma", tiny_qwen_source)["config.json"] = json.dumps(config).encode()
    real = Converter.prepare

    async def without_extras(self, on_event, packages):
        if packages:
            raise ConverterError(*packages)
        return await real(self, on_event)

    monkeypatch.setattr(Converter, "prepare", without_extras)
    with pytest.raises(ConverterError, match=r"^transformers>=4\.57,<=5\.0$"):
        get("owner/gemma")
    assert not hub.was_asked_for("safetensors")


def test_a_worker_runs_in_another_python():
    async def ask():
        python = Interpreter(Path(sys.executable))
        with closing(Worker("maskscope.grammar_worker", "worker", python=python)) as worker:
            return await worker.ask(Detect('{"type": "string"}'))

    assert asyncio.run(ask()) == "json_schema"


@pytest.fixture
def pip_file(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "SSL_")):
            monkeypatch.delenv(name)
    file = tmp_path / "pip.conf"
    monkeypatch.setenv("PIP_CONFIG_FILE", str(file))
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    return file


def test_uv_gets_pips_settings_unless_it_has_its_own(pip_file, tmp_path, monkeypatch):
    pip_file.write_text(
        "[global]\nindex-url = https://a.test/\ncert = a.pem\ntimeout = 2.5\n"
        f"find-links =\n  {tmp_path}\n  {tmp_path / 'absent'}\n  https://c.test/\n"
        "[install]\nindex-url = https://b.test/\n",
        encoding="utf-8",
    )
    monkeypatch.setenv("PIP_CERT", "b.pem")
    variables = settings_for_uv(sys.executable).variables
    assert variables["UV_DEFAULT_INDEX"] == "https://b.test/"
    assert variables["UV_FIND_LINKS"] == f"{tmp_path},https://c.test/"
    assert variables["SSL_CERT_FILE"] == "b.pem"
    assert "UV_HTTP_TIMEOUT" not in variables  # uv would refuse a fraction

    (tmp_path / "uv.toml").write_text('index-url = "https://d.test/"', encoding="utf-8")
    monkeypatch.setenv("SSL_CERT_FILE", "c.pem")
    variables = settings_for_uv(sys.executable).variables
    assert ("UV_DEFAULT_INDEX" in variables, variables["SSL_CERT_FILE"]) == (False, "c.pem")
