"""The child process that loads native libraries and drivers, any of which may hang or crash."""

from importlib import import_module
from typing import Any

from maskscope.doctor.calls import DescribeDevices, DeviceFacts, ImportLibrary
from maskscope.domain.errors import WorkerError
from maskscope.domain.messages import msg
from maskscope.workers.host import CallContext, Handler

_SECONDS = 60


def create_handler() -> Handler:
    return _handle


def _handle(call: object, context: CallContext) -> object:
    hung = WorkerError(msg("It did not respond in {seconds} seconds.", seconds=_SECONDS))
    with context.deadline(_SECONDS, hung):
        match call:
            case ImportLibrary(module):
                return _import_error(module)
            case DescribeDevices():
                core = import_module("openvino").Core()
                return tuple(_describe(core, name) for name in core.available_devices)
    raise TypeError(call)


def _import_error(module: str) -> str:
    try:
        import_module(module)
    except Exception as error:
        return _last_line(error)
    return ""


def _describe(core: Any, name: str) -> DeviceFacts:
    try:
        keys = core.get_property(name, "SUPPORTED_PROPERTIES")
        drivers = [str(core.get_property(name, key)) for key in keys if "DRIVER_VERSION" in key]
        title = str(core.get_property(name, "FULL_DEVICE_NAME")).strip()
    except RuntimeError as error:
        return DeviceFacts(name, error=_last_line(error))
    return DeviceFacts(name, title, ", ".join(drivers))


def _last_line(error: Exception) -> str:
    return str(error).strip().rpartition("\n")[2].rstrip(".") or type(error).__name__
