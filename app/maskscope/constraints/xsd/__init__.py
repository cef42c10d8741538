"""XML constrained by an XML Schema. `xmlschema` is slow to import, so only `read` imports it."""

from maskscope.constraints.base import Constraint
from maskscope.constraints.xsd.loading.pasted import looks_like, tidy
from maskscope.domain.request import ConstraintSpec

__all__ = ["SUFFIXES", "looks_like", "read", "tidy"]

SUFFIXES = (".xsd", ".xml")


def read(spec: ConstraintSpec) -> Constraint:
    from maskscope.constraints.xsd.constraint import XsdConstraint

    return XsdConstraint(spec)
