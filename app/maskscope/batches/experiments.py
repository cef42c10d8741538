"""Builds an experiment's variants: the batch's request, and copies with one change each."""

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from maskscope.batches.inputs import InputSource
from maskscope.batches.spec import BatchSpec, Variant
from maskscope.documents.presets import PRESETS, Preset, locate_preset
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg
from maskscope.domain.request import Request, Sampling, Task
from maskscope.session.overrides import overridden
from maskscope.session.session import Session

BASELINE = "constrained"
CHANGES = ("unconstrained", "described", "undescribed", "think=N", "model=ID", "preset=NAME")
THINKING_TOKENS = 128
_ITEM_OVERRIDES = (*(name for name in Sampling.model_fields if name != "seed"), "max_tokens")


def batch_spec(
    preset: Preset,
    request: Request,
    overrides: Mapping[str, Any],
    changes: Iterable[str],
    source: InputSource | None,
    count: int,
) -> BatchSpec:
    """Builds a batch. In a two-stage preset, sampling and token overrides apply to the items."""
    given = {name: overrides.get(name) for name in _ITEM_OVERRIDES}
    items = tuple(
        item.replace(task=_sharing_permission(overridden(item.task, given), request.task))
        for item in preset.items
    )
    tried = variants(request, changes)
    return BatchSpec(title=preset.title, variants=tried, items=items, source=source, count=count)


async def with_classes_run(spec: BatchSpec, session: Session) -> BatchSpec:
    """Runs the Pydantic source of every variant and item. Only for a user who has allowed that."""

    async def allowed(task: Task) -> Task:
        if task.constraint.may_run:
            return task
        return task.replace(constraint=await session.run_classes(task.constraint))

    tried = [
        each.replace(request=each.request.replace(task=await allowed(each.request.task)))
        for each in spec.variants
    ]
    items = [item.replace(task=await allowed(item.task)) for item in spec.items]
    return spec.replace(variants=tuple(tried), items=tuple(items))


def variants(request: Request, changes: Iterable[str]) -> tuple[Variant, ...]:
    """The baseline, and a variant for each of `CHANGES` given. A lone baseline has no name."""
    request = request.replace(diagnose=False)
    found = {BASELINE: request}
    for change in dict.fromkeys(changes):
        changed = _changed(request, change)
        # The baseline may be named too, as in `described` beside `undescribed`.
        if changed != request:
            kind, equals, value = change.partition("=")
            short = kind + equals + PurePath(value).name
            found[change if short in found else short] = changed
    if len(found) == 1:
        return (Variant(request=request),)
    return tuple(Variant(name=name, request=each) for name, each in found.items())


def _changed(request: Request, change: str) -> Request:
    def with_task(**fields: object) -> Request:
        return request.replace(task=request.task.replace(**fields))

    match change.split("=", 1):
        case ["constrained"]:
            return request
        case ["unconstrained"]:
            return request.replace(constrained=False)
        case ["described" | "undescribed"]:
            return with_task(describe=change == "described")
        case ["think"]:
            return with_task(think=THINKING_TOKENS)
        case ["think", tokens] if tokens.isdecimal():
            return with_task(think=int(tokens))
        case ["model", name] if name and request.server:
            return request.replace(server=request.server.replace(model=name))
        case ["model", name] if name:
            return request.replace(model=request.model.replace(name=name, weights=None))
        case ["preset", name] if name:
            preset = PRESETS.load(locate_preset(name))
            if preset.items:
                raise InputError(
                    msg("An experiment cannot use the two-stage preset `{name}`.", name=name)
                )
            return request.replace(task=_sharing_permission(preset.task, request.task))
    hint = msg("Use {names:or}.", names=CHANGES)
    raise InputError(msg("There is no variant `{name}`.", name=change), hint)


def _sharing_permission(task: Task, allowed: Task) -> Task:
    """Permission to run code is for an exact text, so it covers another task with that text."""
    own, other = task.constraint, allowed.constraint
    if not (other.may_run and own.kind == other.kind and own.source == other.source):
        return task
    derived = other.derived if own.root == other.root else own.derived
    return task.replace(constraint=own.replace(derived=derived).permitted())
