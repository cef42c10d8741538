"""The registry's entry points for the JSON Schema kind."""

from pathlib import Path

from maskscope.constraints import json_schema
from maskscope.constraints.base import Constraint
from maskscope.constraints.pasted.parse import looks_like_data, parse_document
from maskscope.constraints.pasted.tidy import tidy
from maskscope.domain.request import ConstraintSpec

__all__ = ["SUFFIXES", "looks_like", "read", "read_in", "tidy"]

SUFFIXES = (".json", ".jsonc", ".json5", ".yaml", ".yml", ".py")

looks_like = looks_like_data


def read(spec: ConstraintSpec) -> Constraint:
    return read_in(spec, None)


def read_in(spec: ConstraintSpec, folder: Path | None) -> Constraint:
    return json_schema.read(parse_document(spec.source), spec, folder)
