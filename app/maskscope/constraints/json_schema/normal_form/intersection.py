"""Intersects two shapes."""

import math
from collections.abc import Hashable
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import TypeVar

from maskscope.constraints.json_schema.loading.formats import conforms
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    BooleanShape,
    CountedShape,
    Evaluated,
    Member,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
    all_of,
)
from maskscope.constraints.patterns.numerals import Bound

Item = TypeVar("Item", bound=Hashable)


def intersect(left: Shape, right: Shape) -> Shape | None:
    """The intersection, or None if it is clearly empty. Members and items are not examined."""
    if type(left) is not type(right):
        return None
    if not left.cites or not right.cites:  # one of them is unrestricted
        return left if left.cites else right
    both: Shape | None = left
    match left, right:
        case BooleanShape(), BooleanShape():
            values = tuple(value for value in left.values if value in right.values)
            both = BooleanShape(values=values) if values else None
        case NumberShape(), NumberShape():
            both = _numbers(left, right)
        case StringShape(), StringShape():
            both = _strings(left, right)
        case ArrayShape(), ArrayShape():
            both = _arrays(left, right)
        case ObjectShape(), ObjectShape():
            both = _objects(left, right)
    if both is None or (isinstance(both, CountedShape) and not _fits(both.least, 0, both.most)):
        return None
    return replace(
        both,
        cites=_joined(left.cites, right.cites),
        gaps=_joined(left.gaps, right.gaps),
        evaluated=_evaluated(left.evaluated, right.evaluated),
    )


def _numbers(left: NumberShape, right: NumberShape) -> NumberShape | None:
    lows, highs = filter(None, (left.low, right.low)), filter(None, (left.high, right.high))
    both = NumberShape(
        excluded=left.excluded | right.excluded,
        integer=left.integer or right.integer,
        low=max(lows, default=None),
        high=min(highs, key=lambda bound: (bound.value, not bound.exclusive), default=None),
        steps=_joined(left.steps, right.steps),
        non_multiples=_joined(left.non_multiples, right.non_multiples),
    )
    if (values := _common(left.values, right.values)) is not None:
        values = tuple(value for value in values if _has_number(both, value))
        return NumberShape(values=values, integer=both.integer) if values else None
    return both if _may_have_numbers(both) else None


def _has_number(shape: NumberShape, value: Decimal) -> bool:
    return (
        value not in shape.excluded
        and _in_order(shape.low, Bound(value))
        and _in_order(Bound(value), shape.high)
        and all(_divides(step, value) for step in _steps(shape))
        and not any(_divides(step, value) for step in shape.non_multiples)
    )


def _may_have_numbers(shape: NumberShape) -> bool:
    for step in _steps(shape):
        if any(_divides(missed, step) for missed in shape.non_multiples):
            return False
        if shape.low and shape.high:
            steps, size = Fraction(shape.low.value) / Fraction(step), Fraction(step)
            first = (math.floor(steps) + 1 if shape.low.exclusive else math.ceil(steps)) * size
            last = Fraction(shape.high.value)
            if first > last or (first == last and shape.high.exclusive):
                return False
    return _in_order(shape.low, shape.high)


def _steps(shape: NumberShape) -> tuple[Decimal, ...]:
    return (*shape.steps, Decimal(1)) if shape.integer else shape.steps


def _divides(step: Decimal, value: Decimal) -> bool:
    return Fraction(value) % Fraction(step) == 0


def _in_order(low: Bound | None, high: Bound | None) -> bool:
    if low is None or high is None:
        return True
    return low.value < high.value if low.exclusive or high.exclusive else low.value <= high.value


def _strings(left: StringShape, right: StringShape) -> StringShape | None:
    both = StringShape(
        least=max(left.least, right.least),
        most=_most(left, right),
        excluded=left.excluded | right.excluded,
        searches=_joined(left.searches, right.searches),
        formats=_joined(left.formats, right.formats),
        quoted=left.quoted or right.quoted,
    )
    if (values := _common(left.values, right.values)) is None:
        return both
    values = tuple(value for value in values if _has_string(both, value))
    return StringShape(values=values, quoted=both.quoted) if values else None


def _has_string(shape: StringShape, value: str) -> bool:
    return (
        value not in shape.excluded
        and _fits(len(value), shape.least, shape.most)
        and all(each.pattern.matches(value, search=True) == each.found for each in shape.searches)
        and all(conforms(value, name) for name in shape.formats)
    )


def _arrays(left: ArrayShape, right: ArrayShape) -> ArrayShape:
    length = max(len(left.prefix), len(right.prefix))
    return ArrayShape(
        least=max(left.least, right.least),
        most=_most(left, right),
        prefix=tuple(all_of([left.item(index), right.item(index)]) for index in range(length)),
        rest=all_of([left.rest, right.rest]),
        contains=_joined(left.contains, right.contains),
    )


def _objects(left: ObjectShape, right: ObjectShape) -> ObjectShape | None:
    required, forbidden = _joined(left.required, right.required), left.forbidden | right.forbidden
    most = _most(left, right)
    if not forbidden.isdisjoint(required) or not _fits(len(required), 0, most):
        return None
    return ObjectShape(
        least=max(left.least, right.least),
        most=most,
        members=_members(left, right),
        required=required,
        forbidden=forbidden,
        rules=_joined(left.rules, right.rules),
        demands=_joined(left.demands, right.demands),
        names=all_of([left.names, right.names]),
    )


def _members(left: ObjectShape, right: ObjectShape) -> tuple[Member, ...]:
    """Merges the members, each at the position where it was first declared."""
    if not left.members or not right.members:
        return left.members or right.members
    members = dict(left.by_name)
    for name, term, declared in right.members:
        earlier = members.get(name, Member(name, ()))
        if declared is not None and earlier.declared is None:
            members.pop(name, None)
        members[name] = Member(name, all_of([earlier.term, term]), earlier.declared or declared)
    return tuple(members.values())


def _evaluated(left: Evaluated, right: Evaluated) -> Evaluated:
    if left is right:
        return left
    return Evaluated(
        left.everything or right.everything,
        left.names | right.names,
        _joined(left.patterns, right.patterns),
        max(left.prefix, right.prefix),
        _joined(left.contained, right.contained),
    )


def _joined(left: tuple[Item, ...], right: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys((*left, *right))) if left and right else left or right


def _common(
    left: tuple[Item, ...] | None, right: tuple[Item, ...] | None
) -> tuple[Item, ...] | None:
    """Intersects two lists of values, where None means every value."""
    if left is None or right is None:
        return right if left is None else left
    return tuple(filter(set(right).__contains__, left))


def _most(left: CountedShape, right: CountedShape) -> int | None:
    return min((most for most in (left.most, right.most) if most is not None), default=None)


def _fits(count: int, least: int, most: int | None) -> bool:
    return least <= count and (most is None or count <= most)
