"""Regex features that have no grammar node: lookarounds, anchors and approximated parts."""

from collections.abc import Mapping
from dataclasses import dataclass

from maskscope.constraints.grammar.charsets import ANY_CHAR
from maskscope.constraints.grammar.nodes import EMPTY, Node, Ref, Repeat
from maskscope.constraints.grammar.trees import fold, with_children
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

ANY_TEXT = Repeat(ANY_CHAR)


@dataclass(frozen=True, slots=True)
class Approximation:
    """A part of a pattern that the mask does not enforce. `name` is e.g. "lookahead"."""

    name: str
    text: str
    span: Span | None

    @property
    def wording(self) -> str:
        """A noun phrase, such as "the lookahead `(?!no)`"."""
        return msg("the {name} `{text}`", name=self.name, text=self.text)


@dataclass(frozen=True, slots=True)
class Lookaround:
    """A condition on the text just after or just before a position. This includes anchors.

    `part` is reported if the condition has to be dropped.
    """

    body: Node
    behind: bool
    negative: bool
    part: Approximation

    @property
    def is_edge(self) -> bool:
        """Whether it holds only at the start of the text, or only at its end."""
        return self.negative and self.body == ANY_CHAR


# In a parsed pattern, a `Ref` names a lookaround in this mapping, not a rule.
Lookarounds = Mapping[str, Lookaround]


def without_lookarounds(node: Node) -> Node:
    return fold(
        node, lambda part, parts: EMPTY if isinstance(part, Ref) else with_children(part, parts)
    )
