"""Asks the operating system for Intel's GPUs and NPUs, which OpenVINO lists only with a driver."""

import contextlib
import os
import platform
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_INTEL = "0x8086"
_PCI_CLASSES = {"0x03": "GPU", "0x12": "NPU"}
_WINDOWS_CLASSES = {
    "{4d36e968-e325-11ce-bfc1-08002be10318}": "GPU",
    "{f01a9d53-3ff6-48d2-9f97-c8a7004be10c}": "NPU",
}


@dataclass(frozen=True, slots=True)
class Accelerator:
    """`family` is "GPU" or "NPU". `driver` is empty if the system has none for it."""

    family: str
    driver: str
    is_permitted: bool = True


def find_accelerators() -> list[Accelerator]:
    return list(_from_registry() if sys.platform == "win32" else from_sysfs(Path("/")))


def from_sysfs(root: Path) -> Iterator[Accelerator]:
    for device in sorted(root.glob("sys/bus/pci/devices/*")):
        with contextlib.suppress(OSError):
            vendor, kind = ((device / name).read_text("ascii") for name in ("vendor", "class"))
            if vendor.strip() != _INTEL or kind[:4] not in _PCI_CLASSES:
                continue
            link = device / "driver"
            driver = f"{link.resolve().name} in Linux {platform.release()}" if link.exists() else ""
            nodes = [root / "dev/dri" / node.name for node in device.glob("drm/renderD*")]
            nodes += [root / "dev/accel" / node.name for node in device.glob("accel/accel*")]
            is_permitted = all(os.access(node, os.R_OK | os.W_OK) for node in nodes)
            yield Accelerator(_PCI_CLASSES[kind[:4]], driver, is_permitted)


def _from_registry() -> Iterator[Accelerator]:
    if sys.platform == "win32":
        import winreg

        for guid, family in _WINDOWS_CLASSES.items():
            path = rf"SYSTEM\CurrentControlSet\Control\Class\{guid}"
            with (
                contextlib.suppress(OSError),
                winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key,
            ):
                for index in range(winreg.QueryInfoKey(key)[0]):
                    name = winreg.EnumKey(key, index)
                    with contextlib.suppress(OSError), winreg.OpenKey(key, name) as adapter:
                        if "Intel" in winreg.QueryValueEx(adapter, "ProviderName")[0]:
                            version = winreg.QueryValueEx(adapter, "DriverVersion")[0]
                            yield Accelerator(family, version)
    else:
        yield from ()
