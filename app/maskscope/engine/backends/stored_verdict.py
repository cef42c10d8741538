"""Remembers a check's result beside the compiled model, so that the check runs only once."""

import contextlib
import hashlib
from collections.abc import Mapping
from pathlib import Path

import openvino as ov

from maskscope.engine.loading.devices import driver_of


class StoredVerdict:
    """The result of the `check` for one model, device, driver, OpenVINO and set of properties."""

    def __init__(
        self,
        check: str,
        core: ov.Core,
        fingerprint: str,
        device: str,
        properties: Mapping[str, str],
    ) -> None:
        driver = driver_of(core, device)
        subject = repr((fingerprint, device, driver, sorted(properties.items()), ov.get_version()))
        name = f"{hashlib.sha256(subject.encode()).hexdigest()[:16]}.{check}"
        folder = properties.get("CACHE_DIR")
        self._path = Path(folder, name) if folder else None

    def read(self) -> bool | None:
        with contextlib.suppress(OSError):
            if self._path:
                return {b"passed": True, b"failed": False}.get(self._path.read_bytes())
        return None

    def write(self, passed: bool) -> None:
        with contextlib.suppress(OSError):
            if self._path:
                self._path.write_bytes(b"passed" if passed else b"failed")
