"""Grammar rules for objects, with their keys in the schema's order or in any order."""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from maskscope.constraints.grammar.gaps import TOO_BIG, Gap
from maskscope.constraints.grammar.nodes import NOTHING, AnyOrder, MemberRule, Node, Text
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.containers import Container
from maskscope.constraints.json_schema.lowering.keys import ObjectKey, ObjectKeys
from maskscope.constraints.json_schema.normal_form.shapes import ObjectShape, Term, all_of
from maskscope.domain.messages import msg

_MAX_STATES = 2000
_MAX_UNORDERED = 4
_MAX_DEMANDS = 3
_TOO_MANY_MEMBERS = msg("Counting so many members would make the grammar too big.")
_CLOSERS = ("maxProperties", "additionalProperties", "unevaluatedProperties", "properties")


class _State(NamedTuple):
    """`place` indexes the next ordered key. `written` counts members, up to the relevant limit."""

    place: int = 0
    written: int = 0
    seen: frozenset[int] = frozenset()
    demands_met: frozenset[int] = frozenset()


def lower_object(shape: ObjectShape, keys: ObjectKeys, container: Container) -> Node:
    """Declared keys keep their order, and others may come anywhere."""
    if not keys.has_required:
        return NOTHING
    lowering = _Object(shape, keys, container)
    return container.rules.with_gaps(lowering.lower(), container.name, lowering.gaps)


def lower_any_order(shape: ObjectShape, keys: ObjectKeys, container: Container) -> Node:
    if not keys.has_required:
        return NOTHING
    demands, gaps = _affordable_demands(shape)
    gaps += keys.gaps
    if not all(key.unbounded for key in keys.others):
        gaps += keys.repeat_gaps(shape.least if shape.least > len(shape.required) else 0)
    if shape.least > _MAX_STATES:
        gaps.append(Gap(shape.cause("minProperties"), _TOO_MANY_MEMBERS))
    may_be_empty = not (shape.required or shape.least or demands)
    content = container.rules.ref(
        keys, f"{container.name}_members", lambda: _any_order(shape, keys, container, demands)
    )
    node = container.enclose("{}", shape.cite("type"), content, may_be_empty)
    return container.rules.with_gaps(node, container.name, gaps)


def _any_order(shape: ObjectShape, keys: ObjectKeys, container: Container, demands: range) -> Node:
    """The lowest bits stand for the demands, and each named key has one of the others."""
    if shape.most == 0 or not (keys.named or keys.others):
        return NOTHING
    spacing, key_nodes, values, members, required = container.spacing, [], [], [], 0
    for index, key in enumerate([*keys.named, *keys.others]):
        once = 1 << len(demands) + index if index < len(keys.named) else 0
        required |= once * key.required
        for term, met in _member_terms(shape, key, demands, frozenset()):
            value = container.value(term, key.name)
            key_nodes.append(key.node)
            values.append(seq(spacing.before, Text(":"), spacing.after_colon, value))
            text, meets = to_json(key.name) if once else "", sum(1 << each for each in met)
            members.append(MemberRule(text, once, meets, key.unbounded, key.free))
    needs = shape.cite("required", "minProperties") or next(reversed(shape.cites), None)
    return AnyOrder(
        tuple(key_nodes),
        tuple(values),
        tuple(members),
        separator=container.comma(None),
        early_separator=container.comma(needs),
        close=container.close("}", shape.cite(*_CLOSERS)),
        required=required,
        demanded=(1 << len(demands)) - 1,
        least=max(1, min(shape.least, _MAX_STATES)),
        most=shape.most,
    )


def _affordable_demands(shape: ObjectShape) -> tuple[range, list[Gap]]:
    gaps = [Gap(demand.cite, TOO_BIG) for demand in shape.demands[_MAX_DEMANDS:]]
    return range(min(len(shape.demands), _MAX_DEMANDS)), gaps


def _member_terms(
    shape: ObjectShape, key: ObjectKey, demands: range, met: frozenset[int]
) -> list[tuple[Term, frozenset[int]]]:
    """The member's term, and narrower terms that also satisfy demands not yet `met`."""
    terms = [(key.term, met)]
    for index in key.demands:
        if index in demands and index not in met:
            wanted = shape.demands[index].term
            terms += [(all_of([term, wanted]), done | {index}) for term, done in terms]
    return terms


