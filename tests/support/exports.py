"""Runs exports in the test process, without a worker."""

import json

from maskscope.documents.presets import PRESETS, bundled_presets
from maskscope.domain.exports import CaveatSeverity, Export
from maskscope.domain.request import ConstraintSpec, ModelChoice, Task
from maskscope.targets.registry import export

SERVERS = ("vllm", "ovms", "openai", "llamacpp", "ollama")


def preset_task(name):
    return PRESETS.load(bundled_presets()[name]).task


def task_of(constraint, kind="json_schema", prompt="Go.", **settings):
    """Builds a task. A constraint given as data is written as JSON with one key per line."""
    source = constraint if isinstance(constraint, str) else json.dumps(constraint, indent=1)
    return Task(constraint=ConstraintSpec(kind=kind, source=source), prompt=prompt, **settings)


def exported(task, target, model="m", **options):
    return export(Export(task, target, ModelChoice(name=model), **options))


def body_of(task, target, **options):
    return json.loads(exported(task, target, **options).code)


def warnings_of(task, target, **options):
    caveats = exported(task, target, **options).caveats
    return {
        (each.severity.value, each.keyword)
        for each in caveats
        if each.severity is not CaveatSeverity.NOTE
    }
