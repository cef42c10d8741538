"""Reads the configuration files of a model in OpenVINO's format (an IR folder)."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.engine.loading.errors import reading

MODEL_FILE = "openvino_model.xml"
_UNKNOWN_CONTEXT = 4096
_SAMPLES, _SAMPLE_BYTES = 16, 1 << 16


class _Config(BaseModel):
    eos_token_id: int | list[int] | None = None
    max_position_embeddings: int | None = None
    n_positions: int | None = None
    sliding_window: int | None = None
    use_sliding_window: bool = True
    text_config: "_Config | None" = None

    @property
    def stops(self) -> list[int]:
        ids = self.eos_token_id
        return [ids] if isinstance(ids, int) else ids or []


@dataclass(frozen=True)
class ModelFolder:
    """A model's configuration. `window` is the size of its sliding attention window, if any."""

    path: Path
    stop_tokens: frozenset[int]
    context: int
    window: int | None
    fingerprint: str


def read_folder(path: Path) -> ModelFolder:
    config = _config(path / "config.json")
    config = config.text_config or config
    with reading(msg("the model in {path}", path=path)):
        fingerprint = fingerprint_of(path / "openvino_model.bin", path / "openvino_detokenizer.bin")
    return ModelFolder(
        path,
        frozenset(_config(path / "generation_config.json").stops or config.stops),
        config.max_position_embeddings or config.n_positions or _UNKNOWN_CONTEXT,
        config.sliding_window if config.use_sliding_window else None,
        fingerprint,
    )


def fingerprint_of(*paths: Path) -> str:
    """A digest of the files' sizes and of samples across them: weights are too big to read."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            digest.update(str(size).encode())
            for sample in range(_SAMPLES):
                file.seek(size * sample // _SAMPLES)
                digest.update(file.read(_SAMPLE_BYTES))
    return digest.hexdigest()[:16]


def _config(path: Path) -> _Config:
    try:
        return _Config.model_validate_json(path.read_bytes()) if path.is_file() else _Config()
    except ValidationError as error:
        raise ModelError(
            msg("{path} is damaged: {cause}.", path=path, cause=error.errors()[0]["msg"])
        ) from error
