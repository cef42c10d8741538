"""The source keeps the structure that docs/architecture.md describes."""

import ast
from collections import Counter, defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [path for top in ("app", "ui") for path in (ROOT / top).rglob("*.py")]
MOST_MODULES = 22


def test_no_two_public_classes_share_a_name():
    files = defaultdict(list)
    for path in SOURCES:
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                files[node.name].append(path.name)
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}


def test_no_folder_holds_too_many_modules():
    counts = Counter(path.parent for path in SOURCES if not path.name.startswith("__"))
    assert {folder.name: count for folder, count in counts.items() if count > MOST_MODULES} == {}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts[1:]).removesuffix(".__init__")


def imported_modules(path, known):
    """Includes the imports inside functions and under `TYPE_CHECKING`."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in known else node.module for name in names)


def test_no_modules_import_each_other_in_a_cycle():
    paths = {module_name(path): path for path in SOURCES}
    imports = {name: set(imported_modules(path, paths)) for name, path in paths.items()}
    # The package exports the API lazily, and other modules import the package for its version.
    imports["maskscope"].remove("maskscope.api.public")
    assert set(TopologicalSorter(imports).static_order()) >= set(paths)  # or raises CycleError
