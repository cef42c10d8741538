"""The options that name a batch's inputs and say how to read them."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from maskscope.batches.inputs import InputSource


def _delimiter(text: str) -> str:
    delimiter = "\t" if text.lower() in ("tab", r"\t") else text
    if len(delimiter) > 1 or delimiter in ('"', "\r", "\n"):
        raise click.BadParameter("Give one character, or `tab`.", param_hint="--delimiter")
    return delimiter


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command one argument, `source`, in place of these options."""

    @click.option(
        "--inputs",
        type=click.Path(path_type=Path),
        help="A table (CSV, TSV, XLSX, XLS, ODS, JSONL), a document (PDF, DOCX, EML, HTML, text) "
        "or a folder of documents.",
    )
    @click.option("--encoding", default="", metavar="NAME", help="[default: detected]")
    @click.option("--delimiter", default="", metavar="CHAR", help="[default: detected]")
    @click.option("--sheet", default="", metavar="NAME", help="The sheet of a workbook.")
    @click.option("--header-row", type=click.IntRange(min=1), help="[default: detected]")
    @wraps(command)
    def with_source(
        inputs: Path | None,
        encoding: str,
        delimiter: str,
        sheet: str,
        header_row: int | None,
        **others: Any,
    ) -> None:
        source = inputs and InputSource(
            path=inputs.resolve(),
            encoding=encoding,
            delimiter=_delimiter(delimiter),
            sheet=sheet,
            header_row=header_row,
        )
        command(source=source, **others)

    return with_source
