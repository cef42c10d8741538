"""Variants: the batch's own request, and others that differ from it in one way."""

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from maskscope.batches.inputs import InputSource
from maskscope.batches.spec import BatchSpec, Variant
from maskscope.documents.presets import PRESETS, Preset, locate_preset
from maskscope.domain.errors import InputError
from maskscope.domain.request import Request
from maskscope.session.overrides import overridden

BASELINE = "constrained"
CHANGES = ("unconstrained", "described", "undescribed", "think=N", "model=ID", "preset=NAME")
THINKING_TOKENS = 128
_ITEM_OVERRIDES = ("temperature", "top_k", "top_p", "repetition_penalty", "max_tokens")


def batch_spec(
    preset: Preset,
    request: Request,
    overrides: Mapping[str, Any],
    changes: Iterable[str],
    source: InputSource | None,
    count: int,
) -> BatchSpec:
    """A plan is always greedy, so overrides of the sampling and the budget apply to its items."""
    given = {name: overrides.get(name) for name in _ITEM_OVERRIDES}
    items = tuple(item.replace(task=overridden(item.task, given)) for item in preset.items)
    tried = variants(request, changes)
    return BatchSpec(title=preset.title, variants=tried, items=items, source=source, count=count)


def variants(request: Request, changes: Iterable[str]) -> tuple[Variant, ...]:
    """Each change is one of `CHANGES`. Without any, the one variant needs no name."""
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
                raise InputError(f"An experiment cannot use the two-stage preset `{name}`.")
            return request.replace(task=preset.task)
    raise InputError(f"There is no variant `{change}`.", f"There are {', '.join(CHANGES)}.")
