"""Collects the rules of a grammar, building each once and without recursion."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable

from maskscope.constraints.grammar.gaps import Gap, GapSite
from maskscope.constraints.grammar.nodes import NOTHING, ROOT_RULE, Grammar, Node, Ref
from maskscope.constraints.grammar.trees import fold, with_children
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

_MAX_RULES = 200_000


class RuleBuilder:
    """Assigns unique rule names, and defers building the rule bodies until `finish`."""

    def __init__(self) -> None:
        self.sites: list[GapSite] = []
        self._bodies: dict[str, Node] = {ROOT_RULE: NOTHING}
        self._refs: dict[Hashable, Ref] = {}
        self._uses = Counter([ROOT_RULE])
        self._pending: deque[tuple[str, Callable[[], Node]]] = deque()

    def ref(self, key: Hashable, name: str, build: Callable[[], Node]) -> Ref:
        """Refers to the rule for `key`. A new rule is named after `name`, and built later."""
        if key not in self._refs:
            self._refs[key] = Ref(self._reserve(name))
            self._pending.append((self._refs[key].rule, build))
        return self._refs[key]

    def shared(self, name: str, build: Callable[[], Node]) -> Ref:
        return self.ref(name, name, build)

    def include(self, grammar: Grammar, name: str, rule: str = ROOT_RULE) -> Ref:
        """Copies a rule of another grammar, with those it uses. The root is renamed to `name`."""

        def moved(node: Node, parts: list[Node]) -> Node:
            if isinstance(node, Ref):
                return self.include(grammar, name, node.rule)
            return with_children(node, parts)

        preferred = name if rule == ROOT_RULE else rule
        return self.ref((grammar, rule), preferred, lambda: fold(grammar.rules[rule], moved))

    def with_gaps(self, node: Node, name: str, gaps: Iterable[Gap], *instead: Node) -> Node:
        gaps = tuple(gaps)
        if not gaps:
            return node
        rule = self._reserve(name)
        self._bodies[rule] = node
        self.sites += (GapSite(gap, rule, instead) for gap in gaps)
        return Ref(rule)

    def finish(self, root: Node) -> Grammar:
        self._bodies[ROOT_RULE] = root
        while self._pending:
            name, build = self._pending.popleft()
            self._bodies[name] = build()
        return Grammar(self._bodies)

    def _reserve(self, preferred: str) -> str:
        if len(self._bodies) >= _MAX_RULES:
            raise ConstraintError(msg("The schema exceeds the limit of {n:,} rules.", n=_MAX_RULES))
        name = preferred
        while name in self._bodies:
            self._uses[preferred] += 1
            name = f"{preferred}_{self._uses[preferred]}"
        self._bodies[name] = NOTHING
        return name
