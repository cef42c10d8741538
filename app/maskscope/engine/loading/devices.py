"""Chooses the device that runs a model, and its OpenVINO properties."""

import contextlib
from collections.abc import Sequence

import openvino as ov

from maskscope.domain.errors import DeviceError
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Device, ModelLoadConfig, choice_on

_DEFAULTS = {
    # The default 8-bit cache adds to the rounding that can keep a seed from repeating a run.
    "CPU": {"KV_CACHE_PRECISION": "f16"},
    # A compressed cache cannot be read or written, and compacting it needs both.
    "GPU": {"KV_CACHE_PRECISION": "f16"},
}


def family(device: str) -> str:
    return device.partition(".")[0]


def list_devices(core: ov.Core) -> tuple[Device, ...]:
    found = []
    for name in core.available_devices:
        with contextlib.suppress(RuntimeError):  # a plug-in whose driver is broken
            found.append(Device(name, str(core.get_property(name, "FULL_DEVICE_NAME")).strip()))
    return tuple(found)


def driver_of(core: ov.Core, device: str) -> tuple[str, ...]:
    """The device's product name and its driver's version, as far as the plug-in tells them."""
    facts = []
    for name in ("FULL_DEVICE_NAME", f"{family(device)}_DRIVER_VERSION"):
        with contextlib.suppress(RuntimeError):
            facts.append(str(core.get_property(device, name)))
    return tuple(facts)


def candidate_devices(devices: Sequence[Device], config: ModelLoadConfig) -> list[str]:
    """The device that was asked for. For `auto`: the NPU if the model suits it, GPUs, the CPU."""
    asked = config.choice.device.upper()
    names = [device.name for device in devices]
    npus = [name for name in names if family(name) == "NPU"]
    if "NPUW_DEVICES" in dict(config.choice.properties):
        npus = npus or ["NPU"]  # the plug-in then runs on another device
    if asked == "AUTO":
        # The plug-in also lists other makers' GPUs, on which it is slow or fails. A discrete GPU
        # is numbered after the integrated one.
        gpus = [d.name for d in devices if family(d.name) == "GPU" and "Intel" in d.title]
        return [*(npus if config.suits_npu else ()), *reversed(gpus), "CPU"]
    if asked in (*names, *npus, *map(family, names)):
        return [asked]
    hint = msg("OpenVINO finds {names}. Check the driver, or use the CPU.", names=names)
    raise DeviceError(msg("This machine has no {device}.", device=asked), hint)


def has_cache(config: ModelLoadConfig) -> bool:
    """Tries to create the compiled-model cache folder. OpenVINO would fail if it could not."""
    try:
        config.cache.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return True


def user_properties(device: str, config: ModelLoadConfig) -> dict[str, str]:
    cache = {"CACHE_DIR": str(config.cache)} if has_cache(config) else {}
    return cache | dict(choice_on(device, config.choice).properties)


def traced_properties(device: str, config: ModelLoadConfig) -> dict[str, str]:
    properties = _DEFAULTS.get(family(device), {}) | user_properties(device, config)
    if properties.get("KV_CACHE_PRECISION") == "f32":
        # A device that computes in 16 bits would round away what this cache is asked for.
        properties.setdefault("INFERENCE_PRECISION_HINT", "f32")
    return properties
