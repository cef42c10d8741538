"""Rules for numbers. A limited one is read digit by digit, comparing it with each limit."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from string import digits
from typing import NamedTuple

from maskscope.constraints.grammar.charsets import between, chars_of
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Node, Repeat, Text
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.rules import Rules, citing
from maskscope.constraints.json_schema.schema import Cite
from maskscope.constraints.json_schema.shapes import Bound, Gap, NumberShape
from maskscope.constraints.json_schema.values import spell

_MAX_STATES = 1500  # for each sign, when remainders are tracked
_LOWS = ("minimum", "exclusiveMinimum")
_HIGHS = ("maximum", "exclusiveMaximum")

_DIGIT, _NONZERO = between("0", "9"), between("1", "9")
_MINUS = Repeat(Text("-"), 0, 1)
_WHOLE = alt(Text("0"), seq(_NONZERO, Repeat(_DIGIT)))
_FRACTION = Repeat(seq(Text("."), Repeat(_DIGIT, 1)), 0, 1)
_POWER = Repeat(_DIGIT, 1, 3)
_EXPONENT = seq(chars_of("eE"), Repeat(chars_of("+-"), 0, 1), _POWER)
# As programs print numbers far below 1, and far above it.
_MANTISSA = seq(_NONZERO, _FRACTION, chars_of("eE"))
_TINY = seq(_MANTISSA, Text("-"), Repeat(Text("0"), 0, 1), _NONZERO, Repeat(_DIGIT, 0, 2))
_HUGE = seq(_MANTISSA, Repeat(Text("+"), 0, 1), _POWER)


def lower_number(shape: NumberShape, name: str, rules: Rules) -> Node:
    if shape.values is not None:
        spellings = (text for value in shape.values for text in _spellings(value, shape.integer))
        return citing(alt(*map(Text, spellings)), shape.cause("enum", "const"))
    if not (shape.low or shape.high or shape.steps or shape.missed_steps or shape.excluded):
        return citing(_unlimited(shape.integer, rules), shape.cite("type"))
    gaps = []
    machines = _machines(shape, with_steps=True)
    if any(machine.is_too_big() for machine in machines):
        machines = _machines(shape, with_steps=False)
        reason = "Telling these multiples apart would make the grammar too big."
        gaps.append(Gap(shape.cause("multipleOf"), reason))
    positive, negative = (machine.lower(name, rules) for machine in machines)
    scientific = citing(_scientific(shape), shape.cause(*_LOWS, *_HIGHS))
    node = alt(positive, seq(Text("-"), negative), scientific)
    return rules.with_gaps(citing(node, shape.cite("type")), name, gaps)


def _spellings(value: Decimal, integer: bool) -> list[str]:
    if value != value.to_integral_value():
        return list(dict.fromkeys([spell(value), f"{value:f}", repr(float(value))]))
    return [str(int(value))] if integer else [str(int(value)), f"{int(value)}.0"]


def _unlimited(integer: bool, rules: Rules) -> Node:
    if integer:
        return rules.shared("integer", lambda: seq(_MINUS, _WHOLE))
    return rules.shared("number", lambda: seq(_MINUS, _WHOLE, _FRACTION, Repeat(_EXPONENT, 0, 1)))


def _scientific(shape: NumberShape) -> Node:
    """The forms with an exponent that cannot leave the range."""
    if shape.integer or shape.steps or shape.missed_steps or shape.excluded:
        return NOTHING
    if (shape.low and shape.low.value > 0) or (shape.high and shape.high.value < 1):
        return NOTHING
    return _TINY if shape.high else alt(_TINY, _HUGE)


class _Mark(NamedTuple):
    """The digits of a limit, and the signs that the number less the limit may have."""

    whole: str
    fraction: str
    allowed: tuple[int, ...]
    cite: Cite | None


class _Step(NamedTuple):
    """A multiple of it, times ten to the `places`, is a whole multiple of `modulus`."""

    modulus: int
    places: int
    wanted: bool


class _State(NamedTuple):
    """`read` counts the digits of the whole part or of the fraction, as far as that matters.

    `orders` compares them with each mark's. A remainder is None once no multiple can result.
    """

    in_fraction: bool
    read: int
    orders: tuple[int, ...]
    remainders: tuple[int | None, ...]
    is_zero: bool = False


@dataclass(frozen=True, slots=True)
class _Machine:
    """Reads a number without its sign. `cite` answers for it where no single mark does."""

    marks: tuple[_Mark, ...]
    steps: tuple[_Step, ...]
    integer: bool
    cite: Cite

    def lower(self, name: str, rules: Rules) -> Node:
        def rule(state: _State) -> Node:
            if next(self._moves(state), None) is None:
                return body(state)
            return rules.ref((self, state), name, lambda: body(state))

        def body(state: _State) -> Node:
            onward = [seq(chars, rule(target)) for chars, target in self._moves(state)]
            ways = alt(*onward, EMPTY if self._accepts(state) else NOTHING)
            return citing(ways, self._culprit(state))

        return rule(self._start)

    def is_too_big(self) -> bool:
        states = [self._start] if self.steps else []
        seen = set(states)
        for state in states:
            if len(states) > _MAX_STATES:
                return True
            fresh = {target for _, target in self._moves(state)} - seen
            seen |= fresh
            states += fresh
        return False

    @property
    def _start(self) -> _State:
        return _State(False, 0, (0,) * len(self.marks), (0,) * len(self.steps))

    def _moves(self, state: _State) -> Iterator[tuple[Node, _State]]:
        read = self._fraction_digit if state.in_fraction else self._whole_digit
        if not state.is_zero:
            for target, run in groupby(digits, lambda digit: read(state, digit)):
                if not self._is_lost(target):
                    same = "".join(run)
                    yield chars_of(same) if len(same) > 1 else Text(same), target
        if state.read and not state.in_fraction and not self.integer:
            yield Text("."), _State(True, 0, self._whole_orders(state), state.remainders)

    def _whole_digit(self, state: _State, digit: str) -> _State:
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
        return _State(False, min(at, longest) + 1, orders, remainders, (at, digit) == (0, "0"))

    def _fraction_digit(self, state: _State, digit: str) -> _State:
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
        return _State(True, min(at + 1, matters), orders, remainders)

    def _whole_orders(self, state: _State) -> tuple[int, ...]:
        pairs = zip(self.marks, state.orders, strict=True)
        return tuple(-1 if state.read < len(mark.whole) else order for mark, order in pairs)

    def _is_lost(self, state: _State) -> bool:
        """Whether it is past a limit that more digits cannot bring it back to."""
        return any(
            order not in (0, *mark.allowed)
            and (state.in_fraction or (order > 0 and state.read >= len(mark.whole)))
            for mark, order in zip(self.marks, state.orders, strict=True)
        )

    def _accepts(self, state: _State) -> bool:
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

    def _culprit(self, state: _State) -> Cite:
        """The limit that most likely rules out whatever cannot come next."""
        orders = state.orders if state.in_fraction else self._whole_orders(state)
        marked = [
            (mark, order) for mark, order in zip(self.marks, orders, strict=True) if mark.cite
        ]
        unmet = [mark.cite for mark, order in marked if order not in (0, *mark.allowed)]
        ceilings = [mark.cite for mark, _ in marked if 1 not in mark.allowed and not self.steps]
        floors = [
            mark.cite for mark, _ in marked if state == self._start and -1 not in mark.allowed
        ]
        return next(filter(None, [*floors, *unmet, *ceilings]), self.cite)


def _machines(shape: NumberShape, *, with_steps: bool) -> tuple[_Machine, _Machine]:
    """For the numbers from zero up, and for those below it."""
    steps = [_step(size, wanted=True) for size in shape.steps]
    steps += [_step(size, wanted=False) for size in shape.missed_steps]
    cite = shape.cause("multipleOf", *_LOWS, *_HIGHS)
    positive, negative = (
        _Machine(tuple(_marks(shape, sign)), tuple(steps * with_steps), shape.integer, cite)
        for sign in (1, -1)
    )
    return positive, negative


def _marks(shape: NumberShape, sign: int) -> Iterator[_Mark]:
    limits: list[tuple[Decimal, tuple[int, ...], Cite]]
    limits = [(value, (-1, 1), shape.cites[-1]) for value in sorted(shape.excluded)]
    for bound, side, keywords in ((shape.low, 1, _LOWS), (shape.high, -1, _HIGHS)):
        if bound:
            limits.append((bound.value, _sides(bound, side), shape.cause(*keywords)))
    if sign < 0:
        yield _Mark("0", "", (1,), None)  # no minus zero
    for value, sides, cite in limits:
        allowed = tuple(side * sign for side in sides)
        if not value or (value > 0) == (sign > 0):
            whole, _, fraction = f"{value.copy_abs():f}".partition(".")
            yield _Mark(whole, fraction.rstrip("0"), allowed, cite)
        elif 1 not in allowed:
            yield _Mark("0", "", (), cite)


def _sides(bound: Bound, side: int) -> tuple[int, ...]:
    return (side,) if bound.exclusive else (side, 0)


def _step(size: Decimal, *, wanted: bool) -> _Step:
    whole, _, fraction = f"{size:f}".partition(".")
    fraction = fraction.rstrip("0")
    return _Step(int(whole + fraction), len(fraction), wanted)


def _carry(step: _Step, remainder: int | None, place: int, digit: int) -> int | None:
    if remainder is None or place >= step.places:
        return None if digit else remainder
    return (remainder * 10 + digit) % step.modulus


def _compare(left: str, right: str) -> int:
    return (left > right) - (left < right)
