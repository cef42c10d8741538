"""Maskscope: a playground and debugger for constrained generation."""

import os

# Importing openvino or huggingface_hub reports usage unless these are set first. Every process of
# ours imports this package before either.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
