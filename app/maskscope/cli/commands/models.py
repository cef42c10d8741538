"""`maskscope models`: list, get and remove models, and manage the converter."""

import asyncio

import click

from maskscope.api.progress import progress_display
from maskscope.cli.output.console import print_json, print_table, say
from maskscope.documents.locations import home
from maskscope.domain.request import Weights
from maskscope.models.acquire import acquire, install
from maskscope.models.catalogue import DEFAULT, ENTRIES, CatalogueEntry
from maskscope.models.folders import size_text
from maskscope.models.store import ALL_WEIGHTS, InstalledModel, ModelStore


@click.group("models")
def command() -> None:
    """List, download, convert and remove models."""


@command.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def list_models(as_json: bool) -> None:
    """Show the installed models and the catalogue, without using the network."""
    installed = ModelStore(home()).installed()
    names = {model.name for model in installed}
    if as_json:
        catalogue = [_entry_json(entry, entry.name in names) for entry in ENTRIES]
        print_json({"installed": [_model_json(m) for m in installed], "catalogue": catalogue})
        return
    _print_table("Installed", [_model_row(model) for model in installed] or [("none",)])
    click.echo()
    others = (entry for entry in ENTRIES if entry.name not in names)
    _print_table("Catalogue", [(e.name, _npu_mark(e.suits_npu), e.note) for e in others])


@command.command("get")
@click.argument("name", required=False)
@click.option(
    "--weights",
    type=click.Choice(ALL_WEIGHTS),
    help="The weight format to convert safetensors to.  [default: int8]",
)
def get_model(name: str | None, weights: Weights | None) -> None:
    """Download NAME, convert it if necessary, and print its path.

    NAME is a Hugging Face id, modelscope:ID, a folder or a .gguf file. Without NAME, this gets the
    default model, or the fallback model if the default is unavailable.
    """
    store = ModelStore(home())
    with progress_display() as show:
        if name is None:
            store.set_default_failure("")
            model = asyncio.run(acquire(store, DEFAULT, weights, show))
        else:
            model = asyncio.run(install(store, name, weights, show))
    if weights and not model.weights:
        say("This model needs no conversion, so --weights was not used.")
    say(f"{model.title} is ready ({size_text(model.size_bytes)}).")
    click.echo(model.path)


@command.command("remove")
@click.argument("name")
@click.option("--weights", type=click.Choice(ALL_WEIGHTS), help="Remove only this conversion.")
def remove_model(name: str, weights: Weights | None) -> None:
    """Delete Maskscope's copies of NAME. A folder or file of your own is never deleted."""
    ModelStore(home()).remove(name, weights)
    say(f"Removed {name} from Maskscope's models.")


@command.command("converter")
@click.argument("action", type=click.Choice(("install", "remove")), required=False)
def manage_converter(action: str | None) -> None:
    """Show, install or remove the converter.

    Only a model that is not in OpenVINO format needs it, and getting one installs it.
    """
    converter = ModelStore(home()).converter
    if action == "remove":
        size = converter.size_bytes()
        converter.remove()
        say(f"Freed {size_text(size)}." if size else "There was nothing to remove.")
    elif action == "install":
        with progress_display() as show:
            asyncio.run(converter.prepare(show))
    if converter.is_built_in:
        click.echo("The converter's packages are installed beside Maskscope itself.")
    elif converter.is_ready:
        click.echo(f"The converter is in {converter.folder} ({size_text(converter.size_bytes())}).")
    else:
        click.echo("The converter is not installed.")


def _model_json(model: InstalledModel) -> dict[str, object]:
    return {
        "name": model.name,
        "title": model.title,
        "path": str(model.path),
        "weights": model.weights,
        "size_bytes": model.size_bytes,
        "suits_npu": model.suits_npu,
    }


def _entry_json(entry: CatalogueEntry, installed: bool) -> dict[str, object]:
    return {
        "name": entry.name,
        "title": entry.title,
        "note": entry.note,
        "suits_npu": entry.suits_npu,
        "installed": installed,
    }


def _model_row(model: InstalledModel) -> tuple[str, ...]:
    size = size_text(model.size_bytes)
    kind = "fine-tuned" if model.is_fine_tuned else model.weights or "not converted"
    return model.name, kind, size, _npu_mark(model.suits_npu)


def _npu_mark(suits_npu: bool) -> str:
    return "NPU" if suits_npu else ""


def _print_table(heading: str, rows: list[tuple[str, ...]]) -> None:
    click.secho(heading, bold=True)
    print_table(rows, indent="  ")
