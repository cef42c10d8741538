"""Preset files, which hold a task and its test strings."""

from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import WrapSerializer

from maskscope.documents.locations import bundled
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg
from maskscope.domain.request import Task

SUFFIX = ".preset.json"
FIRST = "berlin"

# A task that comes from a row's trace holds that row's input, which is no part of a preset.
_StoredTask = Annotated[Task, WrapSerializer(lambda task, write: write(task.with_quotable(None)))]


class PlanItem(FrozenModel):
    """A second-stage task, which runs as many times as the field `key` of the plan says."""

    key: str
    task: _StoredTask


class Preset(FrozenModel):
    """A task and its test strings. With `items` it has two stages, and `task` writes the plan."""

    title: str = ""
    task: _StoredTask
    test_strings: tuple[str, ...] = ()
    items: tuple[PlanItem, ...] = ()


PRESETS = FileFormat("preset", 1, Preset)


def bundled_presets() -> dict[str, Path]:
    """The paths of the bundled presets by name, starting with the one that opens first."""
    paths = {path.name.removesuffix(SUFFIX): path for path in bundled("presets").glob("*" + SUFFIX)}
    return {name: paths[name] for name in sorted(paths, key=lambda name: (name != FIRST, name))}


@cache
def bundled_titles() -> frozenset[str]:
    return frozenset(PRESETS.load(path).title for path in bundled_presets().values())


def is_bundled(path: Path) -> bool:
    return path.resolve().parent == bundled("presets").resolve()


def locate_preset(name: str) -> Path:
    """The file called `name`, or else the bundled preset of that name."""
    if Path(name).is_file():
        return Path(name)
    shipped = bundled_presets()
    if name not in shipped:
        message = msg("There is no file or bundled preset called `{name}`.", name=name)
        raise DocumentError(message, msg("The bundled presets are {names}.", names=[*shipped]))
    return shipped[name]
