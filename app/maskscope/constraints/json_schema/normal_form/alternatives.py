"""Operations on a whole choice of shapes, and the limits on how far one may grow."""

from collections.abc import Iterable
from dataclasses import replace

from maskscope.constraints.grammar.gaps import Gap
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.normal_form.shapes import (
    ANY_SHAPE,
    ArrayShape,
    Choice,
    Evaluated,
    KeyRule,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
)

# A keyword may multiply the shapes of one type into so many, or fewer if they are large objects.
MAX_ALTERNATIVES = 64
_MAX_MEMBERS = 500
_ALWAYS_AFFORDABLE = 8
_TOO_MANY = "Writing out every combination would make the grammar too big."


def is_too_many(shapes: list[Shape], before: int, copies: int = 1) -> bool:
    """`before` is how many there were, and `copies` how many choices may grow alike."""
    objects = (shape for shape in shapes if isinstance(shape, ObjectShape))
    members = sum(len({*shape.by_name, *shape.required}) for shape in objects)
    has_grown = len(shapes) > max(before, _ALWAYS_AFFORDABLE)
    return has_grown and (
        len(shapes) * copies > MAX_ALTERNATIVES or members * copies > _MAX_MEMBERS
    )


def listed(choice: Choice) -> frozenset[object] | None:
    """Its values, if it is only a list of strings and numbers."""
    lists = [s.values if isinstance(s, StringShape | NumberShape) else None for s in choice]
    return None if None in lists else frozenset(v for values in lists for v in values or ())


def either(choices: Iterable[Choice]) -> Choice:
    """A whole type swallows its parts, unless those may declare keys or evaluate items."""
    shapes = dict.fromkeys(shape for choice in choices for shape in choice)
    whole = {type(shape) for shape in ANY_SHAPE if shape in shapes} - {ObjectShape, ArrayShape}
    return tuple(shape for shape in shapes if type(shape) not in whole or shape in ANY_SHAPE)


def evaluating_nothing(choice: Choice) -> Choice:
    return tuple(replace(shape, evaluated=Evaluated()) for shape in choice)


def with_gap(choice: Iterable[Shape], cite: KeywordCitation) -> Choice:
    gap = Gap(cite, _TOO_MANY)
    return tuple(
        shape
        if gap in shape.gaps
        else replace(shape, gaps=(*shape.gaps, gap), cites=(*shape.cites, cite))
        for shape in choice
    )


def loosened(choice: Iterable[Shape], cite: KeywordCitation) -> Choice:
    """The keyword that was left out may have declared or evaluated any key."""
    shapes = [replace(shape, evaluated=Evaluated(everything=True)) for shape in choice]
    for index, shape in enumerate(shapes):
        if isinstance(shape, ObjectShape):
            shapes[index] = replace(shape, rules=(*shape.rules, KeyRule((), cite)))
    return with_gap(shapes, cite)
