"""Runs uv, the package installer, with the user's own indexes and certificates."""

import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from maskscope.domain.messages import msg
from maskscope.models.converter.pip_settings import settings_for_uv
from maskscope.models.errors import ConverterError
from maskscope.workers.starting import NO_CONSOLE, is_bundle, outside_bundle, own_python
from maskscope.workers.threads import in_thread

_ADDED = re.compile(r"^ \+ (\S+==\S+)", re.MULTILINE)
_LONGEST_CAUSE = 500


class Installer:
    """Runs uv in `folder`. Cancelling a call kills uv, whose cache keeps the finished packages."""

    def __init__(self, folder: Path) -> None:
        self.cache = folder / "cache"
        self._folder = folder
        variables, self._options = settings_for_uv(None if is_bundle() else own_python())
        # With a cache of its own, removing the converter frees all of its space.
        self._variables = {**variables, **outside_bundle(), "UV_CACHE_DIR": str(self.cache)}

    @property
    def is_offline(self) -> bool:
        return "--no-index" in self._options

    async def create_environment(self, folder: Path) -> None:
        """A bundle has no Python to copy, so uv finds or downloads one of the same version."""
        version = "{}.{}".format(*sys.version_info)
        await self._run("venv", "--python", version if is_bundle() else own_python(), folder)

    async def install(self, python: Path, *arguments: str | Path, excluded: Iterable[str]) -> str:
        """Runs `uv pip install`, without the `excluded` packages and what only they need."""
        excludes = self._folder / "excludes.txt"
        excludes.write_text("\n".join(excluded), encoding="utf-8")
        # uv splits the values of some options at spaces, so this path is relative.
        options = (*self._options, "--excludes", excludes.name)
        return await self._run("pip", "install", "--python", python, *options, *arguments)

    async def missing(self, python: Path, *requirements: str, excluded: Iterable[str]) -> list[str]:
        """The exact versions that `python` would have to get in order to meet `requirements`."""
        return _ADDED.findall(
            await self.install(python, "--dry-run", *requirements, excluded=excluded)
        )

    async def look_up(self, requirement: str, *options: str) -> str:
        """The version that uv would choose. It is empty if there is none, or no quick answer."""
        impatient = {"UV_HTTP_RETRIES": "0", "UV_HTTP_CONNECT_TIMEOUT": "3", "UV_HTTP_TIMEOUT": "8"}
        version = "{}.{}".format(*sys.version_info)
        command = ("pip", "compile", "-", "--no-deps", "--no-build", "--python-version", version)
        try:
            output = await self._run(
                "--no-cache", *command, *options, text=requirement, variables=impatient
            )
        except ConverterError:
            return ""
        found = re.search(r"^[\w.-]+==(\S+)", output, re.MULTILINE)
        return found[1] if found else ""

    async def _run(
        self, *arguments: str | Path, text: str = "", variables: Mapping[str, str] | None = None
    ) -> str:
        self._folder.mkdir(parents=True, exist_ok=True)
        process = subprocess.Popen(
            [_program(), "--color", "never", *arguments],
            cwd=self._folder,
            env={**self._variables, **(variables or {})},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=NO_CONSOLE,
        )
        try:
            output, _ = await in_thread(lambda: process.communicate(text))
        finally:
            process.kill()
            process.wait()
        if process.returncode:
            raise _failure(output)
        return output


def _program() -> str:
    if is_bundle():
        return str(Path(getattr(sys, "_MEIPASS"), "uv"))  # noqa: B009 (unknown to mypy)
    from uv import find_uv_bin

    return find_uv_bin()


def _failure(output: str) -> ConverterError:
    start = re.search(r"^\s*(error:|×)", output, re.MULTILINE)
    words = re.sub(r"[×│├╰─▶]", " ", output[start.end() if start else 0 :]).split()
    return ConverterError(
        msg(
            "Cannot install the converter's packages: {cause}.",
            cause=" ".join(words)[:_LONGEST_CAUSE].rstrip("."),
        ),
        msg(
            "Check the network, the free disk space and pip's settings, then try again. "
            "A model in OpenVINO format needs no converter."
        ),
    )
