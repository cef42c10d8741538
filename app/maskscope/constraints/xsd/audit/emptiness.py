"""Explains why a schema matches no document."""

from maskscope.constraints.grammar.analysis import ShortestTexts
from maskscope.constraints.grammar.nodes import ROOT_RULE, Cited, Grammar, Node, Ref
from maskscope.constraints.grammar.trees import children
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences

_CAUSES = {
    "element": msg("This element is required, but it is abstract and has no concrete substitute."),
    "any": msg("This wildcard is required, but no declared element matches it."),
    "choice": msg("This `choice` is required, but it has no alternatives."),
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
            message = msg("The schema matches nothing: this element must contain itself endlessly.")
            element = next(each for each in reversed(cited) if each.keyword == "element")
            return ConstraintError(message, msg('Give it `minOccurs="0"`.'), element.span)
        else:
            followed.add(node.rule)
            node = grammar.rules[node.rule]
    keyword, span = cited[-1].keyword, cited[-1].span
    no_value = msg("A value is required, but none satisfies this `{keyword}`.", keyword=keyword)
    message = sentences(msg("The schema matches nothing."), _CAUSES.get(keyword, no_value))
    return ConstraintError(message, span=span)
