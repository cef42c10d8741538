"""The model worker: holds one loaded model, and answers the calls of `domain.model_calls`."""

from collections import deque
from concurrent.futures import Future
from contextlib import nullcontext
from typing import TypeVar

import openvino as ov

from maskscope.constraints.registry import read_constraint
from maskscope.domain import model_calls as calls
from maskscope.domain.errors import WorkerError
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import Generated, ModelLoadConfig, Priority
from maskscope.domain.request import Request
from maskscope.engine.analysis.analyzer import RunAnalyzer
from maskscope.engine.analysis.search import search
from maskscope.engine.batch_timing import time_native_batch, time_prefill, warm_up_traced
from maskscope.engine.calibration import weights_for
from maskscope.engine.decoding.drafts.segments import EarlierOutput
from maskscope.engine.decoding.native import generate_natively, refuse_unsupported, replay, warm_up
from maskscope.engine.decoding.prepared_request import prepare_request
from maskscope.engine.decoding.sequence import DecodeSequence
from maskscope.engine.loading.devices import list_devices
from maskscope.engine.meter import RunMeter
from maskscope.engine.model import EngineModel
from maskscope.engine.requests import Decoding, Stopped
from maskscope.engine.scheduler import Scheduler
from maskscope.workers.host import CallContext, ConcurrentHandler

_Result = TypeVar("_Result")


