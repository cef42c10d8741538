"""The manifest file, which marks a folder in the store as a complete model."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from maskscope.documents.files import write_text
from maskscope.domain.errors import ModelError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg
from maskscope.domain.request import Weights

MANIFEST = "maskscope-model.json"
TUNING_RECORD = "fine-tuning.json"


class Manifest(FrozenModel):
    """Describes a stored model. `weights` is None if the model was already IR.

    `files` has the size of each file beside the manifest. It is empty if the entry only points to a
    model in the user's own folder. `source_stamp` detects changes to a local source.
    """

    version: Literal[1] = 1
    name: str
    weights: Weights | None = None
    source_stamp: str = ""
    files: dict[str, int] = Field(default_factory=dict)

    def write(self, folder: Path) -> None:
        write_text(folder / MANIFEST, self.model_dump_json(indent=2))


def read_manifest(folder: Path) -> Manifest | None:
    """None if it is missing or damaged. A newer version raises, so that it is not overwritten."""
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except OSError:
        return None
    except ValidationError as error:
        for detail in error.errors():
            if detail["loc"] == ("version",) and isinstance(detail["input"], int):
                message = msg(
                    "A newer Maskscope wrote the model in {folder} (format {version}).",
                    folder=folder,
                    version=detail["input"],
                )
                raise ModelError(message, msg("Update Maskscope, or remove the model.")) from error
        return None
