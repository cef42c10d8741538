"""Maskscope: a playground and debugger for constrained generation.

The Python API is `load`, `load_trace`, `check`, `open_model` and `finetune`.
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

# Importing openvino or huggingface_hub reports usage unless these are set first. Every process of
# ours imports this package before either.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = [
    "BatchResult",
    "CheckReport",
    "FinetuneResult",
    "Finished",
    "LoadedTask",
    "MaskscopeError",
    "Model",
    "OptimizeResult",
    "Received",
    "Rewound",
    "RowResult",
    "RunResult",
    "RunStream",
    "ScoreReport",
    "Stepped",
    "check",
    "finetune",
    "load",
    "load_trace",
    "open_model",
]

if TYPE_CHECKING:
    from maskscope.api.public import (
        BatchResult,
        CheckReport,
        FinetuneResult,
        Finished,
        LoadedTask,
        MaskscopeError,
        Model,
        OptimizeResult,
        Received,
        Rewound,
        RowResult,
        RunResult,
        RunStream,
        ScoreReport,
        Stepped,
        check,
        finetune,
        load,
        load_trace,
        open_model,
    )
else:

    def __getattr__(name):
        """Imports the API on first use, since every worker process imports this package."""
        if name not in __all__:
            raise AttributeError(f"module 'maskscope' has no attribute {name!r}")
        return getattr(import_module("maskscope.api.public"), name)

    def __dir__():
        return [*__all__, "__version__"]
