"""Downloads and converts models, in a child process that is killed on cancellation."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from maskscope.documents.files import move, storage_error
from maskscope.domain.errors import MaskscopeError, ModelError, StorageError, WorkerError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Weights
from maskscope.models import folders
from maskscope.models.calls import BuildModel, BuiltModel, Download, MeasureDownload
from maskscope.models.catalogue import DEFAULT, FALLBACK, NPU_DEFAULT
from maskscope.models.manifest import Manifest, read_manifest
from maskscope.models.names import Origin, Repository, origin_of
from maskscope.models.staging import remove_abandoned, staging_folder
from maskscope.models.store import InstalledModel, ModelStore, key_of
from maskscope.workers.client import Worker

Listener = Callable[[Event], None]


@dataclass(frozen=True, slots=True)
class ModelSuggestion:
    """The model to suggest at first launch. Pass `name` and `weights` to `acquire`.

    `download_bytes` is 0 if it is installed, and None if the hub is unreachable. `reason` says why
    the fallback model is suggested, and is empty for the default model.
    """

    name: str
    title: str
    weights: Weights | None
    download_bytes: int | None
    converts: bool = False
    reason: str = ""


async def acquire(
    store: ModelStore, name: str, weights: Weights | None, on_event: Listener
) -> InstalledModel:
    """Like `install`, but uses the fallback model if the default model is unavailable.

    Later calls keep using the fallback, offline, until `install` is called for the default.
    """
    if name != DEFAULT or store.find(name):
        return await install(store, name, weights, on_event)
    reason = store.default_failure() if store.find(FALLBACK, weights) else ""
    if not reason:
        try:
            return await install(store, DEFAULT, weights, on_event)
        except ModelError as error:
            reason = error.message
            store.set_default_failure(reason)
    retry = msg("To retry the default, run `maskscope models get {name}`.", name=DEFAULT)
    using = msg("Using {name} in place of the default model.", name=FALLBACK)
    on_event(Notice(sentences(using, reason, retry)))
    return await install(store, FALLBACK, weights, on_event)


async def install(
    store: ModelStore, name: str, weights: Weights | None, on_event: Listener
) -> InstalledModel:
    """Returns exactly this model, downloading and converting it (int8 by default) if needed."""
    remove_abandoned(store.staging)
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
                await _build(store, BuildModel(origin, weights or "int8", work), on_event)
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
    with closing(DownloadSizeClient()) as client:
        try:
            return await _suggest(store, client, NPU_DEFAULT if for_npu else DEFAULT, None, "")
        except MaskscopeError as error:
            reason = error.message
        try:
            return await _suggest(store, client, FALLBACK, weights, reason)
        except MaskscopeError:
            return ModelSuggestion(FALLBACK, Repository(FALLBACK).name, weights, None, True, reason)


class DownloadSizeClient:
    """Asks hubs for download sizes, all through one child process. Close it after use."""

    def __init__(self) -> None:
        self._worker = _worker()

    async def measure(self, repository: Repository) -> Download:
        return await self._worker.ask(MeasureDownload(repository))

    def close(self) -> None:
        self._worker.close()


async def _suggest(
    store: ModelStore, client: DownloadSizeClient, name: str, weights: Weights | None, reason: str
) -> ModelSuggestion:
    repository = Repository(name)
    installed = store.find(name, weights)
    download = Download(0, converts=False) if installed else await client.measure(repository)
    return ModelSuggestion(
        name, repository.name, weights, download.size_bytes, download.converts, reason
    )


async def _build(store: ModelStore, call: BuildModel, on_event: Listener) -> None:
    for variant in (None, call.weights):
        entry = store.entry(call.origin, variant)
        if (manifest := read_manifest(entry)) and manifest.files:
            on_event(
                Notice(
                    msg("The stored copy of {name} is damaged or out of date.", name=call.origin)
                )
            )
    with closing(_worker()) as worker:
        try:
            built = await worker.ask(call, on_event)
        except WorkerError as error:
            hint = msg("Converting a large model can run out of memory.")
            raise ModelError(
                msg("Cannot get {name}. {cause}", name=call.origin, cause=error.message), hint
            ) from error
    _publish(store, call.origin, built)


def _publish(store: ModelStore, origin: Origin, built: BuiltModel) -> None:
    files = folders.sizes(built.folder)
    Manifest(
        name=str(origin), weights=built.weights, source_stamp=built.source_stamp, files=files
    ).write(built.folder)
    entry = store.entry(origin, built.weights)
    if entry.exists():
        store.discard(entry)
    move(built.folder, entry)


def _worker() -> Worker:
    return Worker("maskscope.models.worker", msg("model converter"))
