"""Checks one model on this computer's devices."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from maskscope.doctor.calls import DeviceFacts
from maskscope.doctor.report import CheckResult
from maskscope.domain.errors import MaskscopeError, ModelError
from maskscope.domain.events import Event, Progress
from maskscope.domain.messages import msg, sentences
from maskscope.domain.model_calls import ExamineDevice, choice_on
from maskscope.domain.request import ModelChoice
from maskscope.models import folders
from maskscope.models.names import origin_of
from maskscope.runs.runner import Runner


async def check_model(
    home: Path,
    choice: ModelChoice,
    devices: Sequence[DeviceFacts],
    on_event: Callable[[Event], None],
) -> list[CheckResult]:
    """Tries the device that `choice` names, or for `auto` every device. Nothing is downloaded."""
    subject = msg("Model")
    with closing(Runner(home)) as runner:
        model = runner.store.find(choice.name, choice.weights)
        if model is None:
            return [_not_installed(subject, choice.name)]
        results = [CheckResult(subject, f"{model.title}, {folders.size_text(model.size_bytes)}")]
        names = [device.name for device in devices if not device.error]
        if not model.suits_npu:
            names = [name for name in names if not name.startswith("NPU")]
        for name in names if choice.device.lower() == "auto" else [choice.device]:
            on_event(Progress(msg("Trying the model on {device}", device=name)))
            results.append(await _check_on_device(runner, choice_on(name, choice), on_event))
        return results


async def _check_on_device(
    runner: Runner, choice: ModelChoice, on_event: Callable[[Event], None]
) -> CheckResult:
    subject = msg("Model on {device}", device=choice.device)
    remedy = msg("Update the device's driver, or choose another device or model.")
    try:
        report = await runner.model.ask(ExamineDevice(runner.installed(choice)), on_event)
    except MaskscopeError as error:
        return CheckResult(subject, error.message, "failed", error.hint or remedy)
    speed = msg(
        "It reads {prefill:,.0f} and writes {decode:,.1f} tokens a second.",
        prefill=report.prefill_speed,
        decode=report.decode_speed,
    )
    if report.difference is None:
        return CheckResult(subject, speed)
    if report.passed:
        check = msg("It agrees with the CPU to within {share:.0%}.", share=report.difference)
        return CheckResult(subject, sentences(check, speed))
    check = msg("Its probabilities differ from the CPU's by {share:.0%}.", share=report.difference)
    return CheckResult(subject, sentences(check, speed), "failed", remedy)


def _not_installed(subject: str, name: str) -> CheckResult:
    detail: str = msg("It is not installed.")
    remedy: str = msg("Run `maskscope models get {name}`.", name=name)
    try:
        if isinstance(origin := origin_of(name), Path):
            folders.inspect(origin)
    except ModelError as error:
        detail, remedy = error.message, error.hint or msg("Check the model's name or path.")
    return CheckResult(subject, detail, "failed", remedy)
