"""Downloads, through the hubs' real clients, from a hub on loopback."""

import asyncio
import errno
import os
import shutil
import subprocess
import sys
import time
from types import SimpleNamespace

import certifi
import psutil
import pytest

from maskscope.domain.errors import ModelError, StorageError
from maskscope.domain.events import Notice, Progress
from maskscope.models import worker
from maskscope.models.acquire import acquire, install, suggest_model
from maskscope.models.calls import BuildJob, FetchFiles, ListDownload
from maskscope.models.catalogue import DEFAULT, FALLBACK, NPU_DEFAULT
from maskscope.models.errors import NetworkError
from maskscope.models.folders import WEIGHTS
from maskscope.models.hubs import hub_for
from maskscope.models.manifest import MANIFEST
from maskscope.models.names import Repository
from maskscope.workers.host import CallContext
from tests.support.certificates import make_certificate

NAME = "owner/tiny"


@pytest.fixture
def published(hub, ir_folder):
    return hub.publish(NAME, ir_folder)


def notices(events):
    return [event.message for event in events if isinstance(event, Notice)]


def leftovers(store):
    return [*store.staging.glob("*/"), *store.downloads.glob("*")]


@pytest.fixture
def fetch_here(hub, published, tmp_path, monkeypatch):
    """Downloads in this process, where a test can replace things, and without waiting to retry."""
    monkeypatch.setattr("huggingface_hub.constants.ENDPOINT", hub.url)
    template = f"{hub.url}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
    monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr("huggingface_hub.utils._headers.get_token", lambda: None)
    monkeypatch.setattr(worker, "_RETRY_SECONDS", (0, 0))
    job = BuildJob(Repository(NAME), "int8", tmp_path / "download", tmp_path)
    job.source.mkdir()

    def fetch():
        context = CallContext(print)
        worker.answer(FetchFiles(job, worker.answer(ListDownload(job.origin), context)), context)
        return job.source

    return fetch


def age(path, days):
    os.utime(path, (time.time() - days * 24 * 3600,) * 2)


def starts(hub, file=WEIGHTS):
    return [start for name, start in hub.served if name == file]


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
    assert download[0].fraction < 0.01 and download[-1].fraction == 1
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
    with pytest.raises(ModelError, match="pip install modelscope-hub"):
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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's store can be a test's folder")
def test_the_systems_certificates_are_trusted(get, hub, published, tmp_path, monkeypatch):
    _, tls = make_certificate(tmp_path)
    accept = hub.get_request

    def accept_with_tls():
        connection, address = accept()
        return tls.wrap_socket(connection, server_side=True), address

    hub.get_request = accept_with_tls
    monkeypatch.setenv("HF_ENDPOINT", hub.url.replace("http:", "https:"))
    with pytest.raises(NetworkError, match=r"certificate .* not trusted.*system's store"):
        get(NAME)
    # The client alone would read only the file. The folder stands for the system's store.
    subprocess.run(["openssl", "rehash", tmp_path], check=True)
    monkeypatch.setenv("SSL_CERT_FILE", certifi.where())
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert get(NAME).name == NAME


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


def test_a_full_disk_is_named_before_downloading(get, hub, source_folder, monkeypatch):
    hub.publish(NAME, source_folder)["model.safetensors"] = bytes(4 * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=9 * 10**6))
    with pytest.raises(StorageError, match="needs about 10 MB, and 9 MB is free"):
        get(NAME)
    assert hub.served == []


