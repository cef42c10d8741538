"""OpenVINO GenAI's `LLMPipeline`, configured as a deployed application would have it."""

from collections.abc import Callable, Collection

import numpy as np
import openvino as ov
import openvino_genai as genai

from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import ModelLoadConfig
from maskscope.domain.request import Sampling
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.npu import static_lengths, static_limits
from maskscope.engine.backends.paged import CACHE_LIMIT
from maskscope.engine.loading.devices import family, user_properties
from maskscope.engine.loading.errors import cause_of, on_device
from maskscope.engine.loading.folder import ModelFolder

# The languages that GenAI reads, and its field for each.
LANGUAGES = {
    "json_schema": "json_schema",
    "regex": "regex",
    "ebnf": "grammar",
    "structural_tag": "structural_tags_config",
}


class _Streamer(genai.StreamerBase):  # type: ignore[misc]
    def __init__(self, on_token: Callable[[int], bool]) -> None:
        super().__init__()
        self._on_token = on_token

    def write(self, token: int | list[int]) -> genai.StreamingStatus:
        going = all(map(self._on_token, token if isinstance(token, list) else [token]))
        return genai.StreamingStatus.RUNNING if going else genai.StreamingStatus.CANCEL

    def end(self) -> None:
        pass


def generation_config(
    sampling: Sampling, seed: int | None, budget: int, stops: Collection[int]
) -> genai.GenerationConfig:
    config = genai.GenerationConfig()
    config.max_new_tokens = budget
    config.stop_token_ids = set(stops)
    config.repetition_penalty = sampling.repetition_penalty
    config.presence_penalty = sampling.presence_penalty
    config.frequency_penalty = sampling.frequency_penalty
    config.do_sample = seed is not None
    if seed is not None:
        config.rng_seed = seed % (1 << 64)
        config.temperature = sampling.temperature
        config.top_p = sampling.top_p
        config.min_p = sampling.min_p
        if sampling.top_k:
            config.top_k = sampling.top_k
    return config


def constrain(config: genai.GenerationConfig, language: str, source: str) -> None:
    config.structured_output_config = genai.StructuredOutputConfig(**{LANGUAGES[language]: source})


def refuse_multimodal(folder: ModelFolder) -> None:
    if folder.is_multimodal:
        raise InputError(
            msg("The native engine cannot run a multimodal model."), msg("Use the traced engine.")
        )


class NativePipeline:
    def __init__(self, folder: ModelFolder, device: str, config: ModelLoadConfig) -> None:
        refuse_multimodal(folder)
        given = user_properties(device, config)
        properties: dict[str, str | int] = dict(given)
        properties.pop(CACHE_LIMIT, None)
        self.limits = ContextLimits.of(folder.context)
        if family(device) == "NPU":
            properties["MAX_PROMPT_LEN"], properties["MIN_RESPONSE_LEN"] = static_lengths(given)
            self.limits = static_limits(given, folder.context)
        self._device = device
        with on_device(device, msg("compiling the model")):
            self._pipeline = genai.LLMPipeline(folder.path, device, **properties)

    def generate(
        self, prompt: list[int], config: genai.GenerationConfig, on_token: Callable[[int], bool]
    ) -> list[int]:
        """Returns the output tokens. `on_token` gets each one, and returns False to stop."""
        tokens = np.array([prompt], np.int64)
        inputs = genai.TokenizedInputs(ov.Tensor(tokens), ov.Tensor(np.ones_like(tokens)))
        with on_device(self._device, msg("running the model")):
            try:
                return list(self._pipeline.generate(inputs, config, _Streamer(on_token)).tokens[0])
            except RuntimeError as error:
                if "xgrammar" not in str(error):
                    raise
                raise ConstraintError(
                    msg(
                        "OpenVINO GenAI refuses this constraint as written: {cause}",
                        cause=cause_of(error),
                    ),
                    msg("Use the traced engine, which rewrites the constraint first."),
                ) from error
