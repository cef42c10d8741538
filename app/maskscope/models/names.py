"""Resolves a model's name to a hub repository or a local path."""

import os.path
import re
from dataclasses import dataclass
from pathlib import Path

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg

_MODELSCOPE = "modelscope:"
_HUB_ID = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


@dataclass(frozen=True, slots=True)
class Repository:
    id: str
    on_modelscope: bool = False

    def __str__(self) -> str:
        return _MODELSCOPE + self.id if self.on_modelscope else self.id

    @property
    def name(self) -> str:
        return self.id.rpartition("/")[2]

    @property
    def hub(self) -> str:
        return "ModelScope" if self.on_modelscope else "Hugging Face"


Origin = Repository | Path


def origin_of(name: str) -> Origin:
    """Resolves `name`. An existing path takes priority over a hub id of the same name."""
    name = name.strip().strip('"')  # Windows' "Copy as path" adds the quotes.
    if not name or "\0" in name:
        hint = msg("Give a hub id, a folder or a `.gguf` file.")
        raise ModelError(msg("No model was given."), hint)
    if "://" in name:
        hint = msg("Give its id, such as `owner/name`. Set `HF_ENDPOINT` to use a mirror.")
        raise ModelError(msg("`{name}` is an address, not a model's name.", name=name), hint)
    if name.startswith(_MODELSCOPE):
        repository = name.removeprefix(_MODELSCOPE)
        if not _HUB_ID.fullmatch(repository):
            hint = msg("Use the form `owner/name`.")
            raise ModelError(msg("`{name}` is not a ModelScope id.", name=repository), hint)
        return Repository(repository, on_modelscope=True)
    if _HUB_ID.fullmatch(name) and not is_gguf(Path(name)) and not os.path.lexists(name):
        return Repository(name)
    return _as_path(name)


def is_gguf(path: Path) -> bool:
    return path.suffix.lower() == ".gguf"


def _as_path(name: str) -> Path:
    try:
        path = Path(name).expanduser().resolve()
        # Picking a model's own file in a file dialog means its folder.
        inside = path.is_file() and path.suffix in (".xml", ".bin", ".safetensors", ".json")
    except (OSError, RuntimeError) as error:
        raise ModelError(
            msg("`{name}` is neither a hub id nor a usable path: {error}.", name=name, error=error)
        ) from error
    return path.parent if inside else path
