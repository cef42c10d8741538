"""Explains why a schema matches no document."""

from maskscope.constraints.grammar.analysis import ShortestTexts
from maskscope.constraints.grammar.nodes import ROOT_RULE, Cited, Grammar, Node, Ref
from maskscope.constraints.grammar.trees import children
from maskscope.domain.errors import ConstraintError

_CAUSES = {
    "element": "this element is required, and nothing that is not abstract can stand for it",
    "any": "this wildcard is required, and no element is declared that fits it",
    "choice": "this `choice` is required, and has nothing to choose",
}


def why_empty(grammar: Grammar) -> ConstraintError:
    """Builds an error that points to the innermost required part that nothing can match."""
    texts, followed = ShortestTexts(grammar), set[str]()
    node: Node | None = grammar.rules[ROOT_RULE]
    cited: list[Cited] = []
    while node is not None:
        if isinstance(node, Cited) and node.span:
            cited.append(node)
        if not isinstance(node, Ref):
            node = next((part for part in children(node) if texts.length(part) is None), None)
        elif node.rule in followed:
            message = "The schema matches nothing: this element must hold itself without end."
            element = next(each for each in reversed(cited) if each.keyword == "element")
            return ConstraintError(message, 'Give it `minOccurs="0"`.', element.span)
        else:
            followed.add(node.rule)
            node = grammar.rules[node.rule]
    keyword, span = cited[-1].keyword, cited[-1].span
    cause = _CAUSES.get(keyword, f"a value is required, and none meets this `{keyword}`")
    return ConstraintError(f"The schema matches nothing: {cause}.", span=span)
