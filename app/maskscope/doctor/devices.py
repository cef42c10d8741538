"""Checks the native libraries, and compares OpenVINO's devices with the computer's hardware."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from maskscope.doctor.calls import DescribeDevices, DeviceFacts, ImportLibrary
from maskscope.doctor.hardware import Accelerator
from maskscope.doctor.report import CheckResult
from maskscope.domain.errors import WorkerError
from maskscope.domain.messages import msg
from maskscope.workers.client import Worker

_LIBRARIES = {
    "OpenVINO": "openvino",
    "OpenVINO GenAI": "openvino_genai",
    "XGrammar": "maskscope.constraints.xgrammar_library",
}


async def probe() -> tuple[list[CheckResult], tuple[DeviceFacts, ...] | None]:
    """Loads the native libraries in a worker. The devices are None if they cannot be listed."""
    subject = msg("Native code")
    reinstall = msg("Fix any system library named above. If there is none, reinstall Maskscope.")
    results = []
    with closing(Worker("maskscope.doctor.worker", msg("test process"))) as worker:
        for name, module in _LIBRARIES.items():
            try:
                cause = await worker.ask(ImportLibrary(module))
            except WorkerError as error:
                cause = error.message
            if cause:
                detail = msg("{name} does not load: {cause}", name=name, cause=cause)
                results.append(CheckResult(subject, detail, "failed", reinstall))
        if results:
            return results, None
        results.append(CheckResult(subject, msg("{names:and} load.", names=list(_LIBRARIES))))
        try:
            return results, await worker.ask(DescribeDevices())
        except WorkerError as error:
            detail = msg("OpenVINO cannot list the devices. {cause}", cause=error.message)
            remedy = msg("Update or reinstall the GPU and NPU drivers.")
            return [*results, CheckResult(msg("Devices"), detail, "failed", remedy)], None


def check_devices(
    devices: Sequence[DeviceFacts], hardware: Sequence[Accelerator]
) -> Iterator[CheckResult]:
    for device in devices:
        family = device.name.partition(".")[0]
        if device.error:
            detail = msg("OpenVINO cannot use it: {cause}", cause=device.error)
            yield CheckResult(device.name, detail, "failed", _install_driver(family))
            continue
        own = (each.driver for each in hardware if each.family == family and each.driver)
        drivers = sorted({*own} if "Intel" in device.title else ()) or [device.driver]
        detail = msg("{title}, driver {driver}", title=device.title, driver=drivers)
        yield CheckResult(device.name, detail if any(drivers) else device.title)
    for family in ("GPU", "NPU"):
        listed = [device for device in devices if device.name.startswith(family)]
        present = [each for each in hardware if each.family == family]
        if present and not any(device.error or "Intel" in device.title for device in listed):
            yield _unlisted(present[0])
        elif not listed:
            yield CheckResult(family, msg("None found. Models run without one."))


def _unlisted(accelerator: Accelerator) -> CheckResult:
    family = accelerator.family
    detail = msg("This computer has an Intel {family} that OpenVINO cannot use.", family=family)
    remedy: str
    if not accelerator.driver:
        remedy = msg("The kernel has no driver for it. Update Linux and its firmware package.")
    elif not accelerator.is_permitted:
        remedy = msg("Run `sudo usermod -aG render $USER`, then log in again.")
    else:
        remedy = _install_driver(family)
    return CheckResult(family, detail, "warning", remedy)


def _install_driver(family: str) -> str:
    if family == "CPU":
        return msg("Reinstall Maskscope.")
    if sys.platform == "win32":
        return msg("Install the newest {family} driver from Intel's website.", family=family)
    if family == "GPU":
        return msg("Install Intel's OpenCL driver: `intel-opencl-icd` on Debian and Ubuntu.")
    return msg("Install Intel's `linux-npu-driver` and the Level Zero loader.")
