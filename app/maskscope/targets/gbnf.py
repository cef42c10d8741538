"""Export target: a GBNF grammar file for llama.cpp."""

from collections.abc import Iterator

from maskscope.constraints.grammar.ebnf_text import to_gbnf
from maskscope.constraints.grammar.nodes import Chars, Grammar, Node, Text
from maskscope.constraints.grammar.trees import postorder
from maskscope.constraints.pasted.exported import without_origin
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.export_context import ExportContext, ScriptTarget
from maskscope.targets.grammars.counts import with_small_counts
from maskscope.targets.grammars.recursion import without_left_recursion


def loadable_gbnf(grammar: Grammar) -> str:
    """Writes GBNF that llama.cpp can load. `llama-server` ignores a grammar that it cannot."""
    return to_gbnf(with_small_counts(without_left_recursion(grammar)))


def audit_gbnf(grammar: Grammar) -> Iterator[Caveat]:
    if any(map(_requires_nul, postorder(grammar.rules.values()))):
        message = msg(
            "llama.cpp cannot generate NUL, and its server can crash if a grammar requires it."
        )
        yield Caveat(CaveatSeverity.NARROWED, "grammar", message)


def _requires_nul(node: Node) -> bool:
    return node == Chars(((0, 0),)) or (isinstance(node, Text) and "\0" in node.text)


def _write(context: ExportContext) -> str:
    assert context.converted
    return without_origin(context.converted.content)


_CAPABILITIES = TargetCapabilities(
    "GBNF", (), print_grammar=loadable_gbnf, audit_grammar=audit_gbnf
)
TARGET = ScriptTarget(_CAPABILITIES, _write, generates=False)
