"""Takes one model through its download and conversion, in child processes."""

import hashlib
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path

from maskscope.domain.errors import ModelError, WorkerError
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg
from maskscope.models import calls, folders
from maskscope.models.calls import BuildJob, Download
from maskscope.models.converter.environment import Converter
from maskscope.models.errors import ConverterError, ConverterNeededError, NetworkError
from maskscope.models.folders import ModelFormat, bytes_under
from maskscope.models.manifest import Manifest
from maskscope.models.names import Repository
from maskscope.models.staging import require_space
from maskscope.workers.client import Worker

# The exported graph is as large as its source, and the compressed one about half that.
_CONVERSION_SPACE = 1.5


class ModelBuilder:
    """Fills `job.target` with a complete model. Cancelling kills the child processes."""

    def __init__(
        self,
        job: BuildJob,
        converter: Converter,
        on_event: Callable[[Event], None],
        may_install_converter: bool,
    ) -> None:
        self._job = job
        self._converter = converter
        self._on_event = on_event
        self._may_install_converter = may_install_converter
        self._downloader = download_worker()

    async def build(self) -> None:
        job = self._job
        job.target.mkdir()
        with closing(self._downloader):
            try:
                if isinstance(job.origin, Repository):
                    await self._build_from_hub(job.origin)
                else:
                    await self._build_from_folder()
            except WorkerError as error:
                hint = msg("Converting a large model can run out of memory.")
                message = msg("Cannot get {name}. {cause}", name=job.origin, cause=error.message)
                raise ModelError(message, hint) from error

    async def _build_from_folder(self) -> None:
        source = self._job.source
        form = folders.inspect(source)
        sizes = folders.sizes(source)
        size = sum(sizes[file] for file in folders.needed(sizes, form))

        async def check_space() -> None:
            self._require_space(form, size, to_download=0)

        await self._make(form, folders.stamp(source, form), check_space)

    async def _build_from_hub(self, repository: Repository) -> None:
        """The download is kept for another attempt, unless its files are what is wrong."""
        job = self._job
        self._on_event(Progress(msg("Looking up {name}", name=repository)))
        download = await self._downloader.ask(calls.ListDownload(repository))
        _keep_only(download, job.source)
        remaining = download.size_bytes - bytes_under(job.source)
        self._require_space(download.form, download.size_bytes, remaining)
        try:
            await self._downloader.ask(calls.FetchFiles(job, download, only_config=True))
            folders.model_type(job.source, job.label)
            fetch = calls.FetchFiles(job, download)
            await self._make(download.form, "", lambda: self._downloader.ask(fetch, self._on_event))
        except (ConverterError, NetworkError):
            raise
        except ModelError:
            shutil.rmtree(job.source, ignore_errors=True)
            raise

    async def _make(
        self, form: ModelFormat, stamp: str, get_weights: Callable[[], Awaitable[None]]
    ) -> None:
        """Everything that can be checked without the weights is checked before `get_weights`."""
        job, converts = self._job, form is ModelFormat.SAFETENSORS
        if form is ModelFormat.IR:
            await get_weights()
        else:
            async with self._converter_worker(check_family=converts) as worker:
                await get_weights()
                call = calls.ConvertModel(job) if converts else calls.ConvertTokenizer(job)
                await worker.ask(call, self._on_event)
        if not converts:
            await self._downloader.ask(calls.ImportIr(job), self._on_event)
        weights, files = job.weights if converts else None, folders.sizes(job.target)
        Manifest(name=job.label, weights=weights, source_stamp=stamp, files=files).write(job.target)

    @asynccontextmanager
    async def _converter_worker(self, check_family: bool) -> AsyncIterator[Worker]:
        """A converter whose version of transformers can export the model's family."""
        job = self._job
        if not (self._may_install_converter or self._converter.is_ready):
            plan = await self._converter.plan()
            raise ConverterNeededError.for_model(job.name, plan.download_bytes)
        with closing(await self._start_converter()) as worker:
            if not check_family or not (requirement := await self._check_family(worker)):
                yield worker
                return
        with closing(await self._start_converter(requirement)) as worker:
            await self._check_family(worker)
            yield worker

    async def _start_converter(self, *packages: str) -> Worker:
        python = await self._converter.prepare(self._on_event, packages)
        return Worker("maskscope.models.converter.worker", msg("model converter"), python=python)

    async def _check_family(self, worker: Worker) -> str:
        self._on_event(Progress(msg("Checking {name}", name=self._job.name)))
        return await worker.ask(calls.CheckFamily(self._job))

    def _require_space(self, form: ModelFormat, size: int, to_download: int) -> None:
        converting = size * _CONVERSION_SPACE if form is ModelFormat.SAFETENSORS else 0
        require_space(self._job.staging, to_download + converting, self._job.label)


async def fetch_source(job: BuildJob, on_event: Callable[[Event], None]) -> None:
    """Downloads what `job.source` lacks of a repository's weights and licence files."""
    if isinstance(job.origin, Repository):
        with closing(download_worker()) as worker:
            listed = await worker.ask(calls.ListDownload(job.origin))
            _keep_only(listed, job.source)
            download = Download(listed.form, (*listed.licence_files, *listed.files))
            await worker.ask(calls.FetchFiles(job, download), on_event)


def download_worker() -> Worker:
    return Worker("maskscope.models.worker", msg("model downloader"))


def _keep_only(download: Download, folder: Path) -> None:
    """Empties `folder` if the repository has changed since an earlier attempt filled it."""
    # The marker is an empty file, so that it does not count as progress.
    marker = folder / f".{hashlib.sha256(repr(download.files).encode()).hexdigest()[:16]}"
    if folder.exists() and not marker.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True, exist_ok=True)
    marker.touch()
