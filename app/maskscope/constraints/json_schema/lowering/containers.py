"""Punctuation and context shared by the rules for arrays and objects."""

from collections.abc import Callable
from dataclasses import dataclass

from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.nodes import NOTHING, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, seq
from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.lowering.layouts import JsonSpacing
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import Term


@dataclass(frozen=True, slots=True)
class Container:
    """An array or object being lowered. `value` returns the rule for an item or member."""

    name: str
    rules: RuleBuilder
    rewriter: Rewriter
    spacing: JsonSpacing
    value: Callable[[Term, str], Node]

    def comma(self, cite: KeywordCitation | None) -> Node:
        return seq(self.spacing.before, citing(Text(","), cite), self.spacing.after_comma)

    def close(self, bracket: str, cite: KeywordCitation | None) -> Node:
        return citing(seq(self.spacing.before_close, Text(bracket)), cite)

    def enclose(
        self, brackets: str, cite: KeywordCitation | None, content: Node, may_be_empty: bool
    ) -> Node:
        """Adds the opening bracket and the empty case. `content` includes the closing bracket."""
        empty = seq(self.spacing.empty, Text(brackets[1])) if may_be_empty else NOTHING
        inside = alt(seq(self.spacing.after_open, content), empty)
        return seq(citing(Text(brackets[0]), cite), inside)
