"""Downloads, through the hubs' real clients, from a hub on loopback."""

import asyncio
import errno
import shutil
import sys
from types import SimpleNamespace

import psutil
import pytest
from huggingface_hub import RepoFile

from maskscope.domain.errors import ModelError, StorageError
from maskscope.domain.events import Notice, Progress
from maskscope.models.acquire import acquire, install, suggest_model
from maskscope.models.calls import BuildModel
from maskscope.models.catalogue import DEFAULT, FALLBACK, NPU_DEFAULT
from maskscope.models.folders import GRAPH, WEIGHTS
from maskscope.models.hubs import hub_for
from maskscope.models.manifest import MANIFEST
from maskscope.models.names import Repository
from maskscope.models.worker import create_handler
from maskscope.workers.host import CallContext

NAME = "owner/tiny"


@pytest.fixture
def published(hub, ir_folder):
    return hub.publish(NAME, ir_folder)


def notices(events):
    return [event.message for event in events if isinstance(event, Notice)]


def leftovers(store):
    return [path for path in store.staging.iterdir() if path.is_dir()]


def build_in_this_process(staging, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", None)  # restores what the build changes
    create_handler()(BuildModel(Repository(NAME), "int8", staging), CallContext(print, print))


async def eventually(condition):
    async with asyncio.timeout(120):
        while not condition():
            await asyncio.sleep(0.02)


def test_only_the_needed_files_are_downloaded_and_only_once(get, hub, store, events, published):
    size = sum(map(len, published.values()))
    published["pytorch_model.bin"] = published["README.md"] = b"not needed"
    model = get(NAME)
    assert (model.path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert size < model.size_bytes < size + 1000
    assert not hub.was_asked_for("pytorch_model")
    assert not hub.was_asked_for("README")
    download = [e for e in events if isinstance(e, Progress) and "Downloading" in e.message]
    assert (download[0].fraction, download[-1].fraction) == (0, 1)
    assert len({event.message for event in download}) == 1

    hub.requests.clear()
    assert get(NAME, "int4") == model
    assert (store.installed(), hub.requests, leftovers(store)) == ((model,), [], [])


def test_safetensors_from_a_hub_are_converted_for_the_npu(get, hub, store, source_folder):
    hub.publish(NAME, source_folder)
    model = get(NAME, "int4-npu")
    assert (model.title, model.suits_npu) == ("tiny · int4-npu", True)
    assert not list(store.root.rglob("*.safetensors"))


def test_modelscope_ids_go_through_its_client(get, hub, published):
    pytest.importorskip("modelscope_hub")
    model = get(f"modelscope:{NAME}")
    assert (model.path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert all(request.startswith(f"/api/v1/models/{NAME}/") for request in hub.requests)
    with pytest.raises(ModelError, match="ModelScope has no public model named owner/absent"):
        get("modelscope:owner/absent")


def test_without_its_client_modelscope_says_what_to_install(hub, monkeypatch):
    monkeypatch.setitem(sys.modules, "modelscope_hub", None)
    with pytest.raises(ModelError, match=r"pip install .*\[modelscope\]"):
        hub_for(Repository(NAME, on_modelscope=True))


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        ((404, "RepoNotFound"), "no public model named owner/tiny"),
        ((401, "GatedRepo"), "gated model.*HF_TOKEN"),
        ((403, ""), r"refused owner/tiny \(HTTP 403\)"),
    ],
)
def test_a_refusal_is_explained(get, hub, refusal, cause):
    hub.refusals[NAME] = refusal
    with pytest.raises(ModelError, match=cause):
        get(NAME)


def test_no_network_is_named(get, hub):
    hub.stop()
    with pytest.raises(ModelError, match=r"Cannot reach Hugging Face .* refused"):
        get(NAME)


def test_another_kind_of_model_is_refused_before_its_weights_come(get, hub, source_folder):
    hub.publish(NAME, source_folder)["config.json"] = b'{"architectures": ["ViTModel"]}'
    with pytest.raises(ModelError, match="is a `ViTModel`"):
        get(NAME)
    assert not hub.was_asked_for("safetensors")


def test_corrupt_weights_are_never_installed(get, store, published):
    published[WEIGHTS] = published[WEIGHTS][:1000]
    with pytest.raises(ModelError, match="is damaged"):
        get(NAME)
    assert (store.installed(), leftovers(store)) == ((), [])


def test_a_stored_copy_that_was_damaged_is_fetched_again(get, store, events, published):
    (get(NAME).path / WEIGHTS).write_bytes(b"cut")
    assert store.find(NAME) is None
    assert (get(NAME).path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert "damaged" in notices(events)[0]


def test_a_model_stored_by_a_newer_version_is_refused_and_kept(get, store, published):
    manifest = get(NAME).path / MANIFEST
    manifest.write_text('{"version": 2}', encoding="utf-8")
    assert store.installed() == ()
    with pytest.raises(ModelError, match=r"newer Maskscope.*format 2"):
        get(NAME)
    assert manifest.exists()


@pytest.mark.parametrize(("free", "cause"), [(0, "disk is full"), (10**8, r"needs about 1\.0 GB")])
def test_a_full_disk_is_named_before_downloading(tmp_path, monkeypatch, free, cause):
    listing = SimpleNamespace(sizes=lambda: {"config.json": 1, "model.safetensors": 4 * 10**8})
    monkeypatch.setattr("maskscope.models.worker.hub_for", lambda _: listing)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    with pytest.raises(StorageError, match=cause):
        build_in_this_process(tmp_path, monkeypatch)


def test_a_disk_that_fills_while_downloading_is_not_blamed_on_the_network(tmp_path, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    files = [RepoFile(path=name, size=1, oid="0") for name in (GRAPH, WEIGHTS)]
    client = SimpleNamespace(list_repo_tree=lambda _: files, hf_hub_download=fail)
    monkeypatch.setattr("huggingface_hub.HfApi", lambda: client)
    with pytest.raises(StorageError, match="disk is full"):
        build_in_this_process(tmp_path, monkeypatch)


@pytest.mark.parametrize("killed", [False, True])
def test_an_interrupted_download_leaves_nothing(hub, store, published, killed):
    hub.stalled = WEIGHTS

    async def interrupt():
        others = set(psutil.Process().children())
        task = asyncio.create_task(install(store, NAME, None, print))
        await eventually(lambda: hub.was_asked_for(WEIGHTS))
        (child,) = set(psutil.Process().children()) - others
        assert store.find(NAME) is None
        child.kill() if killed else task.cancel()
        with pytest.raises(ModelError if killed else asyncio.CancelledError):
            await task
        assert not child.is_running()

    asyncio.run(interrupt())
    assert (store.installed(), leftovers(store)) == ((), [])


def test_what_a_killed_process_left_is_removed(get, store, published):
    (store.staging / "other-12345678.abcdef01" / "model").mkdir(parents=True)
    get(NAME)
    assert leftovers(store) == []


def test_a_second_download_of_a_model_waits_for_the_first(hub, store, events, published):
    hub.stalled = WEIGHTS

    async def both():
        first = asyncio.create_task(install(store, NAME, None, print))
        await eventually(lambda: hub.was_asked_for(WEIGHTS))
        second = asyncio.create_task(acquire(store, NAME, None, events.append))
        await eventually(lambda: events)
        hub.released.set()
        assert await first == await second

    asyncio.run(both())
    assert events == [Progress("Waiting for another download of tiny")]


def test_the_fall_back_stands_in_until_the_default_is_asked_for(get, hub, store, events, ir_folder):
    hub.refusals[DEFAULT] = (403, "")
    hub.publish(FALLBACK, ir_folder)
    assert get(DEFAULT).name == FALLBACK

    hub.requests.clear()
    assert get(DEFAULT).name == FALLBACK
    assert hub.requests == []
    assert [FALLBACK in notice and "HTTP 403" in notice for notice in notices(events)] == [True] * 2

    hub.refusals.clear()
    hub.publish(DEFAULT, ir_folder)
    asyncio.run(install(store, DEFAULT, None, print))
    assert get(DEFAULT).name == DEFAULT


@pytest.mark.parametrize(("device", "name"), [("auto", DEFAULT), ("NPU", NPU_DEFAULT)])
def test_the_offer_is_the_devices_default_with_its_size(hub, store, ir_folder, device, name):
    size = sum(map(len, hub.publish(name, ir_folder).values()))
    offered = asyncio.run(suggest_model(store, device))
    assert (offered.name, offered.download_bytes, offered.reason) == (name, size, "")


def test_the_offer_says_why_it_is_the_fall_back(hub, store, source_folder):
    hub.refusals[NPU_DEFAULT] = (403, "")
    hub.publish(FALLBACK, source_folder)
    offered = asyncio.run(suggest_model(store, "NPU"))
    assert (offered.name, offered.weights, offered.converts) == (FALLBACK, "int4-npu", True)
    assert "HTTP 403" in offered.reason


def test_offline_the_offer_has_no_size(hub, store):
    hub.stop()
    offered = asyncio.run(suggest_model(store, "CPU"))
    assert offered.download_bytes is None
    assert "Cannot reach" in offered.reason
