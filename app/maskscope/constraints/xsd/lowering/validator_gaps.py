"""Finds the content models on which `xmlschema` rejects valid documents.

It matches each repetition of a group greedily and never backtracks. So it splits four elements
under `(a{2,3})+` into three and one, and rejects the second repetition as too short.
"""

from collections.abc import Iterator

from xmlschema.validators import XsdAnyElement, XsdElement, XsdGroup

from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.xsd.loading.schema import XmlSchema
from maskscope.domain.messages import msg

Particle = XsdElement | XsdAnyElement | XsdGroup

_REASON = msg(
    "This repetition is nested in another. The mask allows every valid way to split the elements "
    "between them, but the validator, `xmlschema`, rejects some."
)


def miscounts(group: XsdGroup, schema: XmlSchema) -> Iterator[Gap]:
    for inner in _sole_particles(group) if group.max_occurs != 1 else ():
        varies = inner.max_occurs not in (0, 1, inner.min_occurs)
        if varies and max(inner.min_occurs, group.min_occurs) > 1:
            yield Gap(schema.cite(inner), _REASON)


def _sole_particles(group: XsdGroup) -> Iterator[Particle]:
    """The particles that can form one repetition of the group by themselves."""
    required = [each for each in group if not each.is_emptiable()]
    if group.model == "choice" or len(required) < 2:
        for each in required if required and group.model != "choice" else group:
            yield each
            if isinstance(each, XsdGroup):
                yield from _sole_particles(each)
