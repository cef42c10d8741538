"""Runs all the checks."""

from collections.abc import Callable
from pathlib import Path

from maskscope.doctor.devices import check_devices, probe
from maskscope.doctor.hardware import find_accelerators
from maskscope.doctor.model import check_model
from maskscope.doctor.report import CheckResult
from maskscope.doctor.system import check_system
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg
from maskscope.domain.request import ModelChoice
from maskscope.workers.threads import in_thread


async def run_checks(
    home: Path, model: ModelChoice | None, on_event: Callable[[Event], None]
) -> list[CheckResult]:
    """Uses workers of its own, so a loaded model and a run in progress are not disturbed."""
    on_event(Progress(msg("Checking this computer")))
    results = await in_thread(lambda: check_system(home))
    native, devices = await probe()
    results += native
    if devices is not None:
        results += check_devices(devices, find_accelerators())
        if model:
            results += await check_model(home, model, devices, on_event)
    return results
