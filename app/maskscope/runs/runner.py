"""`Runner`: owns the worker processes and the queue of local runs."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from maskscope.domain.calls import Answer, Call, Read, Validate
from maskscope.domain.errors import ModelError
from maskscope.domain.events import Event, LoadedModel
from maskscope.domain.messages import msg
from maskscope.domain.model_calls import (
    Device,
    Diagnose,
    ListDevices,
    Load,
    ModelLoadConfig,
    RenderPrompt,
    SearchVocabulary,
    TokenMatches,
)
from maskscope.domain.outcome import RunAnalysis
from maskscope.domain.report import Violation
from maskscope.domain.request import ConstraintSpec, ModelChoice, Request
from maskscope.domain.trace import Trace
from maskscope.models.acquire import acquire
from maskscope.models.store import InstalledModel, ModelStore
from maskscope.runs.recording import Recording
from maskscope.runs.run import Run
from maskscope.runs.run_queue import RunQueue
from maskscope.runs.workers import grammar_worker, model_worker

if TYPE_CHECKING:
    from maskscope.remote.engine import ServerEngine

_REMEMBERED_CONSTRAINTS = 16
_PATIENCE_SECONDS = 1.5
_ACQUIRED_SECONDS = 5.0


class Runner:
    """Starts runs, and forwards calls to the model worker. Only `acquire` downloads a model.

    Send the calls of `domain.calls` to `grammar` directly.
    """

    def __init__(self, home: Path) -> None:
        self.store = ModelStore(home)
        self.grammar = grammar_worker()
        self.model = model_worker()
        self.queue = RunQueue()
        self._spare_grammar = grammar_worker()
        self._recently_read: dict[ConstraintSpec, None] = {}
        self._last_acquired: tuple[ModelLoadConfig | None, float] = None, 0.0
        self._acquiring: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @cached_property
    def servers(self) -> "ServerEngine":
        from maskscope.remote.engine import ServerEngine  # httpx would slow every launch

        return ServerEngine(self.grammar)

    def start(self, recording: Recording, paused: bool = False) -> Run:
        """Queue a run. With `paused` it takes one step and waits."""
        return Run(self, recording, paused)

    async def read(self, spec: ConstraintSpec, seconds: float) -> None:
        """Raises the constraint's error, if it has one, without loading a model."""
        if spec not in self._recently_read:
            await self._ask_grammar(Read(spec, seconds))
            self._recently_read[spec] = None
            if len(self._recently_read) > _REMEMBERED_CONSTRAINTS:
                del self._recently_read[next(iter(self._recently_read))]

    async def validate(self, spec: ConstraintSpec, text: str) -> tuple[Violation, ...]:
        return await self._ask_grammar(Validate(spec, text))

    async def devices(self) -> tuple[Device, ...]:
        return await self.model.ask(ListDevices())

    async def load(
        self, choice: ModelChoice, on_event: Callable[[Event], None] | None = None
    ) -> LoadedModel:
        """Load an installed model ahead of its first run."""
        return await self.model.ask(Load(self.installed(choice)), on_event)

    async def runs_together(self, choice: ModelChoice, on_event: Callable[[Event], None]) -> bool:
        """Loads a model, and says whether its traced runs can share their forward passes."""
        async with self.queue.turn(alone=False):
            config = await self.acquire(choice, on_event)
            return (await self.model.ask(Load(config), on_event)).backend == "paged"

    async def prompt_as_sent(self, request: Request) -> str:
        if request.engine == "server":
            return await self.servers.preview(request)
        return await self.model.ask(RenderPrompt(self.installed(request.model), request))

    async def search(
        self, request: Request, query: str, allowed_only: bool = False
    ) -> TokenMatches:
        """Searches the vocabulary at a step. Get `request` from `BranchPoint.request`."""
        config = self.installed(request.model)
        return await self.model.ask(SearchVocabulary(config, request, query, allowed_only))

    async def diagnose(self, trace: Trace, choice: ModelChoice) -> RunAnalysis:
        """Diagnoses a trace's first branch. `choice` must be the model that generated it."""
        steps = tuple(trace.steps(trace.branches[0].tip))
        async with self.queue.turn(alone=False):
            if (await self.load(choice)).fingerprint != trace.started.model.fingerprint:
                raise ModelError(msg("This run was made by another model."))
            return await self.model.ask(Diagnose(self.installed(choice), trace.request, steps))

    async def acquire(
        self, choice: ModelChoice, on_event: Callable[[Event], None]
    ) -> ModelLoadConfig:
        async with self._acquiring[choice.name]:  # runs that start together download it once
            model = await acquire(self.store, choice.name, choice.weights, on_event)
        config = self._load_config(model, choice)
        self._last_acquired = config, time.monotonic()
        return config

    def just_acquired(self, choice: ModelChoice) -> ModelLoadConfig | None:
        """Saves a batch from inspecting the model's files again for every row."""
        config, when = self._last_acquired
        fresh = config and config.choice == choice and time.monotonic() - when < _ACQUIRED_SECONDS
        return config if fresh else None

    def close(self) -> None:
        self.grammar.close()
        self._spare_grammar.close()
        self.model.close()

    def installed(self, choice: ModelChoice) -> ModelLoadConfig:
        model = self.store.find(choice.name, choice.weights)
        if model is None:
            raise ModelError(
                msg("This needs the model `{name}`, which is not installed.", name=choice.name)
            )
        return self._load_config(model, choice)

    async def _ask_grammar(self, call: Call[Answer]) -> Answer:
        """Turns to a second grammar worker if the call is stuck behind another's slow one."""
        if self.grammar.seconds_on_call > _PATIENCE_SECONDS:
            return await self._spare_grammar.ask(call)
        asking = asyncio.ensure_future(self.grammar.ask(call))
        try:
            while not (await asyncio.wait([asking], timeout=_PATIENCE_SECONDS))[0]:
                if self.grammar.seconds_on_call > _PATIENCE_SECONDS and self.grammar.is_queued(
                    call
                ):
                    asking.cancel()
                    return await self._spare_grammar.ask(call)
            return asking.result()
        finally:
            asking.cancel()

    def _load_config(self, model: InstalledModel, choice: ModelChoice) -> ModelLoadConfig:
        return ModelLoadConfig(
            model.path, model.title, model.suits_npu, choice, self.store.compiled(model.name)
        )
