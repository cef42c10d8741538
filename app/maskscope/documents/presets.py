"""Presets: a task and its test strings, in a file."""

from functools import cache
from pathlib import Path

from maskscope.documents.locations import bundled
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import DocumentError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.request import Task

SUFFIX = ".preset.json"
FIRST = "berlin"


class PlanItem(FrozenModel):
    """The second stage of a plan: `task` is sampled as often as the plan's field `key` says."""

    key: str
    task: Task


class Preset(FrozenModel):
    """With `items` it has two stages, and `task` writes the plan."""

    title: str = ""
    task: Task
    test_strings: tuple[str, ...] = ()
    items: tuple[PlanItem, ...] = ()


PRESETS = FileFormat("preset", 1, Preset)


def bundled_presets() -> dict[str, Path]:
    """The presets that ship with Maskscope, by name, with the one that opens first ahead."""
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
        hint = f"The bundled ones are {', '.join(shipped)}."
        raise DocumentError(f"There is no file or bundled preset called `{name}`.", hint)
    return shipped[name]
