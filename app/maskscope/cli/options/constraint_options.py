"""The options that say how a constraint is read, for every command that takes one."""

from collections.abc import Callable, Sequence
from functools import reduce, wraps
from typing import Any, get_args

import click

from maskscope.domain.kinds import KINDS
from maskscope.domain.request import CALL_FORMAT_CHOICES, Calls, ConstraintSpec, KeyOrder, Task
from maskscope.session.overrides import ConstraintOverrides, overridden

_OPTIONS = (
    click.option(
        "--kind",
        metavar="KIND",
        help=f"{', '.join(kind.name for kind in KINDS)} or a plug-in's.  [default: detected]",
    ),
    click.option(
        "--extra-keys",
        is_flag=True,
        default=None,
        help="Allow keys that an object's schema does not mention.",
    ),
    click.option(
        "--key-order",
        type=click.Choice(get_args(KeyOrder)),
        help="The order in which an object's keys may be written.  [default: schema]",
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
        multiple=True,
        metavar="NAME",
        help="Enable an installed validator or token filter. May be repeated.",
    ),
)
input_option = click.option(
    "--prompt",
    metavar="TEXT",
    help="The input that x-quote values come from.  [default: a preset's prompt]",
)
allow_code_option = click.option(
    "--allow-code",
    is_flag=True,
    help="Run the Pydantic classes in a preset or any other file, with their validators.",
)


def applied(overrides: ConstraintOverrides, spec: ConstraintSpec) -> ConstraintSpec:
    """Applies the options except `kind`, which is only used when a bare constraint is loaded."""
    return overridden(Task(constraint=spec), {**overrides, "kind": None}).constraint


def with_options(command: Callable[..., None], options: Sequence[Any]) -> Callable[..., None]:
    """Applies click decorators so that `--help` lists them in this order."""
    return reduce(lambda inner, option: option(inner), reversed(options), command)


def constraint_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `overrides`, with those of these options that were given."""

    @wraps(command)
    def with_overrides(**given: Any) -> None:
        names = ConstraintOverrides.__annotations__.keys() & given.keys()
        values = {name: given.pop(name) for name in names}
        command(overrides={name: value for name, value in values.items() if value}, **given)

    return with_options(with_overrides, _OPTIONS)
