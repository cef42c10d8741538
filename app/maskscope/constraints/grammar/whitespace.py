"""The white space between the tokens of JSON or XML output."""

from maskscope.constraints.grammar.charsets import chars_of
from maskscope.constraints.grammar.nodes import Cited, Node, Repeat, Text
from maskscope.constraints.grammar.rules import RuleBuilder

WHITESPACE = chars_of(" \t\n\r")
MAX_FREE_WHITESPACE = 64
INDENT = "  "


def free_space(rules: RuleBuilder) -> Node:
    return rules.shared("space", lambda: Repeat(WHITESPACE, 0, MAX_FREE_WHITESPACE))


def laid_out(text: str) -> Node:
    """White space that the layout requires. Explanations cite the layout, not the schema."""
    return Cited(Text(text), "layout", None)
