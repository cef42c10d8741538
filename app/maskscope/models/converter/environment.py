"""Installs the converter when it is first needed, and says which Python runs it."""

import asyncio
import contextlib
import hashlib
import os
import shutil
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from pathlib import Path

from maskscope.documents.files import move, storage_error
from maskscope.domain.errors import StorageError
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg
from maskscope.models.converter.installer import Installer
from maskscope.models.errors import ConverterError
from maskscope.models.folders import bytes_under, size_text
from maskscope.models.staging import is_locked, locked, require_space
from maskscope.workers.starting import Interpreter, is_bundle, own_python
from maskscope.workers.threads import in_thread

Listener = Callable[[Event], None]

_HERE = Path(__file__).parent
_TORCH = "torch>=2.9"
# Only image models use torchvision, and only CUDA uses Triton.
_UNUSED = ("torchvision", "triton")
_REPORT_SECONDS = 1.0
_STAMP = "installed.txt"


@dataclass(frozen=True, slots=True)
class ConverterPlan:
    """How to install the converter here. The sizes are estimates, from earlier installations."""

    torch: tuple[str, ...]  # the arguments that make uv choose this build of torch
    download_bytes: int = 350_000_000
    installed_bytes: int = 1_300_000_000


_WITH_CUDA = ConverterPlan((_TORCH,), 2_900_000_000, 5_000_000_000)


