"""The child process that measures, downloads and converts models."""

import contextlib
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from maskscope.documents.files import storage_error
from maskscope.domain.errors import MaskscopeError, ModelError, StorageError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.models import convert, folders
from maskscope.models.calls import BuildModel, BuiltModel, Download, MeasureDownload
from maskscope.models.folders import ModelFormat, size_text
from maskscope.models.hubs import Hub, hub_for, unreachable
from maskscope.models.names import Repository
from maskscope.workers.host import CallContext, Handler

_LISTING_SECONDS = 20
_REPORT_SECONDS = 0.2
_FULL_DISK_BYTES = 10_000_000
# The exported graph is as large as its source, and the compressed one about half that.
_CONVERSION_SPACE = 1.5


def create_handler() -> Handler:
    return _handle


def _handle(call: object, context: CallContext) -> object:
    match call:
        case MeasureDownload(repository):
            form, files = _list_files(hub_for(repository), repository, context)
            return Download(sum(files.values()), converts=form is ModelFormat.SAFETENSORS)
        case BuildModel():
            with _wrap_errors(call):
                return _Builder(call, context).build()
    raise TypeError(call)


def _list_files(
    hub: Hub, repository: Repository, context: CallContext
) -> tuple[ModelFormat, dict[str, int]]:
    """The repository's format, and the sizes of the files that it needs."""
    timeout_error = unreachable(
        repository, msg("it did not respond in {seconds} seconds", seconds=_LISTING_SECONDS)
    )
    with context.deadline(_LISTING_SECONDS, timeout_error):
        sizes = hub.sizes()
    form = folders.format_of(sizes, str(repository))
    return form, {file: sizes[file] for file in folders.needed(sizes, form)}


class _Builder:
    def __init__(self, call: BuildModel, context: CallContext) -> None:
        self._call = call
        self._context = context
        self._label = str(call.origin)
        self._target = call.staging / "model"

    def build(self) -> BuiltModel:
        # Libraries' temporary files are then deleted with the staging folder, even after a kill.
        tempfile.tempdir = str(self._call.staging)
        self._target.mkdir()
        origin = self._call.origin
        if isinstance(origin, Repository):
            (source, form), stamp = self._download(origin), ""
        else:
            source, form = origin, folders.inspect(origin)
            stamp = folders.stamp(source, form)
        if form is ModelFormat.SAFETENSORS:
            self._convert(source)
            return BuiltModel(self._target, self._call.weights, stamp)
        self._import_ir(source, form)
        return BuiltModel(self._target, None, stamp)

    def _download(self, repository: Repository) -> tuple[Path, ModelFormat]:
        self._context.emit(Progress(msg("Looking up {name}", name=repository)))
        hub = hub_for(repository)
        form, files = _list_files(hub, repository, self._context)
        total = sum(files.values())
        converts = form is ModelFormat.SAFETENSORS
        self._require_space(total * (1 + _CONVERSION_SPACE) if converts else total)
        folder = self._call.staging / "source"
        folder.mkdir()
        message = msg("Downloading {name} ({size})", name=repository.name, size=size_text(total))

        def report() -> None:
            self._context.emit(Progress(message, min(1, _bytes_under(folder) / max(total, 1))))

        with _repeating(report):
            for file, size in files.items():
                hub.download(file, folder)
                if (folder / file).stat().st_size != size:
                    raise folders.damaged(self._label, msg("`{file}` is incomplete", file=file))
                if file == folders.CONFIG:
                    (convert.check_family if converts else folders.model_type)(folder, self._label)
        self._context.emit(Progress(message, 1))
        return folder, form

    def _convert(self, source: Path) -> None:
        exported, target = self._call.staging / "exported", self._target
        weights, label = self._call.weights, self._label
        steps: dict[str, Callable[[], None]] = {
            msg("checking the files"): partial(self._check_source, source),
            msg("exporting the tokenizer"): partial(
                convert.export_tokenizer, source, target, label
            ),
            msg("exporting the graph"): partial(convert.export_graph, source, exported),
            msg("compressing to {weights}", weights=weights): partial(
                convert.compress, exported, target, weights
            ),
            msg("checking the result"): partial(convert.check_graph, target, label),
        }
        for done, (name, step) in enumerate(steps.items()):
            message = msg("Converting {name}: {step}", name=self._call.origin.name, step=name)
            self._context.emit(Progress(message, done / len(steps)))
            step()

    def _check_source(self, source: Path) -> None:
        convert.check_safetensors(source, self._label)
        convert.check_family(source, self._label)
        sizes = folders.sizes(source)
        total = sum(sizes[file] for file in folders.needed(sizes, ModelFormat.SAFETENSORS))
        self._require_space(total * _CONVERSION_SPACE)

    def _import_ir(self, source: Path, form: ModelFormat) -> None:
        """Adds an IR model without converting it, using hard links where the disk allows them."""
        self._context.emit(Progress(msg("Checking {name}", name=self._call.origin.name)))
        convert.check_graph(source, self._label)
        if form is ModelFormat.IR_WITHOUT_TOKENIZER:
            self._context.emit(
                Progress(msg("Converting the tokenizer of {name}", name=self._call.origin.name))
            )
            convert.export_tokenizer(source, self._target, self._label)
        made = folders.sizes(self._target).keys()
        for file in set(folders.needed(folders.sizes(source), form)) - made:
            original = (source / file).resolve()
            try:
                (self._target / file).hardlink_to(original)
            except OSError:
                shutil.copyfile(original, self._target / file)

    def _require_space(self, size: float) -> None:
        free = shutil.disk_usage(self._call.staging).free
        if free < size:
            raise StorageError(
                msg(
                    "There is not enough disk space for {name}: "
                    "it needs about {size}, and {free} is free.",
                    name=self._label,
                    size=size_text(int(size)),
                    free=size_text(free),
                ),
                msg("Free some space, or set `MASKSCOPE_HOME` to a folder on another disk."),
            )


@contextlib.contextmanager
def _wrap_errors(call: BuildModel) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Native code and hub clients report a full disk inconsistently, or not at all.
        if shutil.disk_usage(call.staging).free < _FULL_DISK_BYTES:
            message = msg("Cannot get {name}: the disk is full.", name=call.origin)
            raise StorageError(message, msg("Free some space.")) from error
        if isinstance(error, MaskscopeError):
            raise
        if isinstance(error, OSError) and error.errno:
            raise storage_error(call.staging, error) from error
        cause = " ".join(str(error).split())[:400].rstrip(".") or type(error).__name__
        message = msg("Cannot convert {name}: {cause}.", name=call.origin, cause=cause)
        raise ModelError(message) from error


@contextlib.contextmanager
def _repeating(action: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(_REPORT_SECONDS):
            with contextlib.suppress(OSError):  # a file was renamed while it was being counted
                action()

    action()
    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _bytes_under(folder: Path) -> int:
    """The total size of the files, partial ones included. It measures any client's progress."""
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
