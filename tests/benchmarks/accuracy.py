"""Measures F1 on the labelled tasks in ../shared/gold, as they are, optimized and fine-tuned.

python -m tests.benchmarks.accuracy [--out FOLDER] [TASK]...

Only `examples.jsonl` informs a run, and `test.jsonl` scores it. With --out, each task's preset and
figures are kept, and the table includes the tasks that were measured earlier. Exits with 1 if a
mean over all the tasks is below its minimum.
"""

import argparse
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import mean

import maskscope
from tests.support.models import CACHE, converted

GOLD = Path(__file__).resolve().parents[3] / "shared" / "gold"
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
MINUTES = 5
MOST_LABELS = 15  # a task with more is reported beside the mean
# Each column's title, the stage and the key that it shows, and the least that its mean may be.
COLUMNS = (
    ("F1, no examples", "plain", "f1", 0.42),
    ("F1, optimized", "optimized", "f1", 0.80),
    ("F1, fine-tuned", "tuned", "f1", 0.75),
    ("AUROC, no examples", "plain", "auroc", None),
    ("AUROC, optimized", "optimized", "auroc", 0.82),
)


def plain(model, task, examples, out):
    return model, task


def optimized(model, task, examples, out):
    result = model.optimize(task, examples=examples, minutes=MINUTES, out=out / "best.preset.json")
    write(out / "search.json", result.to_dict())
    print(f"  optimize took {result.seconds:.0f} s, and predicted {result.after}", flush=True)
    return model, out / "best.preset.json"


def tuned(model, task, examples, out):
    name, preset = f"tuned-{out.name}", out / "tuned.preset.json"
    # `shots` only makes the base quicker to score. The tuned model never sees an example.
    result = maskscope.finetune(
        task, examples=examples, shots=0, model=MODEL, name=name, out=preset
    )
    write(out / "tuning.json", result.to_dict())
    seconds = result.to_dict()["training"]["seconds"]
    print(f"  training took {seconds:.0f} s, and predicted {result.after}", flush=True)
    return maskscope.open_model(name, device="CPU"), preset


# Each stage prepares a model and a task from the examples. Add another here, and in COLUMNS.
STAGES = {"plain": plain, "optimized": optimized, "tuned": tuned}


def write(path, value):
    path.write_text(json.dumps(value, indent=1), encoding="utf-8")


def measure(model, folder, stages, out):
    prompt = (folder / "prompt.txt").read_text(encoding="utf-8").strip()
    task = maskscope.load(folder / "schema.json", prompt=prompt)
    out.mkdir(parents=True, exist_ok=True)
    for stage in stages:
        runner, prepared = STAGES[stage](model, task, folder / "examples.jsonl", out)
        report = runner.test(prepared, folder / "test.jsonl")
        if runner is not model:
            runner.close()
        write(out / f"{stage}.json", report.to_dict())
        interval = f"{report.low:.2f} to {report.high:.2f}"
        print(f"{folder.name}, {stage}: F1 {report.f1:.3f} ({interval})", flush=True)


def figures(out):
    """A task's figure in each column, or None where it was not measured."""
    paths = (out / f"{stage}.json" for _, stage, _, _ in COLUMNS)
    reports = (json.loads(p.read_text(encoding="utf-8")) if p.exists() else {} for p in paths)
    return [report.get(key) for report, (_, _, key, _) in zip(reports, COLUMNS, strict=True)]


def has_many_labels(folder):
    fields = json.loads((folder / "schema.json").read_text(encoding="utf-8"))["properties"]
    return any(len(each.get("enum", ())) > MOST_LABELS for each in fields.values())


def print_table(folders, out):
    """Returns the titles of the columns whose mean is too low."""
    rows = {each.name: figures(out / each.name) for each in folders if not has_many_labels(each)}
    means = [
        None if None in column else mean(column) for column in zip(*rows.values(), strict=True)
    ]
    rows["Mean"] = means
    rows |= {each.name: figures(out / each.name) for each in folders if has_many_labels(each)}
    print(
        f"\n| Task | {' | '.join(title for title, *_ in COLUMNS)} |\n|{'---|' * (len(COLUMNS) + 1)}"
    )
    for name, row in rows.items():
        print(f"| {name} | {' | '.join('–' if n is None else f'{n:.2f}' for n in row)} |")
    pairs = zip(COLUMNS, means, strict=True)
    return [title for (title, *_, least), n in pairs if least and n is not None and n < least]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks", nargs="*")
    parser.add_argument("--stage", action="append", choices=STAGES, help="By default, all.")
    parser.add_argument("--out", type=Path)
    options = parser.parse_args()
    if not GOLD.is_dir():
        print(f"Skipped, because {GOLD} is absent.")
        return
    folders = sorted(each for each in GOLD.iterdir() if each.is_dir())
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MASKSCOPE_HOME"] = scratch
        os.environ.setdefault("MASKSCOPE_CONVERTER", str(CACHE / "converter"))
        shutil.copytree(converted(MODEL), Path(scratch, "models", converted(MODEL).name))
        out = options.out or Path(scratch)
        with maskscope.open_model(converted(MODEL), device="CPU") as model:
            for name in options.tasks or [each.name for each in folders]:
                measure(model, GOLD / name, options.stage or STAGES, out / name)
        if missed := print_table(folders, out):
            sys.exit(f"Below the minimum: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
