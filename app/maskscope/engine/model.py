"""A loaded model: its files, its tokenizer, and the engine that is compiled for it."""

import gc
import json

import openvino as ov

from maskscope.constraints.base import Constraint
from maskscope.constraints.tools import ToolsConstraint, formats
from maskscope.domain.conversation import conversation, with_instruction
from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.events import LoadedModel, Notice, Progress
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import ModelLoadConfig, Priority
from maskscope.domain.request import Task
from maskscope.engine.backends import compile_backend, read_model
from maskscope.engine.backends.pipeline import NativePipeline
from maskscope.engine.loading.devices import (
    choose_device,
    has_cache,
    list_devices,
    traced_properties,
)
from maskscope.engine.loading.folder import read_folder
from maskscope.engine.loading.gguf import unpacked
from maskscope.engine.sampling.masks import MaskCompiler
from maskscope.engine.scheduler import (
    Scheduler,
)
from maskscope.engine.tokenization.tokenizer import Prompt, Tokenizer, Tools
from maskscope.workers.host import CallContext


class EngineModel:
    """Compiles each engine on first use.

    Each has its own copy of the weights, so the other is dropped first, unless `keep_both` is set.
    """

    def __init__(self, core: ov.Core, config: ModelLoadConfig, caller: CallContext) -> None:
        self.config = config
        self.device = choose_device(list_devices(core), config)
        caller.emit(Progress(msg("Loading {model}", model=config.title)))
        if not has_cache(config):
            folder = config.cache.parent
            caller.emit(
                Notice(
                    msg(
                        "{folder} is not writable, so the compiled model is not cached.",
                        folder=folder,
                    )
                )
            )
        path = config.path
        self.folder = read_folder(unpacked(path, config.cache) if path.is_file() else path)
        self._core = core
        self._unused_graph: ov.Model | None = read_model(core, self.folder)
        self.tokenizer = Tokenizer(self.folder, _logits_width(self._unused_graph))
        self.masks = MaskCompiler(self.tokenizer.vocabulary)
        # Drafts draw on these. A batch does not displace the output of the last interactive run.
        self.last_outputs: dict[Priority, bytes] = {}
        self._scheduler: Scheduler | None = None
        self._pipeline: NativePipeline | None = None

    def scheduler(self, caller: CallContext, keep_both: bool = False) -> Scheduler:
        if self._scheduler is None:
            self._before_compiling(caller, keep_both)
            graph = self._unused_graph or read_model(self._core, self.folder)
            self._unused_graph = None
            properties = traced_properties(self.device, self.config)
            backend = compile_backend(self._core, graph, self.folder, self.device, properties)
            self._scheduler = Scheduler(backend)
        return self._scheduler

    def pipeline(self, caller: CallContext, keep_both: bool = False) -> NativePipeline:
        if self._pipeline is None:
            self._before_compiling(caller, keep_both)
            self._pipeline = NativePipeline(self.folder, self.device, self.config)
        return self._pipeline

    def forget(self) -> None:
        """Clears everything that the traced engine has cached from earlier runs."""
        self.last_outputs.clear()
        self.masks.clear()
        if self._scheduler:
            self._scheduler.backend.clear()
            self._scheduler.cache.clear()

    def drop_pipeline(self) -> None:
        self._pipeline = None

    def describe(self, context: int, backend: str | None = None) -> LoadedModel:
        size = int(self.tokenizer.vocabulary.used.sum())
        title, fingerprint = self.config.title, self.folder.fingerprint
        return LoadedModel(title, fingerprint, self.device, size, context, backend)

    def prompt(self, task: Task, constraint: Constraint) -> Prompt:
        description = constraint.describe() if task.describe else ""
        tools: Tools = ()
        calls_as = ""
        if isinstance(constraint, ToolsConstraint):
            tools, calls_as = self._template_tools(task, constraint), task.constraint.call_format
            description = constraint.describe_answer() if tools else description
        # The description goes last, so that editing it keeps the cached prefix valid.
        turns = with_instruction(conversation(task.system, task.turns, task.prompt), description)
        return self.tokenizer.prompt(turns, task.think > 0, tools, calls_as)

    def check_origin(self, fingerprint: str, tokens: list[int]) -> None:
        """Raises if the tokens were recorded with another model."""
        foreign = any(not 0 <= token < len(self.tokenizer.vocabulary) for token in tokens)
        if foreign or fingerprint not in ("", self.folder.fingerprint):
            raise InputError(
                msg(
                    "This trace was made with other weights or another tokenizer "
                    "than those of {model}.",
                    model=self.config.title,
                ),
                msg("Run it again to get a trace for this model."),
            )

    def _template_tools(self, task: Task, constraint: ToolsConstraint) -> Tools:
        """The tools for the chat template, which can describe them only in its own format."""
        own = task.constraint.call_format == self.tokenizer.call_format != formats.PLAIN
        if not (task.describe and own):
            return ()
        tools: Tools = json.loads(self.tokenizer.escape_special_tokens(constraint.definitions))
        return tools if self.tokenizer.takes(tools) else ()

    def _before_compiling(self, caller: CallContext, keep_both: bool) -> None:
        caller.emit(
            Progress(
                msg(
                    "Compiling {model} for the {device}",
                    model=self.config.title,
                    device=self.device,
                )
            )
        )
        if not keep_both:
            self._scheduler = self._pipeline = None
        gc.collect()


def _logits_width(graph: ov.Model) -> int:
    width = graph.output(0).get_partial_shape()[-1]
    if width.is_dynamic:
        raise ModelError(msg("The model does not declare its vocabulary size."))
    return int(width.get_length())
