"""Operations on unions of shapes, and limits on their size."""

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
from maskscope.domain.messages import msg

# The most shapes of one type that a keyword may produce. Large objects reach the limit sooner.
MAX_ALTERNATIVES = 64
_MAX_MEMBERS = 500
_ALWAYS_AFFORDABLE = 8
_TOO_MANY = msg("Writing out every combination would make the grammar too big.")


def is_too_many(shapes: list[Shape], before: int, copies: int = 1) -> bool:
    """Whether `shapes` grew too much from `before`, given that `copies` unions grow equally."""
    objects = (shape for shape in shapes if isinstance(shape, ObjectShape))
    members = sum(len({*shape.by_name, *shape.required}) for shape in objects)
    has_grown = len(shapes) > max(before, _ALWAYS_AFFORDABLE)
    return has_grown and (
        len(shapes) * copies > MAX_ALTERNATIVES or members * copies > _MAX_MEMBERS
    )


def listed(choice: Choice) -> frozenset[object] | None:
    """The union's values if it only enumerates strings and numbers, or else None."""
    lists = [s.values if isinstance(s, StringShape | NumberShape) else None for s in choice]
    return None if None in lists else frozenset(v for values in lists for v in values or ())


def either(choices: Iterable[Choice]) -> Choice:
    """Merges unions. An unrestricted scalar type absorbs the narrower shapes of that type.

    Objects and arrays are kept apart, because they may declare keys or evaluate items.
    """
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
    """Records that a keyword was dropped. It might have declared or evaluated any key."""
    shapes = [replace(shape, evaluated=Evaluated(everything=True)) for shape in choice]
    for index, shape in enumerate(shapes):
        if isinstance(shape, ObjectShape):
            shapes[index] = replace(shape, rules=(*shape.rules, KeyRule((), cite)))
    return with_gap(shapes, cite)
