"""Converts OpenVINO's exceptions to Maskscope's errors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from maskscope.domain.errors import DeviceError, ModelError
from maskscope.domain.messages import msg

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
        hint = msg("The model is damaged or not supported. Remove it and get it again.")
        message = msg("Cannot read {what}: {cause}", what=what, cause=cause_of(error))
        raise ModelError(message, hint) from error


@contextmanager
def on_device(device: str, doing: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, MemoryError) as error:
        why = cause_of(error)
        message = msg("The {name} failed while {doing}: {why}", name=device, doing=doing, why=why)
        raise device_error(device, message) from error


def device_error(device: str, message: str) -> ModelError:
    if device == "CPU":
        return ModelError(message)
    return DeviceError(message, msg("Try the CPU instead."))