class Converter:
    """The converter's environment, in `converter/` under `home` or in `MASKSCOPE_CONVERTER`.

    None is made if the running Python already has the converter's packages.
    """

    def __init__(self, home: Path) -> None:
        moved = os.environ.get("MASKSCOPE_CONVERTER")
        self.folder = Path(moved).expanduser().resolve() if moved else home / "converter"
        self._environment = self.folder / "env"
        self._extras = self.folder / "extras"
        self._lock = self.folder / "install.lock"
        self._parts = (self._environment, self._extras, self.folder / "cache")

    @property
    def is_built_in(self) -> bool:
        """Whether the running Python has the converter's packages itself."""
        from packaging.requirements import Requirement

        needs = map(Requirement, (*_requirements(), "torch", "transformers"))
        try:
            return not is_bundle() and all(metadata.version(n.name) in n.specifier for n in needs)
        except metadata.PackageNotFoundError:
            return False

    @property
    def is_ready(self) -> bool:
        with contextlib.suppress(OSError):
            stamp = (self._environment / _STAMP).read_text(encoding="utf-8")
            if stamp == _fingerprint() and self._python.exists():
                return True
        return self.is_built_in

    def size_bytes(self) -> int:
        """The space that `remove` would free, which includes an unfinished installation."""
        return sum(map(bytes_under, self._parts))

    async def plan(self) -> ConverterPlan:
        """Finds the smallest build of torch that can be had. Only Linux's default one has CUDA."""
        if sys.platform != "linux":
            return ConverterPlan((_TORCH,))
        with self._wrap_errors():
            installer = await in_thread(lambda: Installer(self.folder))
            if (local := await installer.look_up(_TORCH, "--no-index")).endswith("+cpu"):
                return ConverterPlan((f"torch=={local}",))
            from_pytorch = ("--torch-backend", "cpu")
            if not installer.is_offline and await installer.look_up(_TORCH, *from_pytorch):
                return ConverterPlan((*from_pytorch, _TORCH))
        return _WITH_CUDA

    async def prepare(self, on_event: Listener, packages: Sequence[str] = ()) -> Interpreter:
        """A Python that has the converter's packages, and also meets the requirements `packages`.

        What is missing is installed first. `packages` go into a folder of their own, which comes
        first on the import path, so they change nothing for other callers.
        """
        with self._wrap_errors():
            if not self.is_ready:
                async with self._installing(on_event) as installer:
                    if not self.is_ready:
                        await self._install(installer, on_event)
            python = None if self.is_built_in else self._python
            if not packages:
                return Interpreter(python)
            extra = self._extras / _digest(_fingerprint(), str(python or sys.prefix), *packages)[:8]
            if not extra.exists():
                async with self._installing(on_event) as installer:
                    if not extra.exists():
                        on_event(Progress(msg("Adding {names} to the converter", names=packages)))
                        await _add(installer, python or own_python(), packages, extra)
            return Interpreter(python, extra)

    def remove(self) -> None:
        """Deletes the environment. Converted models do not need it."""
        with self._wrap_errors():
            if is_locked(self._lock):
                hint = msg("Wait for that to finish, or cancel it.")
                raise ConverterError(msg("The converter is being installed."), hint)
            (self._environment / _STAMP).unlink(missing_ok=True)
            for part in filter(Path.exists, self._parts):
                shutil.rmtree(part)

    @property
    def _python(self) -> Path:
        name = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
        return self._environment / name

    async def _install(self, installer: Installer, on_event: Listener) -> None:
        on_event(Progress(msg("Looking up the converter's packages")))
        plan = await self.plan()
        for outdated in (self._environment, self._extras):
            await in_thread(partial(shutil.rmtree, outdated, ignore_errors=True))
        remaining = plan.installed_bytes - await in_thread(self.size_bytes)
        require_space(self.folder, remaining, msg("the converter"))
        message = msg(
            "Downloading the model converter (about {size})", size=size_text(plan.download_bytes)
        )

        async def report() -> None:
            while True:
                unpacked = await in_thread(lambda: bytes_under(installer.cache))
                on_event(Progress(message, min(unpacked / plan.installed_bytes, 0.99)))
                await asyncio.sleep(_REPORT_SECONDS)

        on_event(Progress(message, 0))
        reporting = asyncio.create_task(report())
        try:
            await installer.create_environment(self._environment)
            pins = shutil.copyfile(_HERE / "pins.txt", self.folder / "pins.txt")
            wanted = (*plan.torch, *_requirements(), *_openvino(), "--constraints", pins.name)
            await installer.install(self._python, *wanted, excluded=_UNUSED)
        finally:
            reporting.cancel()
        (self._environment / _STAMP).write_text(_fingerprint(), encoding="utf-8")

    @contextlib.asynccontextmanager
    async def _installing(self, on_event: Listener) -> AsyncIterator[Installer]:
        """One process installs at a time. The cache is kept only for resuming after a failure."""
        waiting = Progress(msg("Waiting for another installation of the converter"))
        async with locked(self._lock, lambda: on_event(waiting)):
            installer = await in_thread(lambda: Installer(self.folder))
            yield installer
            await in_thread(lambda: shutil.rmtree(installer.cache, ignore_errors=True))

    @contextlib.contextmanager
    def _wrap_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            hint = msg("Set `MASKSCOPE_HOME` to a writable folder with enough free space.")
            raise StorageError(storage_error(self.folder, error).message, hint) from error


async def _add(installer: Installer, python: Path, packages: Sequence[str], folder: Path) -> None:
    """Fills `folder` with only what `python` lacks, or has in an unsuitable version."""
    excluded = (*_UNUSED, "torch")
    missing = await installer.missing(python, *_requirements(), *packages, excluded=excluded)
    unfinished = folder.with_suffix(".part")
    shutil.rmtree(unfinished, ignore_errors=True)
    unfinished.mkdir(parents=True)
    if missing:
        await installer.install(python, "--no-deps", "--target", unfinished, *missing, excluded=())
    move(unfinished, folder)


def _requirements() -> list[str]:
    lines = (_HERE / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _openvino() -> list[str]:
    """The running versions, since an older OpenVINO may not read what a newer one writes."""
    return [f"{name}=={metadata.version(name)}" for name in ("openvino", "openvino-tokenizers")]


def _fingerprint() -> str:
    pins = (_HERE / "pins.txt").read_text(encoding="utf-8")
    return _digest(str(sys.version_info[:2]), pins, *_requirements(), *_openvino())


def _digest(*parts: str) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
