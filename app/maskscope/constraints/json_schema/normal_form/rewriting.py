"""Rewrites schemas into their normal form.

The result includes every valid value, unless a `Gap` says otherwise. Where it would grow too big, a
keyword is dropped and a `Gap` records that.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations

from maskscope.constraints.json_schema.loading.schema import (
    CERTAIN,
    IN_PLACE,
    KeywordCitation,
    Schema,
    closure,
)
from maskscope.constraints.json_schema.normal_form import assertions
from maskscope.constraints.json_schema.normal_form.alternatives import (
    MAX_ALTERNATIVES,
    either,
    evaluating_nothing,
    is_too_many,
    listed,
    loosened,
    with_gap,
)
from maskscope.constraints.json_schema.normal_form.assertions import Patterns, cited, or_other_types
from maskscope.constraints.json_schema.normal_form.intersection import intersect
from maskscope.constraints.json_schema.normal_form.shapes import (
    ANY_SHAPE,
    ArrayShape,
    Choice,
    KeyRule,
    ObjectShape,
    SchemaCondition,
    Shape,
    Term,
    all_of,
)
from maskscope.domain.request import QUOTE_KEYWORD

_MAX_INTERSECTIONS = 150_000  # after this many, unions are no longer multiplied out
_MAX_PROBE_DEPTH = 6

_BRANCHING = ("anyOf", "dependentRequired", "dependentSchemas", "if", "not", "oneOf")
_UNEVALUATED = {"unevaluatedProperties": ObjectShape, "unevaluatedItems": ArrayShape}


class _Unfinished(Exception):
    """An emptiness check reached a schema that is still being rewritten."""


class Rewriter:
    """Expands terms into unions of shapes on demand, and caches the results."""

    def __init__(self, root: Schema, patterns: Patterns) -> None:
        self._patterns = patterns
        self._choices: dict[Term, Choice] = {}
        self._empty: dict[Term, bool] = {}
        self._emptied_by: dict[Term, KeywordCitation] = {}
        self._unfinished: set[SchemaCondition] = set()
        self._probe_depth = 0
        self._intersections = 0
        users = (s for s in closure([root]) if not _UNEVALUATED.keys().isdisjoint(s))
        self._annotating = set(closure(users, IN_PLACE))

    def choice(self, term: Term) -> Choice:
        if term not in self._choices:
            self._choices[term] = (
                self._expand(term[0]) if len(term) == 1 else self._expand_all(term)
            )
        return self._choices[term]

    def is_empty(self, term: Term) -> bool:
        """True only if no value matches. It looks a few levels deep, so False is not a proof."""
        if term in self._empty or self._probe_depth >= _MAX_PROBE_DEPTH:
            return self._empty.get(term, False)
        self._empty[term] = False
        self._probe_depth += 1
        try:
            self._empty[term] = all(map(self._is_unsatisfiable, self.choice(term)))
        except _Unfinished:
            pass
        finally:
            self._probe_depth -= 1
        return self._empty[term]

    def emptied_by(self, term: Term) -> KeywordCitation | None:
        """The keyword that made the term unsatisfiable, if known."""
        return self._emptied_by.get(term)

    def _expand_all(self, term: Term) -> Choice:
        # A term often extends a cached one by a single condition.
        known = self._choices.get(term[:-1])
        choice = known or ANY_SHAPE
        for condition in term[-1:] if known else term:
            own = self.choice((condition,))
            cite = condition.negated_by or condition.schema.cite(next(iter(condition.schema)))
            if not (choice := self._both(choice, own, cite)):
                self._emptied_by[term] = self._emptied_by.get((condition,), cite)
                break
        return choice

    def _expand(self, condition: SchemaCondition) -> Choice:
        if condition in self._unfinished:
            raise _Unfinished
        self._unfinished.add(condition)
        try:
            if condition.negated_by is None:
                return self._matching(condition.schema)
            broken = (
                self._violating(condition.schema, key, condition.negated_by)
                for key in condition.schema
            )
            return cited(evaluating_nothing(either(broken)), condition.negated_by)
        finally:
            self._unfinished.remove(condition)

    def _of(self, schema: Schema | None, negated_by: KeywordCitation | None = None) -> Choice:
        """The shapes that match `schema`, or fail it if `negated_by`. None matches everything."""
        if not schema:
            return () if negated_by else ANY_SHAPE
        return self.choice((SchemaCondition(schema, negated_by),))

    def _matching(self, schema: Schema) -> Choice:
        choice = ANY_SHAPE
        for keyword in sorted(schema, key=_rank):
            narrower = self._apply(choice, schema, keyword)
            if not narrower:
                inner = (
                    self._emptied_by.get((SchemaCondition(part),))
                    for part in schema.parts([keyword])
                )
                cause = next(filter(None, inner), None) if keyword in CERTAIN else None
                self._emptied_by[(SchemaCondition(schema),)] = cause or schema.cite(keyword)
                return ()
            choice = narrower
        return choice

    def _apply(self, choice: Choice, schema: Schema, keyword: str) -> Choice:
        cite = schema.cite(keyword)
        if keyword == "oneOf":
            return self._exactly_one(choice, schema[keyword], cite)
        if keyword in _UNEVALUATED:
            return tuple(_unevaluated(choice, schema, keyword))
        for required in self._requirements(schema, keyword, cite):
            choice = self._both(choice, required, cite)
        return choice

    def _requirements(
        self, schema: Schema, keyword: str, cite: KeywordCitation
    ) -> Iterator[Choice]:
        """Yields unions. A value satisfies the keyword if it is in all of them."""
        value = schema[keyword]
        match keyword:
            case _ if keyword in CERTAIN:
                yield from map(self._of, schema.parts([keyword]))
            case "type":
                yield cited(assertions.of_types(value), cite)
            case "enum" | "const":
                values = value if keyword == "enum" else [value]
                structures = either(map(self._of, assertions.structures(values, cite)))
                yield (
                    *cited(assertions.of_scalars(values), cite),
                    *evaluating_nothing(structures),
                )
            case "anyOf" if schema in self._annotating:
                yield self._any_combination(value, cite)
            case "anyOf":
                yield either(map(self._of, value))
            case "not":
                yield self._of(value, cite)
            case "if" if "then" in schema or "else" in schema or schema in self._annotating:
                yield self._branches(schema, cite, None)
            case "dependentRequired" | "dependentSchemas":
                for name, consequence in value.items():
                    yield self._dependency(name, consequence, cite)
            case _ if keyword == QUOTE_KEYWORD:
                yield assertions.quoted(schema, cite)
            case _ if shape := assertions.satisfying(schema, keyword, cite, self._patterns):
                yield or_other_types(type(shape), cited((shape,), cite))

    def _violating(self, schema: Schema, keyword: str, negation: KeywordCitation) -> Choice:
        value = schema[keyword]
        match keyword:
            case _ if keyword in CERTAIN:
                return either(self._of(part, negation) for part in schema.parts([keyword]))
            case "type":
                return assertions.of_other_types(value)
            case "enum" | "const":
                values = value if keyword == "enum" else [value]
                scalars = cited(assertions.of_other_scalars(values), negation)
                return self._none_of(assertions.structures(values, negation), negation, scalars)
            case "anyOf":
                return self._none_of(value, negation)
            case "oneOf":
                return either([self._none_of(value, negation), self._two_of(value, negation)])
            case "not":
                return self._of(value)
            case "if":
                return self._branches(schema, negation, negation)
            case "dependentSchemas":
                return either(
                    self._both(_having(negation, name), self._of(part, negation), negation)
                    for name, part in value.items()
                )
        return tuple(assertions.violating(schema, keyword, negation, self._patterns))

    def _branches(
        self, schema: Schema, cite: KeywordCitation, negation: KeywordCitation | None
    ) -> Choice:
        met = self._both(self._of(schema["if"]), self._of(schema.get("then"), negation), cite)
        unmet = self._both(
            self._of(schema["if"], cite), self._of(schema.get("else"), negation), cite
        )
        return either([met, unmet])

    def _dependency(
        self, name: str, consequence: Schema | list[str], cite: KeywordCitation
    ) -> Choice:
        if isinstance(consequence, Schema):
            present = self._both(_having(cite, name), self._of(consequence), cite)
        else:
            present = _having(cite, name, *consequence)
        absent = ObjectShape(forbidden=frozenset([name]), cites=(cite,))
        return or_other_types(ObjectShape, (absent, *present))

    def _none_of(
        self, parts: Iterable[Schema], negation: KeywordCitation, among: Choice = ANY_SHAPE
    ) -> Choice:
        for part in parts:
            among = self._both(among, self._of(part, negation), negation)
        return among

    def _two_of(self, parts: list[Schema], cite: KeywordCitation) -> Choice:
        if len(parts) > MAX_ALTERNATIVES:
            return loosened(ANY_SHAPE, cite)
        pairs = combinations(map(self._of, parts), 2)
        return either(self._both(left, right, cite) for left, right in pairs)

    def _any_combination(self, parts: list[Schema], cite: KeywordCitation) -> Choice:
        """Expands `anyOf` to each combination of branches, since all that match evaluate keys."""
        choice: Choice = ()
        for part in parts:
            own = self._of(part)
            grown = either([choice, own, self._both(choice, own, cite)])
            if is_too_many(list(grown), len(choice) + len(own)):
                return loosened(either(map(self._of, parts)), cite)
            choice = grown
        return choice

    def _exactly_one(self, choice: Choice, parts: list[Schema], cite: KeywordCitation) -> Choice:
        branches = []
        lists = [listed(self._of(part)) for part in parts]
        for index, (part, own) in enumerate(zip(parts, lists, strict=True)):
            branch = self._both(choice, self._of(part), cite)
            for at, (other, theirs) in enumerate(zip(parts, lists, strict=True)):
                if at == index or (own and theirs and own.isdisjoint(theirs)):
                    continue
                if self._intersections > _MAX_INTERSECTIONS:
                    branch = with_gap(branch, cite)
                    break
                branch = self._without(branch, other, cite, len(parts))
            branches.append(branch)
        return either(branches)

    def _without(
        self, choice: Choice, schema: Schema, cite: KeywordCitation, branches: int
    ) -> Choice:
        """Subtracts `schema` from `choice`. Most `oneOf` branches are disjoint, and skip this."""
        kept: list[Shape] = []
        for shape in choice:
            if self._products([shape], self._of(schema)):
                kept += self._products([shape], self._of(schema, cite))
            else:
                kept.append(shape)
        kept = list(dict.fromkeys(kept))
        return with_gap(choice, cite) if is_too_many(kept, len(choice), branches) else tuple(kept)

    def _both(self, left: Choice, right: Choice, cite: KeywordCitation) -> Choice:
        both: list[Shape] = []
        for kind in dict.fromkeys(map(type, left)):
            ours = [shape for shape in left if type(shape) is kind]
            theirs = [shape for shape in right if type(shape) is kind]
            if len(ours) == len(theirs) == 1:
                both += filter(None, [intersect(ours[0], theirs[0])])
            elif len(ours) > 1 and len(theirs) > 1 and self._intersections > _MAX_INTERSECTIONS:
                both += loosened(ours, cite)
            else:
                shapes = self._products(ours, theirs)
                too_many = is_too_many(shapes, max(len(ours), len(theirs)))
                both += loosened(ours, cite) if too_many else shapes
        return tuple(both)

    def _products(self, left: Iterable[Shape], right: Iterable[Shape]) -> list[Shape]:
        met = [intersect(ours, theirs) for ours in left for theirs in right]
        self._intersections += len(met)
        return [
            shape for shape in dict.fromkeys(met) if shape and not self._is_unsatisfiable(shape)
        ]

    def _is_unsatisfiable(self, shape: Shape) -> bool:
        """Whether the shape requires a member or an item that cannot exist."""
        match shape:
            case ObjectShape():
                return any(self.is_empty(shape.member(name)) for name in shape.required) or any(
                    self._cannot_meet(shape, demand) for demand in shape.demands
                )
            case ArrayShape():
                items = [*shape.prefix, shape.rest]
                return any(map(self.is_empty, items[: shape.least])) or any(
                    all(self.is_empty(all_of([item, condition.hit])) for item in items)
                    for condition in shape.contains
                    if condition.least
                )
        return False

    def _cannot_meet(self, shape: ObjectShape, demand: KeyRule) -> bool:
        for rule in shape.rules:
            is_for_all_others = rule.pattern is None and not rule.exempt_patterns
            if is_for_all_others and self.is_empty(all_of([rule.term, demand.term])):
                names = filter(demand.covers, rule.exempt_names - shape.forbidden)
                return all(self.is_empty(all_of([shape.member(n), demand.term])) for n in names)
        return False


def _rank(keyword: str) -> int:
    """Sort key: `type` first, as it saves work, and branches after keywords that can prune them."""
    if keyword in _UNEVALUATED:
        return len(_BRANCHING)
    return _BRANCHING.index(keyword) if keyword in _BRANCHING else -1 - (keyword == "type")


def _having(cite: KeywordCitation, *names: str) -> Choice:
    return (ObjectShape(required=tuple(dict.fromkeys(names)), cites=(cite,)),)


def _unevaluated(choice: Choice, schema: Schema, keyword: str) -> Iterator[Shape]:
    for shape in choice:
        if type(shape) is not _UNEVALUATED[keyword] or shape.evaluated.everything:
            yield shape
        elif limited := intersect(shape, assertions.unevaluated(shape, schema, keyword)):
            yield limited