def test_a_disk_that_fills_while_downloading_is_not_blamed_on_the_network(fetch_here, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("maskscope.models.hubs._HuggingFace._receive", fail)
    with pytest.raises(StorageError, match="disk is full"):
        fetch_here()


@pytest.mark.parametrize("prefix", ["", "modelscope:"])
def test_a_lost_connection_is_resumed_within_the_same_download(get, hub, published, prefix):
    if prefix:
        pytest.importorskip("modelscope_hub")
        published[WEIGHTS] += bytes(4 << 20)  # its client saves whole megabytes
    hub.cuts[WEIGHTS] = 1
    assert (get(prefix + NAME).path / WEIGHTS).read_bytes() == published[WEIGHTS]
    first, second = starts(hub)
    assert first == 0 < second <= len(published[WEIGHTS]) // 2


def test_retries_go_on_for_as_long_as_they_get_further(fetch_here, hub, published):
    hub.cuts[WEIGHTS] = 8
    assert (fetch_here() / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert len(set(starts(hub))) == 9


def test_a_mirror_that_cannot_resume_is_given_up_and_later_read_whole(fetch_here, hub, published):
    hub.honours_ranges, hub.cuts[WEIGHTS] = False, 3
    with pytest.raises(NetworkError, match="will resume"):
        fetch_here()
    assert (fetch_here() / WEIGHTS).read_bytes() == published[WEIGHTS]


def test_a_stalled_connection_is_dropped_and_resumed(hub, store, published, monkeypatch):
    monkeypatch.setenv("HF_HUB_DOWNLOAD_TIMEOUT", "1")
    hub.stalled = WEIGHTS

    def recover(event):
        if "interrupted" in event.message:
            hub.stalled = None

    model = asyncio.run(install(store, NAME, None, recover))
    assert (model.path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert starts(hub)[:2] == [0, len(published[WEIGHTS]) // 2]


def test_weights_that_do_not_match_their_checksum_are_not_kept(get, hub, store, published):
    hub.checksums[WEIGHTS] = "0" * 64
    with pytest.raises(ModelError, match="does not match its checksum"):
        get(NAME)
    assert (store.installed(), leftovers(store)) == ((), [])


def interrupt(hub, store, name=NAME, killed=False):
    """Stops a download when half of the weights have arrived."""
    hub.stalled = WEIGHTS
    half = len(hub.repositories[name][WEIGHTS]) // 2

    async def download():
        others = set(psutil.Process().children())
        task = asyncio.create_task(install(store, name, None, print))
        parts = f"*/{WEIGHTS}.part"
        await eventually(lambda: any(p.stat().st_size == half for p in store.downloads.glob(parts)))
        (child,) = set(psutil.Process().children()) - others
        child.kill() if killed else task.cancel()
        with pytest.raises(ModelError if killed else asyncio.CancelledError):
            await task
        assert not child.is_running()

    asyncio.run(download())
    hub.stalled = None
    hub.served.clear()
    assert (store.installed(), list(store.staging.glob("*/"))) == ((), [])
    return half


@pytest.mark.parametrize("killed", [False, True])
def test_an_interrupted_download_resumes(get, hub, store, published, killed):
    half = interrupt(hub, store, killed=killed)
    assert (get(NAME).path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert (hub.served, leftovers(store)) == ([(WEIGHTS, half)], [])


def test_parts_of_an_older_revision_are_not_reused(get, hub, store, published):
    interrupt(hub, store)
    weights = published[WEIGHTS]
    published[WEIGHTS] = weights[:5000] + b"revision" + weights[5008:]
    assert (get(NAME).path / WEIGHTS).read_bytes() == published[WEIGHTS]
    assert starts(hub) == [0]


def test_an_unfinished_download_has_short_paths_and_can_be_removed(hub, store, ir_folder):
    name = f"owner/{'long-' * 15}name"
    hub.publish(name, ir_folder)
    interrupt(hub, store, name)
    # This leaves over 140 of Windows' 260 characters for the data folder.
    assert max(len(str(path.relative_to(store.root))) for path in store.root.rglob("*")) < 110
    store.remove(name)
    assert leftovers(store) == []


def test_a_download_that_nobody_resumes_is_removed_in_the_end(get, store, ir_folder):
    for name, days in (("old-12345678", 15), ("recent-12345678", 13)):
        (store.downloads / name).mkdir(parents=True)
        age(store.downloads / name, days)
    get(ir_folder)
    assert [folder.name for folder in leftovers(store)] == ["recent-12345678"]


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


@pytest.mark.parametrize(("status", "days"), [(503, 0), (429, 0), (403, 1.1)])
def test_a_failure_does_not_replace_the_default_for_good(get, hub, store, ir_folder, status, days):
    hub.refusals[DEFAULT] = (status, "")
    hub.publish(FALLBACK, ir_folder)
    assert get(DEFAULT).name == FALLBACK
    hub.refusals.clear()
    hub.publish(DEFAULT, ir_folder)
    for record in store.root.glob("*.txt"):
        age(record, days)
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


def test_offline_the_offer_is_still_the_default(hub, store):
    hub.stop()
    offered = asyncio.run(suggest_model(store, "CPU"))
    assert (offered.name, offered.download_bytes) == (DEFAULT, None)
    assert "Cannot reach" in offered.reason
