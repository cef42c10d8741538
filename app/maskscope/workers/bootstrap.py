"""Runs a module of ours in another Python, in which Maskscope is not installed.

Putting the package's parent folder on the import path would also expose every package beside it,
in place of that Python's own versions. So only this package is imported, by its location.
"""

import importlib.util
import runpy
import sys
from pathlib import Path

if __name__ == "__main__":
    spec = importlib.util.spec_from_file_location(
        "maskscope", Path(__file__).parents[1] / "__init__.py"
    )
    assert spec and spec.loader
    sys.modules["maskscope"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["maskscope"])
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
