"""The warm-up of `maskscope bench`'s batch, and the two references that it is compared with."""

import time
from collections.abc import Sequence

import numpy as np
import openvino as ov
import openvino_genai as genai

from maskscope.constraints.registry import read_constraint
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import NativeBatch
from maskscope.domain.request import Request, Sampling
from maskscope.engine.backends.paged import CACHE_LIMIT
from maskscope.engine.backends.pipeline import constrain, generation_config, refuse_multimodal
from maskscope.engine.decoding.native import native_form, refuse_unsupported
from maskscope.engine.loading.devices import traced_properties
from maskscope.engine.loading.errors import on_device
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, LogitsRequest, Stopped, together
from maskscope.engine.sampling.sampler import seed_for
from maskscope.engine.scheduler import Scheduler
from maskscope.workers.host import CallContext

# This and a 16-bit KV cache were faster than GenAI's defaults: see docs/performance.md.
_PASS_TOKENS = 1024
_CACHE_GIGABYTES = 2
# Each engine first reads this prompt, which no row shares, and generates a few tokens after it.
_WARM_UP_PROMPT, _WARM_UP_TOKENS = list(range(100, 228)), 4


def time_native_batch(
    model: EngineModel, requests: Sequence[Request], caller: CallContext
) -> NativeBatch:
    """Runs the requests in GenAI's `ContinuousBatchingPipeline`, with prefix caching."""
    refuse_unsupported(requests[0])
    vocabulary, constraint = (
        model.tokenizer.vocabulary,
        read_constraint(requests[0].task.constraint),
    )
    prompts = [model.prompt(request.task, constraint).tokens for request in requests]
    configs = []
    for request in requests:
        task = request.task
        config = generation_config(
            task.sampling, seed_for(task.sampling), task.max_tokens, vocabulary.stops
        )
        constrain(config, *native_form(task.constraint))
        configs.append(config)
    warm_up = generation_config(Sampling(), None, _WARM_UP_TOKENS, vocabulary.stops)
    constrain(warm_up, "regex", "[a-z]{40}")
    with on_device(model.device, msg("running OpenVINO GenAI's continuous batching")):
        pipeline = _pipeline(model)
        _generate(pipeline, [_WARM_UP_PROMPT], [warm_up], caller)
        began = time.perf_counter()
        outputs = _generate(pipeline, prompts, configs, caller)
        seconds = time.perf_counter() - began
    return NativeBatch(
        seconds,
        sum(map(len, outputs)),
        sum(vocabulary.stops.isdisjoint(tokens[-1:]) for tokens in outputs),
        tuple(vocabulary.text_of(tokens).decode(errors="replace") for tokens in outputs),
        tuple(prompt + tokens[:-1] for prompt, tokens in zip(prompts, outputs, strict=True)),
    )


def warm_up_traced(model: EngineModel) -> Decoding[None]:
    """Triggers a new back end's one-off work, and then empties every cache."""
    for generated in range(_WARM_UP_TOKENS):
        yield LogitsRequest(_WARM_UP_PROMPT + _WARM_UP_PROMPT[:generated])
    model.forget()


def time_prefill(
    scheduler: Scheduler, sequences: Sequence[list[int]]
) -> Decoding[tuple[float, int]]:
    """The seconds that it takes only to read the sequences, and how many tokens that computes."""

    def read(tokens: list[int]) -> Decoding[None]:
        yield LogitsRequest(tokens)

    began, before = time.perf_counter(), scheduler.tokens_computed
    yield from together(map(read, sequences))
    return time.perf_counter() - began, scheduler.tokens_computed - before


def _pipeline(model: EngineModel) -> genai.ContinuousBatchingPipeline:
    refuse_multimodal(model.folder)
    scheduling = genai.SchedulerConfig()
    scheduling.enable_prefix_caching = True
    scheduling.max_num_batched_tokens = _PASS_TOKENS
    scheduling.cache_size = _CACHE_GIGABYTES
    ours = (CACHE_LIMIT, "ATTENTION_BACKEND")
    properties = {
        k: v for k, v in traced_properties(model.device, model.config).items() if k not in ours
    }
    return genai.ContinuousBatchingPipeline(model.folder.path, scheduling, model.device, properties)


def _generate(
    pipeline: genai.ContinuousBatchingPipeline,
    prompts: list[list[int]],
    configs: list[genai.GenerationConfig],
    caller: CallContext,
) -> list[list[int]]:
    handles = []

    def step() -> None:
        if caller.stopped:
            raise Stopped
        pipeline.step()

    for number, (prompt, config) in enumerate(zip(prompts, configs, strict=True)):
        tokens = ov.Tensor(np.array([prompt], np.int64))
        handles.append(pipeline.add_request(number, tokens, config))
        # GenAI looks for a cached prefix when a request is added, so the first is read ahead.
        while not number and pipeline.has_non_finished_requests() and not handles[0].can_read():
            step()
    while pipeline.has_non_finished_requests():
        step()
    return [[token for part in each.read_all() for token in part.generated_ids] for each in handles]
