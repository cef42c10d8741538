"""The options that say how a constraint is read, for every command that takes one."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any, get_args

import click

from maskscope.domain.kinds import KINDS
from maskscope.domain.request import CALL_FORMAT_CHOICES, Calls, ConstraintSpec

_OPTIONS = (
    click.option(
        "--kind",
        metavar="KIND",
        help=f"{', '.join(kind.name for kind in KINDS)} or a plug-in's. Detected when left out.",
    ),
    click.option(
        "--extra-keys", is_flag=True, help="Allow keys that an object's schema does not mention."
    ),
    click.option(
        "--root", metavar="CLASS", help="The Pydantic class of the output.  [default: the last]"
    ),
    click.option(
        "--calls", type=click.Choice(get_args(Calls)), help="How many tool calls.  [default: one]"
    ),
    click.option(
        "--call-format",
        type=click.Choice(CALL_FORMAT_CHOICES),
        help="How a tool call is written.  "
        "[default: auto, the model's own, or json without a model]",
    ),
    click.option(
        "--plugin",
        "plugins",
        multiple=True,
        metavar="NAME",
        help="Switch on an installed validator or token filter. May be repeated.",
    ),
)


@dataclass(frozen=True, slots=True)
class ConstraintOptions:
    """`kind` is for a constraint that names none, so `applied` leaves it to whoever opens one."""

    kind: str | None
    extra_keys: bool
    root: str | None
    calls: Calls | None
    call_format: str | None
    plugins: tuple[str, ...]

    def applied(self, spec: ConstraintSpec) -> ConstraintSpec:
        return spec.replace(
            extra_keys=spec.extra_keys or self.extra_keys,
            root=self.root or spec.root,
            calls=self.calls or spec.calls,
            call_format=self.call_format or spec.call_format,
            plugins=tuple(dict.fromkeys((*spec.plugins, *self.plugins))),
        )


def constraint_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `reading`, in place of these options."""

    @wraps(command)
    def with_reading(**given: Any) -> None:
        ours = {field.name: given.pop(field.name) for field in fields(ConstraintOptions)}
        command(reading=ConstraintOptions(**ours), **given)

    decorated: Callable[..., None] = with_reading
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
