"""The options that help a model to answer rightly: the description, examples and whole values."""

from pathlib import Path
from typing import get_args

import click

from maskscope.batches.inputs.table import tidy
from maskscope.domain.request import Choose, DescribeAs, DescribeAt, Overlap


def _spans(_: click.Context, __: click.Parameter, text: str | None) -> object:
    if text in (None, "auto", "none"):
        return () if text == "none" else text
    return tuple("/" + name.strip().removeprefix("/") for name in str(text).split(","))


def _input_values(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    values = {}
    for name, equals, text in (pair.partition("=") for pair in pairs):
        if not (name and equals):
            raise click.BadParameter("Write it as NAME=TEXT.")
        if name in values:
            raise click.BadParameter(f"`{name}` is given twice.")
        values[name] = tidy(text)  # as a batch reads a cell
    return values


ANSWER_OPTIONS = (
    click.option(
        "--describe-as",
        type=click.Choice(get_args(DescribeAs)),
        help="Describe a JSON Schema as a list of fields, or quote it.  [default: fields]",
    ),
    click.option(
        "--describe-at",
        type=click.Choice(get_args(DescribeAt)),
        help="Put the description in the system prompt, or after the prompt.  [default: start]",
    ),
    click.option(
        "--examples",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="A table of inputs with `expected` outputs to learn from.",
    ),
    click.option(
        "--shots",
        type=int,
        metavar="N",
        help="How many examples the prompt shows.  [default: up to 16, or 6 with --nearest]",
    ),
    click.option(
        "--nearest/--no-nearest",
        default=None,
        help="Show the examples most like each input, instead of a fixed set.",
    ),
    click.option(
        "--calibrate/--no-calibrate",
        default=None,
        help="Run some examples first, to fit the weights and the confidence.  [default: on]",
    ),
    click.option(
        "--choose",
        type=click.Choice(get_args(Choose)),
        help="Score options and spans as whole values, or go token by token.  [default: whole]",
    ),
    click.option(
        "--spans",
        metavar="FIELDS",
        callback=_spans,
        help="The strings to choose among spans of the input: auto, none, or such as /a,/b/c.",
    ),
    click.option(
        "--overlap",
        type=click.Choice(get_args(Overlap)),
        help="Whether two fields may take the same words of the input.  [default: auto]",
    ),
)
input_values_option = click.option(
    "--input",
    "inputs",
    multiple=True,
    metavar="NAME=TEXT",
    callback=_input_values,
    help="Fill the placeholder {{NAME}}, as a batch does for a row. May be repeated.",
)
