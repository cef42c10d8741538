"""The choice kind: one option per line, or a JSON list."""

from maskscope.constraints.choice.constraint import read
from maskscope.constraints.choice.listing import looks_like, tidy

__all__ = ["SUFFIXES", "looks_like", "read", "tidy"]

SUFFIXES = (".choice", ".choices")
