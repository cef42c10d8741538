"""XML constrained by an XML Schema. `xmlschema` is slow to import, so only `read` imports it."""

from pathlib import Path

from maskscope.constraints.base import Constraint
from maskscope.constraints.xsd.loading.pasted import looks_like, tidy
from maskscope.domain.request import ConstraintSpec

__all__ = ["SUFFIXES", "looks_like", "read", "read_in", "tidy"]

SUFFIXES = (".xsd", ".xml")


def read(spec: ConstraintSpec) -> Constraint:
    return read_in(spec, None)


def read_in(spec: ConstraintSpec, folder: Path | None) -> Constraint:
    from maskscope.constraints.xsd.constraint import XsdConstraint

    return XsdConstraint(spec, folder)
