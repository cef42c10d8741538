"""Installs plug-ins into a folder that only one test module's processes search."""

import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-plugin"
FORM = "# form\nname = text\n\ncity = Dublin | Munich\n"

_FAULTY = """
from maskscope.plugin import ConstraintKind, OutputValidator, TokenFilter

kind = ConstraintKind("Faulty", lambda source: 1 / 0, looks_like=lambda source: 1 / 0)
validator = OutputValidator("", lambda output: 1 / 0)
short_filter = TokenFilter("", lambda pieces: lambda output: [])
"""
_ENTRY_POINTS = """[maskscope.plugins]
faulty-kind = faulty:kind
faulty-validator = faulty:validator
faulty-filter = faulty:short_filter
unimportable = no_such_module:plugin
not-a-plugin = faulty
regex = faulty:kind
"""


def install_example(target):
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, EXAMPLE], check=True)


def install_faulty(target):
    record = target / "faulty-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: faulty\nVersion: 1\n", encoding="utf-8")
    (record / "entry_points.txt").write_text(_ENTRY_POINTS, encoding="utf-8")
    (target / "faulty.py").write_text(_FAULTY, encoding="utf-8")
