"""Compile time and mask time over a file of cases, with a real model's vocabulary.

    python -m tests.benchmarks.mask_speed MODEL_FOLDER CASES.jsonl

Compiling covers reading, lowering and XGrammar, from empty caches. Masks are timed at each token of
the texts that the cases accept.
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec
from tests.support.engine import EngineHarness


def measure(model, cases):
    compiles, masks = [], []
    for case in cases:
        model.masks.clear()
        began = time.perf_counter()
        spec = ConstraintSpec(source=case["source"], layout="free", extra_keys=True)
        grammar = read_constraint(spec).grammar
        model.masks.compile(grammar)
        compiles.append(time.perf_counter() - began)
        for text in case["accept"]:
            mask = model.masks.compile(grammar)
            for token in model.tokenizer.spell(text.encode()) or ():
                began = time.perf_counter()
                allowed = mask.allowed()[token]
                masks.append(time.perf_counter() - began)
                if not (allowed and mask.accept(token)):
                    break
    return compiles, masks


if __name__ == "__main__":
    lines = Path(sys.argv[2]).read_text(encoding="utf-8").strip().split("\n")
    with tempfile.TemporaryDirectory() as cache:
        compiles, masks = measure(
            EngineHarness(Path(sys.argv[1]), Path(cache)).model, map(json.loads, lines)
        )
    for name, seconds in (("compiles", compiles), ("masks", masks)):
        median, high, worst = np.percentile(seconds, (50, 99, 100)) * 1000
        print(f"{len(seconds)} {name}: median {median:.2f}, 99th {high:.2f}, worst {worst:.0f} ms")
