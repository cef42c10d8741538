"""Settings that override those of a preset. The commands and the Python API share their names."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, TypedDict, TypeVar

from pydantic import ValidationError

from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg
from maskscope.domain.request import (
    Calls,
    Choose,
    DescribeAs,
    DescribeAt,
    KeyOrder,
    Layout,
    Overlap,
    Task,
)

Model = TypeVar("Model", bound=FrozenModel)


class ConstraintOverrides(TypedDict, total=False):
    """Fields of `ConstraintSpec`. `plugin` adds to its plug-ins."""

    kind: str
    layout: Layout
    extra_keys: bool
    key_order: KeyOrder
    root: str
    calls: Calls
    call_format: str
    plugin: str | Sequence[str]


class TaskOverrides(ConstraintOverrides, total=False):
    """Also fields of `Task` and of `Sampling`."""

    prompt: str
    system: str
    describe: bool
    describe_as: DescribeAs
    describe_at: DescribeAt
    choose: Choose
    spans: Literal["auto"] | Sequence[str]
    overlap: Overlap
    shots: int
    nearest: bool
    calibrate: bool
    max_tokens: int
    close: bool
    think: int
    temperature: float
    top_k: int
    top_p: float
    min_p: float
    repetition_penalty: float
    presence_penalty: float
    frequency_penalty: float
    seed: int


def overridden(task: Task, overrides: Mapping[str, Any], label: Callable[[str], str] = str) -> Task:
    """Applies each override that is not None. `label` formats a setting's name for errors."""
    given = {name: value for name, value in overrides.items() if value is not None}
    added = given.pop("plugin", ())
    if given.pop("examples", None) is not None and not task.examples:  # the caller reads them
        given.setdefault("choose", "whole")
    plugins = (*task.constraint.plugins, *([added] if isinstance(added, str) else added))
    spec = changed(task.constraint, given | {"plugins": tuple(dict.fromkeys(plugins))}, label)
    sampling = changed(task.sampling, given, label)
    return changed(task, given, label).replace(
        constraint=spec.permitted(task.constraint.may_run), sampling=sampling
    )


def changed(model: Model, values: Mapping[str, object], label: Callable[[str], str] = str) -> Model:
    """A validated copy of `model` with those of `values` that name its fields."""
    own = {name: value for name, value in values.items() if name in type(model).model_fields}
    try:
        return type(model).model_validate(dict(model) | own)
    except ValidationError as error:
        first = error.errors()[0]
        name, value = label(str(first["loc"][0])), repr(first["input"])
        message = msg("{name} {value}: {cause}.", name=name, value=value, cause=first["msg"])
        raise InputError(message) from error
