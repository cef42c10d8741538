"""The options that set a time limit."""

import math

import click

from maskscope.domain.limits import COMPILE_SECONDS


def reject_nan(
    _context: click.Context, _parameter: click.Parameter, value: float | None
) -> float | None:
    if value is not None and math.isnan(value):  # NaN passes click's range checks
        raise click.BadParameter("nan is not a number of seconds.")
    return value


compile_seconds_option = click.option(
    "--compile-seconds",
    type=click.FloatRange(min=0, min_open=True, max=86_400),
    callback=reject_nan,
    default=COMPILE_SECONDS,
    show_default=True,
    metavar="N",
    help="Give up on a constraint that takes longer to compile.",
)
