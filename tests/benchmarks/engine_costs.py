"""The traced engine's memory, its cost for each step at 150,000 tokens, and how fast Stop acts.

python -m tests.benchmarks.engine_costs MODEL_FOLDER
"""

import asyncio
import itertools
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from maskscope.constraints.registry import read_constraint
from maskscope.documents.presets import PRESETS, locate_preset
from maskscope.domain.events import Finished, Stepped
from maskscope.domain.request import ModelChoice, Request, Sampling
from maskscope.domain.steps import Origin
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.decoding.step_recorder import StepRecorder
from maskscope.engine.meter import RunMeter
from maskscope.engine.sampling.distribution import Distribution
from maskscope.engine.sampling.masks import MaskCompiler
from maskscope.engine.sampling.sampler import Sampler
from maskscope.engine.tokenization.vocabulary import Vocabulary
from maskscope.runs.recording import Recording
from maskscope.runs.runner import Runner
from tests.support.engine import EngineHarness, quiet_caller, task

BERLIN = PRESETS.load(locate_preset("berlin")).task
PROFILE = PRESETS.load(locate_preset("profile")).task
WIDE = 150_000


def step_cost(vocabulary, tokens, sampling):
    """Milliseconds to mask, sample and record a step, along a real output."""
    constraint = read_constraint(PROFILE.constraint)
    mask = MaskCompiler(vocabulary).compile(constraint.grammar)
    output, meter = SequenceState([0], constraint, mask, vocabulary), RunMeter()
    recorder = StepRecorder(output, vocabulary, meter, quiet_caller())
    sampler = Sampler(sampling, sampling.seed)
    rows = np.random.default_rng(0).normal(0, 3, (16, len(vocabulary))).astype("f")
    for token, logits in zip(tokens, itertools.cycle(rows)):
        with meter.on_mask():
            distribution = Distribution(logits, output.allowed(), vocabulary)
            sampler.choose(distribution, output.context)
        recorder.write(token, distribution, Origin.SAMPLED)
    return meter.masking / len(tokens) * 1000


def step_costs(folder, scratch):
    rig = EngineHarness(folder, scratch, properties=())
    tokens, real = rig.run(PROFILE).tokens, rig.model.tokenizer.vocabulary
    words = [piece for piece in real.pieces if piece.isalpha()]
    pairs = np.random.default_rng(0).integers(len(words), size=(WIDE - len(real), 2))
    joined = [words[first] + words[second] for first, second in pairs]
    wide = Vocabulary(real.pieces + joined, [], real.stops)
    for vocabulary in (real, wide):
        greedy = step_cost(vocabulary, tokens, Sampling())
        sampled = step_cost(vocabulary, tokens, Sampling(temperature=0.8, top_p=0.9, seed=1))
        print(f"{len(vocabulary):,} tokens: {greedy:.2f} ms greedy, {sampled:.2f} ms with top-p")


async def in_a_worker(folder, scratch):
    with closing(Runner(scratch)) as runner:

        def start(one):
            request = Request(task=one, model=ModelChoice(name=str(folder)), diagnose=False)
            return runner.start(Recording(request, ""))

        async def peak(one):
            """The worker's greatest memory during a run, in MB, and the prompt's length."""
            run, most = start(one), 0
            while not (run.recording.branch.outcome or run.recording.branch.error):
                await asyncio.sleep(0.005)
                most = max(most, psutil.Process(runner.model.pid).memory_info().rss)
            return round(most / 1e6), run.recording.started.prompt_tokens

        await peak(BERLIN)
        for words in (170, 1970):
            used, length = await peak(task("[a-z]", f"{words} " + "word " * words))
            print(f"A prompt of {length} tokens: {used} MB")

        for index in range(200):
            sampling = {"temperature": 1, "seed": index}
            used, _ = await peak(task("[a-z ]{30}", f"Run {index}", sampling=sampling))
            if index + 1 in (1, 50, 100, 150, 200):
                print(f"Run {index + 1}: {used} MB")

        waits = []
        for index in range(12):
            run = start(PROFILE.model_copy(update={"prompt": f"{index}. {PROFILE.prompt}"}))
            asked = None
            async for event in run:
                if (
                    isinstance(event, Stepped)
                    and not asked
                    and len(run.recording.steps) > 3 * index
                ):
                    await asyncio.sleep(0.005)  # into the next pass, which is the worst moment
                    asked = time.perf_counter()
                    run.stop()
                elif isinstance(event, Finished):
                    waits.append(time.perf_counter() - asked)
        print(f"Stop: median {statistics.median(waits):.2f} s, worst {max(waits):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(in_a_worker(Path(sys.argv[1]), Path(home)))
        step_costs(Path(sys.argv[1]), Path(home))
