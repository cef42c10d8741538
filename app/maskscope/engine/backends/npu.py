"""The NPU back end. Its shapes are static: one prefill from the start, then a token a pass."""

from collections.abc import Mapping

import openvino as ov

from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.backends.model_runner import ModelRunner
from maskscope.engine.backends.stateful import StatefulBackend

PROMPT_LENGTH = "NPUW_LLM_MAX_PROMPT_LEN"
RESPONSE_LENGTH = "NPUW_LLM_MIN_RESPONSE_LEN"
_DEFAULT_LENGTHS = {PROMPT_LENGTH: 1024, RESPONSE_LENGTH: 512}
_LENGTH_MULTIPLE = 64
_LLM_MODE = {
    "NPU_USE_NPUW": "YES",
    "NPUW_LLM": "YES",
    "NPUW_LLM_BATCH_DIM": "0",
    "NPUW_LLM_SEQ_LEN_DIM": "2",
}


def static_lengths(properties: Mapping[str, str]) -> tuple[int, int]:
    """The most tokens of prompt and of response, rounded up as the NPU plug-in does."""
    lengths = []
    for name, default in _DEFAULT_LENGTHS.items():
        given = properties.get(name, str(default))
        if not given.isdecimal() or int(given) < 1:
            raise InputError(
                msg(
                    "The device property {name} must be a number of tokens, not `{value}`.",
                    name=name,
                    value=given,
                )
            )
        lengths.append(-(-int(given) // _LENGTH_MULTIPLE) * _LENGTH_MULTIPLE)
    return lengths[0], lengths[1]


def static_limits(properties: Mapping[str, str], context: int) -> ContextLimits:
    prompt, response = static_lengths(properties)
    hint = msg(
        "The NPU's lengths are fixed at compile time. Raise the device properties "
        "NPUW_LLM_MAX_PROMPT_LEN (now {prompt}) and NPUW_LLM_MIN_RESPONSE_LEN (now "
        "{response}).",
        prompt=prompt,
        response=response,
    )
    return ContextLimits(min(context, prompt + response), min(context - 1, prompt), hint)


class NpuBackend(StatefulBackend):
    def __init__(
        self,
        core: ov.Core,
        model: ov.Model,
        device: str,
        properties: Mapping[str, str],
        context: int,
    ) -> None:
        prompt, response = static_lengths(properties)
        lengths = {PROMPT_LENGTH: str(prompt), RESPONSE_LENGTH: str(response)}
        compiled = core.compile_model(model, device, {**_LLM_MODE, **properties, **lengths})
        super().__init__(ModelRunner(compiled, device), static_limits(properties, context))

    def chunk_size(self, position: int, preferred: int) -> int:
        return 1 if position else self.limits.prompt_limit
