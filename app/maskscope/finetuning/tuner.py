"""Carries out a plan: scores the base, trains, converts, scores the result, and stores it."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from maskscope.batches.evaluation.statistics import difference_of, score_of
from maskscope.batches.optimization.judging import fitted, pairs_as_run, pairs_if_fitted, row_counts
from maskscope.batches.optimization.labelled_rows import LabelledRow
from maskscope.batches.optimization.row_runner import HeldOutRun, RowRunner
from maskscope.documents.files import storage_error
from maskscope.domain.errors import InputError, ModelError, WorkerError
from maskscope.domain.events import Event, Notice, Progress
from maskscope.domain.examples import Example
from maskscope.domain.messages import msg
from maskscope.domain.request import ModelChoice, Task
from maskscope.finetuning.calls import EncodeSamples, Train, TrainingReport, TrainingSample
from maskscope.finetuning.dataset import as_trained, sample_worker
from maskscope.finetuning.plan import TuningPlan
from maskscope.finetuning.result import TunedModel, licence_of
from maskscope.models import folders
from maskscope.models.acquire import install, publish
from maskscope.models.building import ModelBuilder, fetch_source
from maskscope.models.calls import BuildJob
from maskscope.models.manifest import MANIFEST, Manifest
from maskscope.models.names import Repository, origin_of
from maskscope.models.staging import staging_folder
from maskscope.models.store import ModelStore, key_of
from maskscope.runs.run import ExtraValidator
from maskscope.session.session import Session
from maskscope.workers.client import Worker
from maskscope.workers.starting import Interpreter
from maskscope.workers.threads import in_thread

TRAINER_PACKAGES = ("peft>=0.20,<1", "accelerate>=1.1,<2")


class FineTuner:
    """All the work is done in a staging folder, which enters the store last, with one rename.

    Cancel `run` to stop. `on_event` also receives a `TrainingStep` for each step.
    """

    def __init__(
        self,
        store: ModelStore,
        plan: TuningPlan,
        on_event: Callable[[Event], None],
        validator: ExtraValidator | None = None,
    ) -> None:
        self._store, self._plan, self._on_event, self._validator = store, plan, on_event, validator
        self._request = plan.request.replace(engine="traced")
        self._origin = origin_of(plan.request.model.name)

    async def run(self) -> TunedModel:
        store, origin, notify = self._store, self._origin, self._on_event
        base = await install(store, str(origin), self._plan.weights, notify, keep_download=True)
        if folders.main_graph(base.path).name != folders.GRAPH:
            message = msg("{name} also reads images, so it cannot be fine-tuned here.", name=origin)
            raise InputError(message, msg("Choose a model that reads only text."))
        python = await store.converter.prepare(notify, TRAINER_PACKAGES)
        waiting = Progress(msg("Waiting for other work on {name}", name=origin.name))
        try:
            # The base's own lock keeps other processes from deleting its download.
            async with staging_folder(
                store.staging, key_of(origin), lambda: notify(waiting)
            ) as work:
                source = origin if isinstance(origin, Path) else store.downloads / key_of(origin)
                await fetch_source(BuildJob(origin, self._plan.weights, source, work), notify)
                return await self._tune(base.path, source, work, python)
        except OSError as error:
            raise storage_error(store.root, error) from error

    async def _tune(self, base: Path, source: Path, work: Path, python: Interpreter) -> TunedModel:
        plan, original = self._plan, self._request.task
        learning = original.with_examples(_examples(plan.training))
        task = as_trained(learning)
        samples = await self._samples(base, task, work)
        longest = max(len(sample.learned) for sample in samples)
        task = task.replace(max_tokens=max(task.max_tokens, longest))
        before, _ = await self._score(base, learning, work, msg("Scoring the base model"))

        merged = work / "merged" / plan.name
        merged.mkdir(parents=True)
        report = await self._train(Train(source, merged, samples), python)
        job = BuildJob(merged, plan.weights, merged, work)
        await ModelBuilder(job, self._store.converter, self._on_event, True).build()
        await in_thread(lambda: shutil.rmtree(merged))
        after, fingerprint = await self._score(
            job.target, task, work, msg("Scoring the tuned model")
        )

        was = [row_counts(pairs_as_run(run)) for run in before]
        now = list(map(row_counts, await in_thread(lambda: pairs_if_fitted(task, after))))
        task = task.with_examples(original.examples)
        tuned = TunedModel(
            plan.name,
            self._store.entry(Repository(plan.name), None),
            base=str(self._origin),
            licence=licence_of(source),
            weights=plan.weights,
            task=task.replace(weights=await in_thread(lambda: fitted(task, after, fingerprint))),
            training_rows=len(plan.training),
            held_out_rows=len(plan.held_out),
            before=score_of(Counter(was)),
            after=score_of(Counter(now)),
            difference=difference_of(Counter(zip(was, now, strict=True))),
            training=report,
        )
        tuned.write_record(job.target, source)
        # With no `weights`, the store never looks on a hub for another conversion of this name.
        files = {file: size for file, size in folders.sizes(job.target).items() if file != MANIFEST}
        Manifest(name=plan.name, files=files).write(job.target)
        publish(self._store, Repository(plan.name), job.target)
        return tuned

    def _choice(self, folder: Path) -> ModelChoice:
        return self._request.model.replace(name=str(folder), weights=None)

    async def _samples(self, base: Path, task: Task, work: Path) -> list[TrainingSample]:
        self._on_event(Progress(msg("Preparing the examples")))
        with closing(Session(work)) as session, closing(sample_worker()) as worker:
            config = session.runner.installed(self._choice(base))
            call = EncodeSamples(config, self._request.replace(task=task))
            return await worker.ask(call, self._on_event)

    async def _score(
        self, model: Path, task: Task, work: Path, title: str
    ) -> tuple[list[HeldOutRun], str]:
        """The held-out runs, and the model's fingerprint. Its session leaves nothing behind."""
        rows, runs = self._plan.held_out, list[HeldOutRun]()

        def pass_on(event: Event) -> None:  # progress would name the model by its folder
            if isinstance(event, Notice):
                self._on_event(event)

        def add(run: HeldOutRun) -> None:
            runs.append(run)
            self._on_event(Progress(title, len(runs) / len(rows)))

        with closing(Session(work)) as session:
            request = self._request.replace(model=self._choice(model))
            runner = RowRunner(session, request, pass_on, self._validator)
            self._on_event(Progress(title, 0))
            await runner.prepare()
            await runner.run(task, rows, add)
            if task.shots != 0 and all(run.error for run in runs):  # the examples leave no room
                runs.clear()
                await runner.run(task.replace(shots=0), rows, add)
        if error := all(run.error for run in runs) and runs[0].error:
            raise error
        return runs, runner.fingerprint

    async def _train(self, call: Train, python: Interpreter) -> TrainingReport:
        self._on_event(Progress(msg("Starting the trainer")))
        worker = Worker("maskscope.finetuning.trainer_worker", msg("trainer"), python=python)
        with closing(worker):
            try:
                return await worker.ask(call, self._on_event)
            except WorkerError as error:
                hint = msg(
                    "It may have run out of memory. Close other programs, or use a smaller base."
                )
                raise ModelError(error.message, hint) from error


def _examples(rows: Iterable[LabelledRow]) -> list[Example]:
    return [Example(inputs=row.inputs, expected=row.expected) for row in rows]
