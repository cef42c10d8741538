"""Where a rule came from, and where the mask and the schema differ."""

from dataclasses import dataclass

from maskscope.constraints.grammar.nodes import Cited, Node
from maskscope.domain.source import Span

TOO_BIG = "Enforcing it here would make the grammar too big."


@dataclass(frozen=True, slots=True)
class Cite:
    """A tag of the schema, by its local name. A part of a built-in type has no `span`."""

    keyword: str
    span: Span | None

    def over(self, node: Node) -> Node:
        return Cited(node, self.keyword, self.span)


@dataclass(frozen=True, slots=True)
class Gap:
    """The mask allows too much, or too little if it `narrows`. `reason` is a sentence.

    In a simple type, `examples` are values that are likely to show the difference.
    """

    cite: Cite
    reason: str
    examples: tuple[str, ...] = ()
    narrows: bool = False


@dataclass(frozen=True, slots=True)
class Site:
    """The rule in which a gap lies, and what to try `instead` of that rule to show it."""

    gap: Gap
    rule: str
    instead: tuple[Node, ...] = ()