class _Object:
    def __init__(self, shape: ObjectShape, keys: ObjectKeys, container: Container) -> None:
        self._shape = shape
        self._container = container
        self._others = keys.others
        self._demands, demand_gaps = _affordable_demands(shape)
        self.gaps = [*keys.gaps, *demand_gaps]
        unordered = [key for key in keys.named if not key.declared]
        is_cheap = (
            len(unordered) <= _MAX_UNORDERED and len(keys.named) << len(unordered) <= _MAX_STATES
        )
        self._unordered = unordered if is_cheap else []
        self._ordered = [key for key in keys.named if key.declared] + (
            [] if is_cheap else unordered
        )
        flags = (key.required for key in reversed(self._ordered))
        self._required_from = list(accumulate(flags, max, initial=False))[::-1]
        self._least, self._most = self._affordable_counts(len(keys.named))
        self.gaps += keys.repeat_gaps(self._least)

    def lower(self) -> Node:
        content, may_be_empty = self._member(_State()), not self._missing(_State())
        return self._container.enclose("{}", self._shape.cite("type"), content, may_be_empty)

    def _affordable_counts(self, named: int) -> tuple[int, int | None]:
        """`minProperties` and `maxProperties`, where they have an effect and are small enough."""
        shape = self._shape
        least = shape.least if shape.least > len(shape.required) else 0
        most = shape.most if self._others or (shape.most or 0) < named else None
        highest = max(2, _MAX_STATES // ((len(self._ordered) + 1) << len(self._unordered)))
        if least > highest:
            least = highest
            self.gaps.append(Gap(shape.cause("minProperties"), _TOO_MANY_MEMBERS))
        if most is not None and most > highest:
            most = None
            self.gaps.append(Gap(shape.cause("maxProperties"), _TOO_MANY_MEMBERS))
        return least, most

    def _member(self, state: _State) -> Node:
        """Any member that may come next, and all that follows it."""
        if state.written == self._most:
            return NOTHING
        options = [self._in_order(state)]
        for index, key in enumerate(self._unordered):
            if index not in state.seen:
                after = state._replace(seen=state.seen | {index})
                options += self._written(key, after)
        for key in self._others:
            options += self._written(key, state)
        return alt(*options)

    def _in_order(self, state: _State) -> Node:
        if state.place == len(self._ordered):
            return NOTHING
        key, after = self._ordered[state.place], state._replace(place=state.place + 1)

        def body() -> Node:
            skipped = NOTHING if key.required else self._in_order(after)
            return alt(*self._written(key, after), skipped)

        return self._container.rules.ref((self, "member", state), f"{key.name}_member", body)

    def _written(self, key: ObjectKey, state: _State) -> Iterator[Node]:
        spacing = self._container.spacing
        start = seq(key.node, spacing.before, Text(":"), spacing.after_colon)
        count = state.written + 1 if self._most is not None else min(state.written + 1, self._least)
        for term, met in _member_terms(self._shape, key, self._demands, state.demands_met):
            after = self._after(state._replace(written=count, demands_met=met))
            yield seq(start, self._container.value(term, key.name), after)

    def _after(self, state: _State) -> Node:
        def body() -> Node:
            missing = self._missing(state)
            close = NOTHING if missing else self._container.close("}", self._shape.cite(*_CLOSERS))
            return alt(seq(self._container.comma(missing), self._member(state)), close)

        last = self._ordered[state.place - 1].name if state.place else self._container.name
        return self._container.rules.ref((self, "after", state), f"after_{last}", body)

    def _missing(self, state: _State) -> KeywordCitation | None:
        """The keyword that forbids closing the object here, if any."""
        unwritten = (k for i, k in enumerate(self._unordered) if i not in state.seen)
        if self._required_from[state.place] or any(key.required for key in unwritten):
            return self._shape.cause("required")
        if state.written < self._least:
            return self._shape.cause("minProperties")
        unmet = (self._shape.demands[i].cite for i in self._demands if i not in state.demands_met)
        return next(unmet, None)
