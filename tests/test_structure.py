"""The source keeps the structure that docs/architecture.md describes."""

import ast
from collections import Counter, defaultdict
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
