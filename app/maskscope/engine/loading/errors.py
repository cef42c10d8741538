"""Converts OpenVINO's exceptions to Maskscope's errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from maskscope.domain.errors import DeviceError, ModelError

_SOURCE_PLACE = re.compile(r"(Exception from|Check '.*' failed at|\[[\d:]+\]) \S+:\d+:?")


def cause_of(error: BaseException) -> str:
    """A native exception's message, without its C++ source locations."""
    cause = " ".join(_SOURCE_PLACE.sub("", str(error)).split()) or type(error).__name__
    return cause[:400].rstrip(".") + "."


@contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, OSError, ValueError, LookupError) as error:
        hint = "The model is damaged or not supported: remove it and get it again."
        raise ModelError(f"Cannot read {what}: {cause_of(error)}", hint) from error


@contextmanager
def on_device(device: str, doing: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        raise device_error(device, f"failed while {doing}: {cause_of(error)}") from error


def device_error(device: str, what: str) -> ModelError:
    if device == "CPU":
        return ModelError(f"The CPU {what}")
    return DeviceError(f"The {device} {what}", "The CPU may work instead.")
