"""The calls that the doctor's worker accepts."""

from dataclasses import dataclass

from maskscope.domain.calls import Call


@dataclass(frozen=True, slots=True)
class DeviceFacts:
    """A device that OpenVINO lists. `error` is set if it cannot be queried."""

    name: str
    title: str = ""
    driver: str = ""
    error: str = ""


@dataclass(frozen=True)
class ImportLibrary(Call[str]):
    """Imports a module with native code, and answers with the error's text, if there is one."""

    module: str


@dataclass(frozen=True)
class DescribeDevices(Call[tuple[DeviceFacts, ...]]):
    pass
