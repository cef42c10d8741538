"""An automaton over decimal digits that enforces numeric bounds and divisibility."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby, islice
from string import digits
from typing import NamedTuple

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.graphs import reached

_MAX_STATES = 1500  # for each sign, when remainders are tracked


class NumberLimit(NamedTuple):
    """A comparison with `value`. `sides` are the allowed signs of the number minus `value`."""

    value: Decimal
    sides: tuple[int, ...]
    cite: Citation | None = None


class Bound(NamedTuple):
    value: Decimal
    exclusive: bool = False

    def limit(self, side: int, cite: Citation | None = None) -> NumberLimit:
        """`side` is 1 for a lower bound, and -1 for an upper one."""
        return NumberLimit(self.value, (side,) if self.exclusive else (side, 0), cite)


class MultipleOf(NamedTuple):
    """Requires (if `wanted`) or forbids multiples of `modulus` / 10**`places`."""

    modulus: int
    places: int
    wanted: bool

    @staticmethod
    def of(size: Decimal, *, wanted: bool) -> "MultipleOf":
        whole, fraction = _digits_of(size)
        return MultipleOf(int(whole + fraction), len(fraction), wanted)


class _Limit(NamedTuple):
    """A limit's digits, and the allowed signs of the number minus the limit."""

    whole: str
    fraction: str
    allowed: tuple[int, ...]
    cite: Citation | None


class NumberState(NamedTuple):
    """The state after some digits. `read` counts those of the current part, up to a cap.

    `orders` holds the comparison with each limit so far (-1, 0 or 1). A remainder is None once the
    number can no longer be a multiple.
    """

    in_fraction: bool
    read: int
    orders: tuple[int, ...]
    remainders: tuple[int | None, ...]
    is_zero: bool = False


@dataclass(frozen=True, slots=True)
class NumberAutomaton:
    """Matches the magnitude of a number that has no exponent and no leading zeros."""

    marks: tuple[_Limit, ...]
    steps: tuple[MultipleOf, ...]
    integer: bool

    @staticmethod
    def of(
        sign: int, limits: Iterable[NumberLimit], steps: Sequence[MultipleOf], integer: bool
    ) -> "NumberAutomaton":
        """Builds it for non-negative numbers if `sign` is 1, or negative ones if it is -1."""
        return NumberAutomaton(tuple(_marks(limits, sign)), tuple(steps), integer)

    @property
    def start(self) -> NumberState:
        return NumberState(False, 0, (0,) * len(self.marks), (0,) * len(self.steps))

    def is_too_big(self) -> bool:
        states = reached([self.start], lambda state: (target for _, target in self.moves(state)))
        return bool(self.steps) and next(islice(states, _MAX_STATES, None), None) is not None

    def moves(self, state: NumberState) -> Iterator[tuple[str, NumberState]]:
        """Yields each next state, after the characters that lead to it."""
        read = self._fraction_digit if state.in_fraction else self._whole_digit
        if not state.is_zero:
            for target, run in groupby(digits, lambda digit: read(state, digit)):
                if not self._is_dead(target):
                    yield "".join(run), target
        if state.read and not state.in_fraction and not self.integer:
            yield ".", NumberState(True, 0, self._whole_orders(state), state.remainders)

    def accepts(self, state: NumberState) -> bool:
        if not state.read:
            return False
        places = state.read if state.in_fraction else 0
        orders = state.orders if state.in_fraction else self._whole_orders(state)
        within = all(
            (order or -(places < len(mark.fraction))) in mark.allowed
            for mark, order in zip(self.marks, orders, strict=True)
        )
        return within and all(
            step.wanted
            == (left is not None and not left * 10 ** max(0, step.places - places) % step.modulus)
            for step, left in zip(self.steps, state.remainders, strict=True)
        )

    def blocking_limit(self, state: NumberState) -> Citation | None:
        """The limit that most likely blocks the characters that are not allowed in `state`."""
        orders = state.orders if state.in_fraction else self._whole_orders(state)
        marked = [
            (mark, order) for mark, order in zip(self.marks, orders, strict=True) if mark.cite
        ]
        unmet = [mark.cite for mark, order in marked if order not in (0, *mark.allowed)]
        ceilings = [mark.cite for mark, _ in marked if 1 not in mark.allowed and not self.steps]
        floors = [mark.cite for mark, _ in marked if state == self.start and -1 not in mark.allowed]
        return next(filter(None, [*floors, *unmet, *ceilings]), None)

    def _whole_digit(self, state: NumberState, digit: str) -> NumberState:
        at = state.read
        orders = tuple(
            1 if at >= len(mark.whole) else order or _compare(digit, mark.whole[at])
            for mark, order in zip(self.marks, state.orders, strict=True)
        )
        remainders = tuple(
            ((remainder or 0) * 10 + int(digit)) % step.modulus
            for step, remainder in zip(self.steps, state.remainders, strict=True)
        )
        longest = max((len(mark.whole) for mark in self.marks), default=0)
        return NumberState(False, min(at, longest) + 1, orders, remainders, (at, digit) == (0, "0"))

    def _fraction_digit(self, state: NumberState, digit: str) -> NumberState:
        at = state.read
        orders = tuple(
            order or _compare(digit, mark.fraction[at : at + 1] or "0")
            for mark, order in zip(self.marks, state.orders, strict=True)
        )
        remainders = tuple(
            _carry(step, remainder, at, int(digit))
            for step, remainder in zip(self.steps, state.remainders, strict=True)
        )
        undecided = (len(m.fraction) for m, o in zip(self.marks, orders, strict=True) if not o)
        matters = max([1, *undecided, *(step.places for step in self.steps)])
        return NumberState(True, min(at + 1, matters), orders, remainders)

    def _whole_orders(self, state: NumberState) -> tuple[int, ...]:
        pairs = zip(self.marks, state.orders, strict=True)
        return tuple(-1 if state.read < len(mark.whole) else order for mark, order in pairs)

    def _is_dead(self, state: NumberState) -> bool:
        """Whether the number violates a limit, whatever digits follow."""
        return any(
            order not in (0, *mark.allowed)
            and (state.in_fraction or (order > 0 and state.read >= len(mark.whole)))
            for mark, order in zip(self.marks, state.orders, strict=True)
        )


def _marks(limits: Iterable[NumberLimit], sign: int) -> Iterator[_Limit]:
    if sign < 0:
        yield _Limit("0", "", (1,), None)  # no minus zero
    for value, sides, cite in limits:
        allowed = tuple(side * sign for side in sides)
        if not value or (value > 0) == (sign > 0):
            yield _Limit(*_digits_of(value), allowed, cite)
        elif 1 not in allowed:
            yield _Limit("0", "", (), cite)


def _digits_of(value: Decimal) -> tuple[str, str]:
    """The digits before the decimal point, and those after it without trailing zeros."""
    whole, _, fraction = f"{value.copy_abs():f}".partition(".")
    return whole, fraction.rstrip("0")


def _carry(step: MultipleOf, remainder: int | None, place: int, digit: int) -> int | None:
    if remainder is None or place >= step.places:
        return None if digit else remainder
    return (remainder * 10 + digit) % step.modulus


def _compare(left: str, right: str) -> int:
    return (left > right) - (left < right)
