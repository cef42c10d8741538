"""The child process that lists and downloads a model's files, and checks IR models."""

import contextlib
import shutil
import threading
import time
from collections.abc import Callable, Iterator

import truststore

from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.models import convert, folders
from maskscope.models.calls import BuildJob, Download, FetchFiles, HubFile, ImportIr, ListDownload
from maskscope.models.errors import NetworkError
from maskscope.models.failures import explaining_failures
from maskscope.models.folders import bytes_under, size_text
from maskscope.models.hubs import hub_for, unreachable
from maskscope.models.names import Repository
from maskscope.workers.host import CallContext, Handler

_LISTING_SECONDS = 20
_REPORT_SECONDS = 0.2
# The waits between attempts. The list starts again whenever an attempt gets further.
_RETRY_SECONDS = (0.5, 2, 5, 15)


def create_handler() -> Handler:
    # Companies put their proxy's certificate in the system's store, which the clients would ignore.
    truststore.inject_into_ssl()
    return answer


def answer(call: object, context: CallContext) -> object:
    match call:
        case ListDownload(repository):
            return _list_files(repository, context)
        case FetchFiles(job):
            with explaining_failures(job):
                _Fetcher(call, context).fetch_all()
        case ImportIr(job):
            with explaining_failures(job):
                _import_ir(job, context)
        case _:
            raise TypeError(call)
    return None


def _list_files(repository: Repository, context: CallContext) -> Download:
    hub = hub_for(repository)
    timeout_error = unreachable(
        repository, msg("it did not respond in {seconds} seconds", seconds=_LISTING_SECONDS)
    )
    with context.deadline(_LISTING_SECONDS, timeout_error):
        files = {file.name: file for file in hub.files()}
    form = folders.format_of(files, str(repository))
    needed = tuple(files[name] for name in folders.needed(files, form))
    return Download(form, needed, tuple(files[name] for name in folders.licence_files(files)))


class _Fetcher:
    def __init__(self, call: FetchFiles, context: CallContext) -> None:
        assert isinstance(call.job.origin, Repository)
        self._call = call
        self._context = context
        self._folder = call.job.source
        self._hub = hub_for(call.job.origin)
        self._is_waiting = False

    def fetch_all(self) -> None:
        files, job = self._call.download.files, self._call.job
        if self._call.only_config:
            for file in (file for file in files if file.name == folders.CONFIG):
                self._fetch(file)
            return
        total = self._call.download.size_bytes
        downloading = msg("Downloading {name} ({size})", name=job.name, size=size_text(total))
        waiting = msg("The download of {name} was interrupted. Trying again", name=job.name)

        def report() -> None:
            fraction = min(1, bytes_under(self._folder) / max(total, 1))
            self._context.emit(Progress(waiting if self._is_waiting else downloading, fraction))

        with _repeating(report):
            for file in files:
                self._fetch(file)
        self._context.emit(Progress(downloading, 1))

    def _fetch(self, file: HubFile) -> None:
        path = self._folder / file.name
        if path.exists() and path.stat().st_size == file.size:
            return
        path.unlink(missing_ok=True)
        self._download_with_retries(file)
        if path.stat().st_size != file.size:
            cause = msg("`{file}` is incomplete", file=file.name)
            raise folders.damaged(self._call.job.label, cause)

    def _download_with_retries(self, file: HubFile) -> None:
        waits, furthest = iter(_RETRY_SECONDS), bytes_under(self._folder)
        while True:
            try:
                return self._hub.download(file, self._folder)
            except NetworkError as error:
                if (size := bytes_under(self._folder)) > furthest:
                    waits, furthest = iter(_RETRY_SECONDS), size
                if (seconds := next(waits, None)) is None:
                    hint = msg("Check the network, then try again: the download will resume.")
                    raise NetworkError(error.message, hint) from error
            self._is_waiting = True
            time.sleep(seconds)
            self._is_waiting = False


def _import_ir(job: BuildJob, context: CallContext) -> None:
    """Uses hard links where the disk allows them."""
    context.emit(Progress(msg("Checking {name}", name=job.name)))
    convert.check_graph(job.source, job.label)
    files = folders.sizes(job.source)
    needed = folders.needed(files, folders.format_of(files, job.label))
    for file in set(needed) - folders.sizes(job.target).keys():
        original = (job.source / file).resolve()
        try:
            (job.target / file).hardlink_to(original)
        except OSError:
            shutil.copyfile(original, job.target / file)


@contextlib.contextmanager
def _repeating(action: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(_REPORT_SECONDS):
            action()

    action()
    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
