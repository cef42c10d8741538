"""How far rounding moves a seeded run when its tokens are grouped into passes differently.

python -m tests.benchmarks.rounding MODEL_FOLDER WORKLOADS.jsonl
"""

import sys
import tempfile
from pathlib import Path

from maskscope.documents.workloads import read_workloads
from tests.support.engine import EXACT, EngineHarness, task


def widest_gap(plain, drafted):
    """Between the probabilities of the tokens that both runs wrote before they parted."""
    gap = 0.0
    for one, other in zip(plain.steps, drafted.steps, strict=False):
        if one.chosen.token != other.chosen.token:
            break
        gap = max(gap, abs(one.chosen.probability - other.chosen.probability))
    return gap


def measure(rig, workloads):
    tasks = [
        task(each.source, each.prompt, each.kind, sampling={"temperature": 0.8, "seed": seed})
        for each in workloads
        for seed in range(4)
    ]
    pairs = [(rig.run(one, fresh=True, drafts=False), rig.run(one, fresh=True)) for one in tasks]
    same = sum(plain.tokens == drafted.tokens for plain, drafted in pairs)
    gap = max(widest_gap(*pair) for pair in pairs)
    seconds = sum(drafted.stats.seconds for _, drafted in pairs)
    return f"{same} of {len(pairs)} the same, {gap * 100:.3f} points at most, {seconds:.1f} s"


if __name__ == "__main__":
    folder, workloads = Path(sys.argv[1]), read_workloads(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as cache:
        for name, properties in (("Default", ()), ("Exact", EXACT)):
            engine = EngineHarness(folder, Path(cache), properties=properties)
            print(f"{name}: {measure(engine, workloads)}")
