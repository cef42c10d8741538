"""The model worker: holds one loaded model, and answers the calls of `domain.model_calls`."""

import openvino as ov

from maskscope.constraints.registry import read_constraint
from maskscope.domain import model_calls as calls
from maskscope.domain.errors import WorkerError
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Generated, ModelLoadConfig
from maskscope.domain.request import Request
from maskscope.engine.analysis.analyzer import RunAnalyzer
from maskscope.engine.analysis.search import search
from maskscope.engine.decoding.native import generate_natively, refuse_unsupported, replay, warm_up
from maskscope.engine.decoding.sequence import DecodeSequence
from maskscope.engine.loading.devices import list_devices
from maskscope.engine.model import EngineModel
from maskscope.engine.scheduler import (
    Scheduler,
    Stopped,
)
from maskscope.workers.host import CallContext, Handler
from maskscope.workers.wire import Signal


class ModelWorker:
    def __init__(self) -> None:
        self._core = ov.Core()
        self._loaded: EngineModel | None = None

    def handle(self, call: object, caller: CallContext) -> object:
        try:
            if caller.stopped:
                raise Stopped
            return self._answer(call, caller)
        except Stopped:
            raise WorkerError(msg("The model worker was asked to stop.")) from None

    def _answer(self, call: object, caller: CallContext) -> object:
        match call:
            case calls.ListDevices():
                return list_devices(self._core)
            case calls.Load(config):
                model = self.model(config, caller)
                return model.describe(model.scheduler(caller).backend.limits.context)
            case calls.DetectCallFormat(config):
                return self.model(config, caller).tokenizer.call_format
            case calls.RenderPrompt(config, request):
                model = self.model(config, caller)
                task = request.with_call_format(model.tokenizer.call_format).task
                return model.prompt(task, read_constraint(task.constraint)).text
            case calls.Generate():
                return self._generate(call, caller)
            case calls.Measure():
                return self._measure(call, caller)
            case calls.Diagnose(config, request, steps):
                model = self.model(config, caller)
                scheduler = model.scheduler(caller)
                analyzer = RunAnalyzer(model, request, steps, scheduler.backend.limits.context)
                return scheduler.run(analyzer.run(), caller)
            case calls.SearchVocabulary(config):
                model = self.model(config, caller)
                return model.scheduler(caller).run(search(model, call, caller), caller)
        raise TypeError(f"the model worker cannot answer {type(call).__name__}")

    def model(self, config: ModelLoadConfig, caller: CallContext) -> EngineModel:
        if self._loaded is None or self._loaded.config != config:
            self._loaded = None  # two models may not fit in memory
            self._loaded = EngineModel(self._core, config, caller)
        return self._loaded

    def _generate(self, call: calls.Generate, caller: CallContext) -> Generated:
        model, request = self.model(call.config, caller), call.request
        if call.paused:
            caller.receive(Signal.STEP)
        if request.engine == "traced":
            model.drop_pipeline()
            return _decode(model, model.scheduler(caller), request, caller)
        refuse_unsupported(request)
        output = generate_natively(model, model.pipeline(caller), request, caller)
        if not caller.stopped:
            model.scheduler(caller).run(replay(model, request, output.tokens, caller), caller)
        return output.generated

    def _measure(self, call: calls.Measure, caller: CallContext) -> Generated:
        model, request = self.model(call.config, caller), call.request
        if request.engine == "traced":
            if call.fresh:
                model.forget()
            return _decode(model, model.scheduler(caller, keep_both=True), request, caller)
        refuse_unsupported(request)
        if call.fresh:
            # GenAI has no call that empties its prefix cache.
            model.drop_pipeline()
            warm_up(model, model.pipeline(caller, keep_both=True), request)
        pipeline = model.pipeline(caller, keep_both=True)
        return generate_natively(model, pipeline, request, caller).generated


def _decode(
    model: EngineModel, scheduler: Scheduler, request: Request, caller: CallContext
) -> Generated:
    limits, costs = scheduler.backend.limits, scheduler.costs
    sequence = DecodeSequence(model, request, caller, limits, costs, model.last_output)
    generated = scheduler.run(sequence.run(), caller, sequence.meter)
    model.last_output = sequence.output.data
    return generated


def create_handler() -> Handler:
    return ModelWorker().handle