class ModelWorker:
    """Runs many calls at once: each becomes a sequence of the model's scheduler.

    A call that replaces the compiled model waits until no sequence needs a pass, and later calls
    wait behind it. A paused sequence keeps its own model loaded.
    """

    def __init__(self) -> None:
        self._core = ov.Core()
        self._loaded: EngineModel | None = None
        self._waiting: deque[tuple[object, CallContext, Future[object]]] = deque()
        self._schedulers: set[Scheduler] = set()
        self._busy = False

    def __call__(self, call: object, caller: CallContext) -> Future[object]:
        answer: Future[object] = Future()
        self._waiting.append((call, caller, answer))
        return answer

    def step(self) -> bool:
        """Admits the calls that may start, and runs one forward pass. False if all are paused."""
        while self._waiting and not (self._busy and self._replaces_model(self._waiting[0][0])):
            self._admit(*self._waiting.popleft())
        self._busy = any([scheduler.step() for scheduler in self._schedulers])  # noqa: C419
        self._schedulers = {each for each in self._schedulers if not each.is_empty}
        return self._busy or bool(self._waiting)

    def model(self, config: ModelLoadConfig, caller: CallContext) -> EngineModel:
        if self._loaded is None or self._loaded.config != config:
            self._loaded = None  # two models may not fit in memory
            self._loaded = EngineModel(self._core, config, caller)
        return self._loaded

    def _replaces_model(self, call: object) -> bool:
        if isinstance(call, calls.Generate) and call.request.engine != "traced":
            return True
        config = getattr(call, "config", None)
        return config is not None and (self._loaded is None or self._loaded.config != config)

    def _admit(self, call: object, caller: CallContext, answer: Future[object]) -> None:
        def fail(error: BaseException) -> None:
            stopped = WorkerError(msg("The model worker was asked to stop."))
            answer.set_exception(stopped if isinstance(error, Stopped) else error)

        def settle(done: Future[object]) -> None:
            if error := done.exception():
                fail(error)
            else:
                answer.set_result(done.result())

        try:
            if caller.stopped:
                raise Stopped
            result = self._answer(call, caller)
        except Exception as error:
            fail(error)
            return
        if isinstance(result, Future):
            result.add_done_callback(settle)
        else:
            answer.set_result(result)

    def _answer(self, call: object, caller: CallContext) -> object:
        """The answer, or its `Future` if it takes forward passes."""
        match call:
            case calls.ListDevices():
                return list_devices(self._core)
            case calls.Load(config):
                model = self.model(config, caller)
                backend = model.scheduler(caller).backend
                return model.describe(backend.limits.context, backend.name)
            case calls.ExamineDevice(config):
                return EngineModel(self._core, config, caller).examine_device(caller)
            case calls.DetectCallFormat(config):
                return self.model(config, caller).tokenizer.call_format
            case calls.RenderPrompt(config, request):
                model = self.model(config, caller)
                task = request.with_call_format(model.tokenizer.call_format).as_traced().task
                return model.prompt(task, read_constraint(task.constraint)).text
            case calls.Generate():
                return self._generate(call, caller)
            case calls.Measure():
                return self._measure(call, caller)
            case calls.Recompile(config):
                model = self.model(config, caller)
                model.drop_engines()
                return self._schedule(model.scheduler(caller), warm_up_traced(model), caller)
            case calls.MeasureNativeBatch(config, requests):
                return time_native_batch(self.model(config, caller), requests, caller)
            case calls.MeasurePrefill(config, sequences):
                model = self.model(config, caller)
                model.forget()
                scheduler = model.scheduler(caller)
                reading = time_prefill(scheduler, sequences)
                return self._schedule(scheduler, reading, caller, priority=Priority.BATCH)
            case calls.Diagnose(config, request, steps):
                model = self.model(config, caller)
                scheduler = model.scheduler(caller)
                analyzer = RunAnalyzer(model, request, steps, scheduler.backend.limits.context)
                return self._schedule(scheduler, analyzer.run(), caller)
            case calls.SearchVocabulary(config):
                model = self.model(config, caller)
                return self._schedule(model.scheduler(caller), search(model, call, caller), caller)
        raise TypeError(f"the model worker cannot answer {type(call).__name__}")

    def _generate(self, call: calls.Generate, caller: CallContext) -> Generated | Future[Generated]:
        model, request = self.model(call.config, caller), call.request
        for notice in model.device_notices:  # from the call that loaded the model
            caller.emit(notice)
        if call.paused:
            caller.start_paused()
        if request.engine == "traced":
            model.drop_pipeline()
            return self._decode(model, model.scheduler(caller), request, caller, call.priority)
        refuse_unsupported(request)
        output = generate_natively(model, model.pipeline(caller), request, caller)
        if caller.stopped:
            return output.generated

        def replayed() -> Decoding[Generated]:
            yield from replay(model, request, output.tokens, caller)
            return output.generated

        return self._schedule(model.scheduler(caller), replayed(), caller)

    def _measure(self, call: calls.Measure, caller: CallContext) -> Generated | Future[Generated]:
        model, request = self.model(call.config, caller), call.request
        if request.engine == "traced":
            if call.fresh:
                model.forget()
            return self._decode(model, model.scheduler(caller, keep_both=True), request, caller)
        refuse_unsupported(request)
        if call.fresh:
            # GenAI has no call that empties its prefix cache.
            model.drop_pipeline()
            warm_up(model, model.pipeline(caller, keep_both=True), request)
        pipeline = model.pipeline(caller, keep_both=True)
        return generate_natively(model, pipeline, request, caller).generated

    def _decode(
        self,
        model: EngineModel,
        scheduler: Scheduler,
        request: Request,
        caller: CallContext,
        priority: Priority = Priority.INTERACTIVE,
    ) -> Future[Generated]:
        meter = RunMeter(scheduler.time)

        def decode() -> Decoding[Generated]:
            prepared = yield from prepare_request(model, request, caller)
            weights = yield from weights_for(model, scheduler, request, caller)
            if weights:
                meter.restart()
            # In the window a person edits one task, while each request or row has its own input.
            earlier = EarlierOutput(
                model.last_outputs.get(priority, b""), priority is not Priority.INTERACTIVE
            )
            sequence = DecodeSequence(model, prepared, caller, scheduler, meter, earlier, weights)
            with caller.grouping_steps() if priority is Priority.BATCH else nullcontext():
                generated = yield from sequence.run()
            model.last_outputs[priority] = sequence.output.data
            return generated

        return self._schedule(scheduler, decode(), caller, meter, priority)

    def _schedule(
        self,
        scheduler: Scheduler,
        decoding: Decoding[_Result],
        caller: CallContext,
        meter: RunMeter | None = None,
        priority: Priority = Priority.INTERACTIVE,
    ) -> Future[_Result]:
        self._schedulers.add(scheduler)
        self._busy = True
        return scheduler.add(decoding, caller, meter, priority)


def create_handler() -> ConcurrentHandler:
    return ModelWorker()
