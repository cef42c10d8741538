"""A loaded model: its files, its tokenizer, and the engine that is compiled for it."""

import gc
import json

import openvino as ov

from maskscope.answers.chat import chat_turns
from maskscope.constraints.base import Constraint
from maskscope.constraints.tools import ToolsConstraint, formats
from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.events import LoadedModel, Notice, Progress
from maskscope.domain.messages import msg, sentences
from maskscope.domain.model_calls import DeviceReport, ModelLoadConfig, Priority
from maskscope.domain.request import Task
from maskscope.engine.backends import compile_backend, compile_reference, device_check, read_model
from maskscope.engine.backends.base import Backend, Logits
from maskscope.engine.backends.pipeline import NativePipeline
from maskscope.engine.backends.stored_verdict import StoredVerdict
from maskscope.engine.choosing.task_state import TaskStates
from maskscope.engine.loading.devices import (
    candidate_devices,
    has_cache,
    list_devices,
    traced_properties,
)
from maskscope.engine.loading.folder import read_folder
from maskscope.engine.loading.gguf import unpacked
from maskscope.engine.sampling.masks import MaskCompiler
from maskscope.engine.scheduler import Scheduler
from maskscope.engine.tokenization.tokenizer import Prompt, Tokenizer, Tools
from maskscope.workers.host import CallContext


class EngineModel:
    """Compiles each engine on first use.

    Each has its own copy of the weights, so the other is dropped first, unless `keep_both` is set.
    """

    def __init__(self, core: ov.Core, config: ModelLoadConfig, caller: CallContext) -> None:
        self.config = config
        self.device, *self._next_devices = candidate_devices(list_devices(core), config)
        self._device_is_settled = False
        self.device_notices: list[Notice] = []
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
        self.task_states = TaskStates(self.tokenizer)
        # Drafts draw on these. A batch does not displace the output of the last interactive run.
        self.last_outputs: dict[Priority, bytes] = {}
        self._scheduler: Scheduler | None = None
        self._pipeline: NativePipeline | None = None

    def scheduler(self, caller: CallContext, keep_both: bool = False) -> Scheduler:
        self._settle_device(caller)
        if self._scheduler is None:
            self._scheduler = Scheduler(self._compile(caller, keep_both))
        return self._scheduler

    def pipeline(self, caller: CallContext, keep_both: bool = False) -> NativePipeline:
        self._settle_device(caller)
        if self._pipeline is None:
            self._before_compiling(caller, keep_both)
            self._pipeline = NativePipeline(self.folder, self.device, self.config)
        return self._pipeline

    def examine_device(self, caller: CallContext) -> DeviceReport:
        """Checks the device again, whatever verdict is stored, and measures its speed."""
        difference = None
        if self.device == "CPU":
            backend = self._compile(caller)
        else:
            backend, difference = self._check_device(self._reference_logits(caller), caller)
        passed = difference is None or difference <= device_check.TOLERANCE
        speeds = device_check.measure_speed(backend, self.tokenizer)
        return DeviceReport(passed, difference, *speeds)

    def forget(self) -> None:
        """Clears everything that the traced engine has cached from earlier runs."""
        self.last_outputs.clear()
        self.masks.clear()
        self.task_states.clear()
        self.tokenizer.clear()
        if self._scheduler:
            self._scheduler.backend.clear()
            self._scheduler.cache.clear()

    def drop_pipeline(self) -> None:
        self._pipeline = None

    def drop_engines(self) -> None:
        self._scheduler = self._pipeline = None

    def describe(self, context: int, backend: str | None = None) -> LoadedModel:
        size = int(self.tokenizer.vocabulary.used.sum())
        title, fingerprint = self.config.title, self.folder.fingerprint
        return LoadedModel(title, fingerprint, self.device, size, context, backend)

    def prompt(self, task: Task, constraint: Constraint) -> Prompt:
        description = constraint.describe()
        tools: Tools = ()
        calls_as = ""
        if isinstance(constraint, ToolsConstraint):
            tools, calls_as = self._template_tools(task, constraint), task.constraint.call_format
            description = constraint.describe_answer() if tools else description
        turns = chat_turns(task, description)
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

    def _settle_device(self, caller: CallContext) -> None:
        """Moves on to the first candidate that agrees with the CPU. A named device only warns."""

        def notify(message: str) -> None:
            self.device_notices.append(Notice(message))
            caller.emit(self.device_notices[-1])

        expected = None
        while not self._device_is_settled and self.device != "CPU":
            passed = self._verdict().read()
            if passed is None:
                try:
                    expected = self._reference_logits(caller) if expected is None else expected
                except ModelError as error:  # the CPU may lack the memory for a large model
                    notify(_unchecked(self.device, error))
                    break
                backend, difference = self._check_device(expected, caller)
                self._scheduler, passed = Scheduler(backend), difference <= device_check.TOLERANCE
                del backend
            if passed:
                break
            notify(_mismatch(self.device, self.config.title, self._next_devices))
            if not self._next_devices:
                break
            self._scheduler, self.device = None, self._next_devices.pop(0)
        self._device_is_settled = True

    def _reference_logits(self, caller: CallContext) -> Logits:
        """The CPU's copy is dropped before the device's is compiled, as both may not fit."""
        caller.emit(Progress(msg("Checking the {device} against the CPU", device=self.device)))
        return device_check.probe(compile_reference(self._core, self.folder), self.tokenizer)

    def _check_device(self, expected: Logits, caller: CallContext) -> tuple[Backend, float]:
        backend = self._compile(caller)
        difference = device_check.difference(device_check.probe(backend, self.tokenizer), expected)
        self._verdict().write(difference <= device_check.TOLERANCE)
        return backend, difference

    def _verdict(self) -> StoredVerdict:
        properties = traced_properties(self.device, self.config)
        return StoredVerdict("device", self._core, self.folder.fingerprint, self.device, properties)

    def _compile(self, caller: CallContext, keep_both: bool = False) -> Backend:
        self._before_compiling(caller, keep_both)
        graph = self._unused_graph or read_model(self._core, self.folder)
        self._unused_graph = None
        properties = traced_properties(self.device, self.config)
        return compile_backend(self._core, graph, self.folder, self.device, properties)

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
            self.drop_engines()
        gc.collect()


def _mismatch(device: str, model: str, next_devices: list[str]) -> str:
    cause = msg(
        "The {device} failed its check: with {model}, its probabilities differ from the CPU's.",
        device=device,
        model=model,
    )
    if next_devices:
        return sentences(cause, msg("Using the {device} instead.", device=next_devices[0]))
    remedy = msg("Its output may be wrong. Update its driver, or choose another device or model.")
    return sentences(cause, remedy)


def _unchecked(device: str, error: ModelError) -> str:
    return msg(
        "The {device} could not be checked against the CPU. {cause}", device=device, cause=error
    )


def _logits_width(graph: ov.Model) -> int:
    width = graph.output(0).get_partial_shape()[-1]
    if width.is_dynamic:
        raise ModelError(msg("The model does not declare its vocabulary size."))
    return int(width.get_length())
