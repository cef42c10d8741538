"""The memory of a long batch, and of one with long prompts, under a limit on the KV cache.

    python -m tests.benchmarks.batch_memory MODEL_FOLDER [ROWS] [KV_CACHE_MB]

Every row has its own prompt. A tiny model will do, as the weights are a constant.
"""

import asyncio
import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psutil

from maskscope.batches.batch import Batch, BatchProgress, RetryPolicy
from maskscope.batches.experiments import batch_spec
from maskscope.batches.inputs import InputSource
from maskscope.documents.presets import Preset
from maskscope.domain.request import ModelChoice
from maskscope.session.session import RunOptions, Session
from tests.support.engine import task

PROMPT_DIGITS = 40


async def measure(session, folder, rows, digits):
    chance, inputs = random.Random(digits), folder / f"{digits}.csv"
    lines = ("n" + "".join(chance.choices("0123456789", k=digits)) for _ in range(rows))
    inputs.write_text("\n".join(["text", *lines]), encoding="utf-8")
    one = task("[a-z]{6}", "{{text}}")
    request, source = session.request(one), InputSource(path=inputs)
    spec = batch_spec(Preset(title="Memory", task=one), request, {}, (), source, 1)
    peaks = [0, 0]

    def on_event(event):
        if isinstance(event, BatchProgress) and (done := len(event.results)):
            for index, pid in enumerate((session.runner.model.pid, None)):
                peaks[index] = max(peaks[index], psutil.Process(pid).memory_info().rss >> 20)
            if done in (rows // 10, rows // 2, rows):
                print(f"  {done:>6,} rows: model worker {peaks[0]} MB, main process {peaks[1]} MB")

    print(f"Prompts of {digits} digits, most memory so far:")
    results = await Batch(session, spec, folder / f"{digits}.jsonl", RetryPolicy(), on_event).run()
    print(f"  {dict(results.summary.whole.statuses)}")


async def main(model, folder, rows=10_000, megabytes=8):
    choice = ModelChoice(name=model, properties=(("KV_CACHE_MB", str(megabytes)),))
    with closing(Session(folder / "home", RunOptions(model=choice))) as session:
        await session.load_model(lambda event: None)
        loaded = psutil.Process(session.runner.model.pid).memory_info().rss >> 20
        print(f"Loaded: model worker {loaded} MB. KV cache limit: {megabytes} MB")
        await measure(session, folder, rows, PROMPT_DIGITS)
        await measure(session, folder, rows // 10, 10 * PROMPT_DIGITS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(sys.argv[1], Path(scratch), *map(int, sys.argv[2:])))
