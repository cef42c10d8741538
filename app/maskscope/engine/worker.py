"""The model worker: holds one loaded model, and answers the calls of `domain.model_calls`."""

import openvino as ov

from maskscope.constraints.registry import read_constraint
from maskscope.domain import model_calls as calls
from maskscope.domain.errors import WorkerError
from maskscope.domain.model_calls import Generated, ModelLoadConfig
from maskscope.engine.analysis.analyzer import RunAnalyzer
from maskscope.engine.analysis.search import search
from maskscope.engine.decoding.native import generate_natively, refuse_unsupported, replay, warm_up
from maskscope.engine.decoding.sequence import DecodeSequence
from maskscope.engine.decoding.step_recorder import Stopped
from maskscope.engine.loading.devices import list_devices
from maskscope.engine.model import EngineModel
from maskscope.workers.host import CallContext, Handler
from maskscope.workers.wire import Signal


class ModelWorker:
    def __init__(self) -> None:
        self._core = ov.Core()
        self._loaded: EngineModel | None = None

    def handle(self, call: object, job: CallContext) -> object:
        try:
            if job.stopped:
                raise Stopped
            return self._answer(call, job)
        except Stopped:
            raise WorkerError("The model worker was asked to stop.") from None

    def _answer(self, call: object, job: CallContext) -> object:
        match call:
            case calls.ListDevices():
                return list_devices(self._core)
            case calls.Load(placement):
                model = self.model(placement, job)
                return model.describe(model.predictor(job).network.room.context)
            case calls.DetectCallFormat(placement):
                return self.model(placement, job).tokenizer.call_format
            case calls.RenderPrompt(placement, request):
                model = self.model(placement, job)
                task = request.with_call_format(model.tokenizer.call_format).task
                return model.prompt(task, read_constraint(task.constraint)).text
            case calls.Generate():
                return self._generate(call, job)
            case calls.Measure():
                return self._measure(call, job)
            case calls.Diagnose(placement, request, steps):
                return RunAnalyzer(self.model(placement, job), request, steps, job).insight()
            case calls.SearchVocabulary(placement):
                return search(self.model(placement, job), call, job)
        raise TypeError(f"the model worker cannot answer {type(call).__name__}")

    def model(self, placement: ModelLoadConfig, job: CallContext) -> EngineModel:
        if self._loaded is None or self._loaded.placement != placement:
            self._loaded = None  # two models may not fit in memory
            self._loaded = EngineModel(self._core, placement, job)
        return self._loaded

    def _generate(self, call: calls.Generate, job: CallContext) -> Generated:
        model, request = self.model(call.placement, job), call.request
        if call.paused:
            job.receive(Signal.STEP)
        if request.engine == "traced":
            model.drop_pipeline()
            return DecodeSequence(model, model.predictor(job), request, job).generate()
        refuse_unsupported(request)
        output = generate_natively(model, model.pipeline(job), request, job)
        if not job.stopped:
            replay(model, request, output.tokens, job)
        return output.generated

    def _measure(self, call: calls.Measure, job: CallContext) -> Generated:
        model, request = self.model(call.placement, job), call.request
        if request.engine == "traced":
            if call.fresh:
                model.forget()
            return DecodeSequence(
                model, model.predictor(job, keep_both=True), request, job
            ).generate()
        refuse_unsupported(request)
        if call.fresh:
            # GenAI has no call that empties its prefix cache.
            model.drop_pipeline()
            warm_up(model, model.pipeline(job, keep_both=True), request)
        pipeline = model.pipeline(job, keep_both=True)
        return generate_natively(model, pipeline, request, job).generated


def create_handler() -> Handler:
    return ModelWorker().handle
