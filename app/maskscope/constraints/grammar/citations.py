"""Links the parts of a grammar to their source in the user's constraint."""

from dataclasses import dataclass

from maskscope.constraints.grammar.nodes import NOTHING, Cited, Node
from maskscope.domain.source import Span


@dataclass(frozen=True, slots=True)
class Citation:
    """A keyword or tag in the user's constraint. A built-in one has no `span`."""

    keyword: str
    span: Span | None

    def over(self, node: Node) -> Cited:
        return Cited(node, self.keyword, self.span)


def citing(node: Node, cite: Citation | None) -> Node:
    return node if cite is None or node == NOTHING else cite.over(node)
