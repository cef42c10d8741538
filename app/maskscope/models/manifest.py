"""The file that marks a folder of the store as a whole model."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from maskscope.documents.files import write_text
from maskscope.domain.errors import ModelError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.request import Weights

MANIFEST = "maskscope-model.json"


class Manifest(FrozenModel):
    """`weights` is None for a model that came as IR.

    `files` has the size of each file beside the manifest. It is empty when the entry only
    remembers a model of the user's, which stays where it is. `source_stamp` tells whether a
    local source has changed since.
    """

    version: Literal[1] = 1
    name: str
    weights: Weights | None = None
    source_stamp: str = ""
    files: dict[str, int] = Field(default_factory=dict)

    def write(self, folder: Path) -> None:
        write_text(folder / MANIFEST, self.model_dump_json(indent=2))


def read_manifest(folder: Path) -> Manifest | None:
    """None if it is missing or damaged. One of a newer version is refused, so that it is kept."""
    try:
        return Manifest.model_validate_json((folder / MANIFEST).read_bytes())
    except OSError:
        return None
    except ValidationError as error:
        for detail in error.errors():
            if detail["loc"] == ("version",) and isinstance(detail["input"], int):
                message = (
                    f"A newer Maskscope wrote the model in {folder} (format {detail['input']})."
                )
                raise ModelError(message, "Update Maskscope, or remove the model.") from error
        return None
