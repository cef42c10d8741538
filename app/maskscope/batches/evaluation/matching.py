"""Pairs each value of an output with the value that was expected in its place."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from maskscope.batches.evaluation.expectations import Expectation, output_value, pointer_to
from maskscope.batches.evaluation.statistics import ValueCounts
from maskscope.batches.scoring import WHOLE, is_same_value
from maskscope.domain.templates import fold

ITEMS = "*"  # stands for any index in a field's name
_ABSENT: Any = object()
field_key = lru_cache(maxsize=4096)(fold)


class Basis(Enum):
    """How the expected value is known."""

    STATED = auto()
    EXCLUDED = auto()  # it would be inside a null, or in an item that was not expected
    OMITTED = auto()  # its key is left out, so it counts only if another row states that field


class ValuePair(NamedTuple):
    """None stands for null, and for a value that is not there. `pointer` is into the output."""

    field: str
    expected: Any
    written: Any
    is_right: bool
    pointer: str | None
    basis: Basis

    @property
    def counts(self) -> ValueCounts:
        if self.is_right:
            return ValueCounts(int(self.expected is not None))
        return ValueCounts(0, int(self.written is not None), int(self.expected is not None))


def paired_values(expectation: Expectation, text: str, valid: bool = True) -> list[ValuePair]:
    """The items of a list are paired in any order. Every value of a failed row is wrong."""
    expected, pairing = expectation.value, _Pairing(expectation.is_whole)
    written, pointer = (output_value(text) if valid else _ABSENT), ""
    if isinstance(expected, str) and valid and is_same_value(expected, text):
        written = text  # even if it contains something that looks like JSON
    elif not isinstance(expected, dict):  # a bare answer, for an object with one field
        while isinstance(written, dict) and len(written) == 1:
            ((key, written),) = written.items()
            pointer = pointer_to(pointer, key)
    with suppress(RecursionError):
        pairing.add("", expected, written, pointer, Basis.STATED)
    if valid:
        return pairing.pairs
    stated = [pair for pair in pairing.pairs if pair.expected is not None] or pairing.pairs[:1]
    return [pair._replace(written=FAILED, is_right=False) for pair in stated]


class _Failed:
    def __str__(self) -> str:
        return "(failed)"


FAILED = _Failed()


def value_text(value: Any) -> str:
    """A scalar as a person would write it in a cell."""
    return json.dumps(value) if value is None or isinstance(value, bool) else str(value)


def value_key(value: Any) -> str:
    """Equal for two scalars that differ only in case, spacing or the spelling of a number."""
    if isinstance(value, Decimal):
        with suppress(ArithmeticError):
            return f"{value.normalize():f}" if abs(value.adjusted()) < 30 else str(value)
    return " ".join(value_text(value).casefold().split())


class _Pairing:
    def __init__(self, is_whole: bool) -> None:
        self._is_whole = is_whole
        self.pairs: list[ValuePair] = []

    def add(self, name: str, expected: Any, written: Any, pointer: str, basis: Basis) -> None:
        if isinstance(expected, list) or isinstance(written, list):
            self._add_items(name, expected, written, pointer, basis)
        elif isinstance(expected, dict) or isinstance(written, dict):
            self._add_members(name, expected, written, pointer, basis)
        else:
            at = None if written is _ABSENT else pointer
            ours, theirs = _or_none(expected), _or_none(written)
            right = ours is theirs if None in (ours, theirs) else is_same_value(ours, theirs)
            field = name.removesuffix(f".{ITEMS}").removeprefix(f".{ITEMS}")[1:] or WHOLE
            self.pairs.append(ValuePair(field, ours, theirs, right, at, basis))

    def _add_members(
        self, name: str, expected: Any, written: Any, pointer: str, basis: Basis
    ) -> None:
        ours, theirs = (each if isinstance(each, dict) else {} for each in (expected, written))
        if not isinstance(expected, dict) and _or_none(expected) is not None:
            self.add(name, expected, _ABSENT, pointer, basis)
        if not isinstance(written, dict) and _or_none(written) is not None:
            self.add(name, None, written, pointer, _inside(basis))
        left = dict(theirs)
        for key, member in ours.items():
            own = key if key in left else _key_like(key, [k for k in left if k not in ours])
            at = pointer_to(pointer, own)
            self.add(f"{name}.{key}", member, left.pop(own, _ABSENT), at, basis)
        if isinstance(expected, dict) and not self._is_whole:
            return
        extra = Basis.OMITTED if isinstance(expected, dict) else _inside(basis)
        for key, member in left.items():
            self.add(f"{name}.{key}", _ABSENT, member, pointer_to(pointer, key), extra)

    def _add_items(
        self, name: str, expected: Any, written: Any, pointer: str, basis: Basis
    ) -> None:
        ours, theirs, inner = _as_list(expected), _as_list(written), f"{name}.{ITEMS}"
        partners = _partners(ours, theirs)
        taken = set(partners.values())

        def place(index: int) -> str:
            return pointer_to(pointer, index) if isinstance(written, list) else pointer

        for index, item in enumerate(ours):
            at = partners.get(index)
            self.add(inner, item, _ABSENT if at is None else theirs[at], place(at or 0), basis)
        for at in (at for at in range(len(theirs)) if at not in taken):
            self.add(inner, _ABSENT, theirs[at], place(at), _inside(basis))
        if not ours:  # this states the field, and judges the confidence of an empty list
            self.add(inner, None, _ABSENT if theirs or written is _ABSENT else None, pointer, basis)


def _inside(basis: Basis) -> Basis:
    return Basis.EXCLUDED if basis is Basis.STATED else basis


def _or_none(value: Any) -> Any:
    return None if value is _ABSENT else value


def _key_like(key: str, others: list[str]) -> str:
    return next((other for other in others if field_key(other) == field_key(key)), key)


def _as_list(value: Any) -> list[Any]:
    """A lone value is a list of one, as an XML element that is not repeated is."""
    if isinstance(value, list):
        return value
    return [] if _or_none(value) is None else [value]


def _partners(expected: list[Any], written: list[Any]) -> dict[int, int]:
    """The written item for each expected one. Those with the most values in common pair first."""
    ours, theirs = ([frozenset(_leaf_keys(each)) for each in side] for side in (expected, written))
    equal = defaultdict[frozenset[tuple[str, str]], list[int]](list)
    for at in reversed(range(len(theirs))):
        equal[theirs[at]].append(at)
    partners = {index: equal[keys].pop() for index, keys in enumerate(ours) if equal[keys]}
    free = {at for places in equal.values() for at in places}
    holders = defaultdict[tuple[str, str], list[int]](list)
    for at in sorted(free):
        for key in theirs[at]:
            holders[key].append(at)
    unpaired = [index for index in range(len(ours)) if index not in partners]
    shared = Counter(
        (index, at) for index in unpaired for key in ours[index] for at in holders[key]
    )
    for index, at in sorted(shared, key=lambda pair: (-shared[pair], pair)):
        if index not in partners and at in free:
            partners[index] = at
            free.remove(at)
    rest = zip((i for i in unpaired if i not in partners), sorted(free), strict=False)
    return partners | dict(rest)


def _leaf_keys(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _leaf_keys(member, f"{name}.{field_key(key)}")
    elif isinstance(value, list):
        for item in value:
            yield from _leaf_keys(item, name)
    elif value is not None:
        yield name, value_key(value)
