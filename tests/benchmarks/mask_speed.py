"""Compile time and mask time with a real model's vocabulary.

    python -m tests.benchmarks.mask_speed MODEL_FOLDER [CASES.jsonl] [--key-order any] [--every N]

Compiling covers reading, lowering and XGrammar, from empty caches. A step is timed at each token of
the texts that the cases accept: computing the mask, then advancing it. Without a file of cases, it
times objects of 5 and 100 properties, and values quoted from 8,000 tokens of the manual.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np

from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec, QuotableText
from maskscope.engine.sampling.narrowing import narrowed
from tests.support.engine import EngineHarness, strict_object

MANUAL = Path(__file__).parents[2] / "docs"
INPUT_TOKENS = 8000


def new_mask(model, spec):
    grammar = read_constraint(spec).grammar
    return narrowed(model.masks.compile(grammar), grammar, model.tokenizer.vocabulary)


def measure(title, model, cases):
    compiles, steps = [], []
    for spec, texts in cases:
        model.masks.clear()
        began = time.perf_counter()
        new_mask(model, spec)
        compiles.append(time.perf_counter() - began)
        for text in texts:
            mask = new_mask(model, spec)
            for token in model.tokenizer.encode_continuation(text.encode()) or ():
                began = time.perf_counter()
                accepted = mask.allowed()[token] and mask.accept(token)
                steps.append(time.perf_counter() - began)
                if not accepted:
                    break
    print(title)
    for name, seconds in (("compiles", compiles), ("steps", steps)):
        median, high, worst = np.percentile(seconds, (50, 99, 100)) * 1000
        print(
            f"  {len(seconds)} {name}: median {median:.2f}, 99th {high:.2f}, worst {worst:.0f} ms"
        )


def file_cases(path, every, key_order):
    for line in path.read_text(encoding="utf-8").strip().split("\n")[::every]:
        case = json.loads(line)
        settings = {"layout": "free", "extra_keys": True, "key_order": key_order}
        yield ConstraintSpec(source=case["source"], **settings), case["accept"]


def wide_object(words, size, **settings):
    """An object of strings and numbers, of which half are required, and five shuffled instances."""
    rng = Random(0)
    names = list(dict.fromkeys("_".join(rng.sample(words, 2)) for _ in range(2 * size)))[:size]
    values = {name: " ".join(rng.sample(words, 3)) if n % 3 else n for n, name in enumerate(names)}
    types = {name: {"type": "string" if n % 3 else "integer"} for n, name in enumerate(names)}
    schema = strict_object(**types) | {"required": names[::2]}
    shuffled = ({name: values[name] for name in rng.sample(names, size)} for _ in range(5))
    spec = ConstraintSpec(source=json.dumps(schema), key_order="any", **settings)
    return spec, [json.dumps(each, indent=2) for each in shuffled]


def quoted_values(text):
    quoted = {"type": "string", "x-quote": True}
    schema = strict_object(
        any=quoted, short=quoted | {"maxLength": 80}, word=quoted | {"pattern": "^[a-z]+$"}
    )
    spec = ConstraintSpec(source=json.dumps(schema), quotable=[QuotableText(text=text)])
    values = {"any": text[5000:5300], "short": text[9000:9060], "word": "the"}
    return spec, [json.dumps(values, indent=2, ensure_ascii=False)]


def built_in(model):
    manual = "".join(path.read_text(encoding="utf-8") for path in sorted(MANUAL.glob("*.md")))
    tokens = model.tokenizer.encode_continuation(manual.encode())[:INPUT_TOKENS]
    text = model.tokenizer.vocabulary.text_of(tokens).decode(errors="ignore")
    words = sorted({word for word in text.split() if word.isascii() and word.isalpha()})
    measure("Quoted values", model, [quoted_values(text)])
    for size in (5, 100):
        measure(f"{size} properties", model, [wide_object(words, size)])
        is_open = wide_object(words, size, layout="free", extra_keys=True)
        measure(f"{size} properties, free layout and extra keys", model, [is_open])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("model", type=Path)
    parser.add_argument("cases", type=Path, nargs="?")
    parser.add_argument("--key-order", default="schema")
    parser.add_argument("--every", type=int, default=1, help="use only each Nth case")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache:
        loaded = EngineHarness(given.model, Path(cache)).model
        if given.cases:
            measure(given.cases.name, loaded, file_cases(given.cases, given.every, given.key_order))
        else:
            built_in(loaded)
