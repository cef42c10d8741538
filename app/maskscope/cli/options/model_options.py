"""The options that choose a model and its device."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from maskscope.cli.output.console import say
from maskscope.domain.request import ModelChoice, Weights
from maskscope.models.catalogue import DEFAULT, default_for
from maskscope.models.store import ALL_WEIGHTS


def _property(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not (name and equals):
        raise click.BadParameter(f"{text!r} is not KEY=VALUE.", param_hint="--device-property")
    return name, value


def warn_of_unused_options(model: ModelChoice) -> None:
    """Warns about options that have no effect because another program loads the model."""
    given = {
        "--weights": model.weights,
        "--device": model.device.lower() != "auto",
        "--device-property": model.properties,
    }
    for option in (name for name, value in given.items() if value):
        say(f"Warning: {option} has no effect, as the model is not loaded here.")


def model_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `model`, in place of these options."""

    @click.option(
        "--model",
        metavar="ID|FOLDER",
        help=f"A hub id, folder or .gguf file.  [default: {DEFAULT}]",
    )
    @click.option(
        "--weights", type=click.Choice(ALL_WEIGHTS), help="The weight format for conversion."
    )
    @click.option("--device", default="auto", metavar="auto|CPU|GPU|NPU", show_default=True)
    @click.option(
        "--device-property",
        multiple=True,
        metavar="KEY=VALUE",
        help="An OpenVINO property. May be repeated.",
    )
    @wraps(command)
    def with_model(
        model: str | None,
        weights: Weights | None,
        device: str,
        device_property: tuple[str, ...],
        **others: Any,
    ) -> None:
        name = model or default_for(device)
        properties = tuple(map(_property, device_property))
        choice = ModelChoice(name=name, weights=weights, device=device, properties=properties)
        command(model=choice, **others)

    return with_model
