"""Downloads and converts models, in child processes that are killed on cancellation."""

import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from maskscope.documents.files import move, storage_error
from maskscope.domain.errors import MaskscopeError, ModelError, StorageError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Weights
from maskscope.models import folders
from maskscope.models.building import ModelBuilder, download_worker
from maskscope.models.calls import BuildJob, Download, ListDownload
from maskscope.models.catalogue import DEFAULT, FALLBACK, NPU_DEFAULT
from maskscope.models.errors import NetworkError
from maskscope.models.folders import ModelFormat
from maskscope.models.manifest import read_manifest
from maskscope.models.names import Origin, Repository, origin_of
from maskscope.models.staging import remove_abandoned, staging_folder
from maskscope.models.store import InstalledModel, ModelStore, key_of

Listener = Callable[[Event], None]


@dataclass(frozen=True, slots=True)
class ModelSuggestion:
    """The model to suggest at first launch. Pass `name` and `weights` to `install`.

    `download_bytes` is 0 if it is installed, and None if the hub is unreachable. `converter_bytes`
    estimates the download of the converter, if the model needs it and it is not installed. `reason`
    says why the default model could not be looked up.
    """

    name: str
    title: str
    weights: Weights | None
    download_bytes: int | None
    converts: bool = False
    reason: str = ""
    converter_bytes: int = 0


async def acquire(
    store: ModelStore, name: str, weights: Weights | None, on_event: Listener
) -> InstalledModel:
    """Like `install`, but uses the fallback model if the default model is unavailable.

    After a network failure, the next call tries the default again. After a refusal, calls keep
    using the fallback for a day, without the network.
    """
    if name != DEFAULT or store.find(name):
        return await install(store, name, weights, on_event)
    reason = store.default_failure() if store.find(FALLBACK, weights) else ""
    if not reason:
        try:
            return await install(store, DEFAULT, weights, on_event)
        except NetworkError as error:
            reason = error.message
        except ModelError as error:
            reason = error.message
            store.set_default_failure(reason)
    retry = msg("To retry the default, run `maskscope models get {name}`.", name=DEFAULT)
    using = msg("Using {name} in place of the default model.", name=FALLBACK)
    on_event(Notice(sentences(using, reason, retry)))
    return await install(store, FALLBACK, weights, on_event)


async def install(
    store: ModelStore,
    name: str,
    weights: Weights | None,
    on_event: Listener,
    may_install_converter: bool = True,
    keep_download: bool = False,
) -> InstalledModel:
    """Returns exactly this model, downloading and converting it (int8 by default) if needed.

    Without `may_install_converter`, it raises `ConverterNeededError` instead of installing it.
    With `keep_download`, the original weights stay in `store.downloads`.
    """
    remove_abandoned(store.staging, store.downloads)
    if model := store.find(name, weights):
        store.remember(model)
        return model
    origin = origin_of(name)
    if isinstance(origin, Path):
        folders.inspect(origin)
    waiting = Progress(msg("Waiting for another download of {name}", name=origin.name))
    try:
        async with staging_folder(store.staging, key_of(origin), lambda: on_event(waiting)) as work:
            if not store.find(name, weights):
                source = origin if isinstance(origin, Path) else store.downloads / key_of(origin)
                job = BuildJob(origin, weights or "int8", source, work)
                _report_stale_copy(store, job, on_event)
                await ModelBuilder(job, store.converter, on_event, may_install_converter).build()
                if isinstance(origin, Repository) and not keep_download:
                    shutil.rmtree(source, ignore_errors=True)
                publish(store, origin, job.target)
    except OSError as error:
        hint = msg("Set `MASKSCOPE_HOME` to a writable folder with enough free space.")
        raise StorageError(storage_error(store.root, error).message, hint) from error
    if model := store.find(name, weights):
        return model
    raise ModelError(msg("{name} changed during conversion.", name=origin), msg("Try again."))


async def suggest_model(store: ModelStore, device: str) -> ModelSuggestion:
    """Suggests a model for `device`, with its download size. Being offline is not an error."""
    for_npu = device.upper().startswith("NPU")
    weights: Weights | None = "int4-npu" if for_npu else None
    default = NPU_DEFAULT if for_npu else DEFAULT
    with closing(DownloadSizeClient()) as client:
        try:
            return await _suggest(store, client, default, None, "")
        except NetworkError as error:
            reason = error.message
        except MaskscopeError as error:
            reason = error.message
            with suppress(MaskscopeError):
                return await _suggest(store, client, FALLBACK, weights, reason)
    return ModelSuggestion(default, Repository(default).name, None, None, reason=reason)


class DownloadSizeClient:
    """Asks hubs for download sizes, all through one child process. Close it after use."""

    def __init__(self) -> None:
        self._worker = download_worker()

    async def measure(self, repository: Repository) -> Download:
        return await self._worker.ask(ListDownload(repository))

    def close(self) -> None:
        self._worker.close()


async def _suggest(
    store: ModelStore, client: DownloadSizeClient, name: str, weights: Weights | None, reason: str
) -> ModelSuggestion:
    repository = Repository(name)
    if store.find(name, weights):
        return ModelSuggestion(name, repository.name, weights, 0, reason=reason)
    download = await client.measure(repository)
    lacks_converter = download.form is not ModelFormat.IR and not store.converter.is_ready
    converter = (await store.converter.plan()).download_bytes if lacks_converter else 0
    return ModelSuggestion(
        name, repository.name, weights, download.size_bytes, download.converts, reason, converter
    )


def _report_stale_copy(store: ModelStore, job: BuildJob, on_event: Listener) -> None:
    for variant in (None, job.weights):
        if (manifest := read_manifest(store.entry(job.origin, variant))) and manifest.files:
            message = msg("The stored copy of {name} is damaged or out of date.", name=job.origin)
            on_event(Notice(message))


def publish(store: ModelStore, origin: Origin, folder: Path) -> None:
    """Moves a complete model from a staging folder into the store."""
    manifest = read_manifest(folder)
    assert manifest
    entry = store.entry(origin, manifest.weights)
    if entry.exists():
        store.discard(entry)
    move(folder, entry)
