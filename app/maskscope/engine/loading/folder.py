"""Reads the configuration files of a model in OpenVINO's format (an IR folder)."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.engine.loading.errors import reading
from maskscope.models.folders import LANGUAGE_GRAPH, main_graph

_UNKNOWN_CONTEXT = 4096
_SAMPLES, _SAMPLE_BYTES = 16, 1 << 16


class _Rope(BaseModel):
    kind: str | None = Field(None, validation_alias=AliasChoices("rope_type", "type"))
    original_max_position_embeddings: int | None = None


class _Config(BaseModel):
    eos_token_id: int | list[int] | None = None
    max_position_embeddings: int | None = None
    n_positions: int | None = None
    sliding_window: int | None = None
    use_sliding_window: bool = True
    original_max_position_embeddings: int | None = None
    rope_scaling: _Rope | None = None
    rope_parameters: _Rope | None = None
    scale_emb: float = 1
    text_config: "_Config | None" = Field(
        default=None, validation_alias=AliasChoices("text_config", "llm_config")
    )

    @property
    def context(self) -> int:
        context = self.max_position_embeddings or self.n_positions or _UNKNOWN_CONTEXT
        for rope in (self.rope_scaling, self.rope_parameters):
            # Past its original length, LongRoPE encodes every position differently, so all the
            # tokens that are already in the KV cache would be wrong.
            if rope and rope.kind in ("longrope", "su"):
                original = self.original_max_position_embeddings
                return min(context, original or rope.original_max_position_embeddings or context)
        return context

    @property
    def stops(self) -> list[int]:
        ids = self.eos_token_id
        return [ids] if isinstance(ids, int) else ids or []


@dataclass(frozen=True)
class ModelFolder:
    """A model's configuration. `window` is the size of its sliding attention window, if any.

    `embedding_scale` multiplies the token embeddings of a multimodal export.
    """

    path: Path
    stop_tokens: frozenset[int]
    context: int
    window: int | None
    fingerprint: str
    embedding_scale: float = 1

    @property
    def is_multimodal(self) -> bool:
        return main_graph(self.path).name == LANGUAGE_GRAPH


def read_folder(path: Path) -> ModelFolder:
    whole = _config(path / "config.json")
    config = whole.text_config or whole
    weights = main_graph(path).with_suffix(".bin")
    with reading(msg("the model in {path}", path=path)):
        fingerprint = fingerprint_of(weights, path / "openvino_detokenizer.bin")
    return ModelFolder(
        path,
        frozenset(_config(path / "generation_config.json").stops or config.stops + whole.stops),
        config.context,
        config.sliding_window if config.use_sliding_window else None,
        fingerprint,
        whole.scale_emb,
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
