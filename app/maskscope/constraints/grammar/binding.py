"""Restricts a grammar's quoted values to the spans of one input, without lowering it again."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from maskscope.constraints.grammar.analysis import prune
from maskscope.constraints.grammar.nodes import NOTHING, Cited, Grammar, InputSpan, Ref
from maskscope.constraints.grammar.spans import span_start
from maskscope.constraints.grammar.trees import postorder
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.request import QUOTE_KEYWORD

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # no output can hold one


def bind_input(grammar: Grammar, texts: Iterable[str]) -> Grammar:
    """The grammar for an input. A value with no valid span is left out, if the schema allows."""
    quoted = {name: body for name, body in grammar.rules.items() if type(body) is InputSpan}
    if not quoted:
        return grammar
    parts = [part for text in texts for part in _LONE_SURROGATE.split(text)]
    starts = {name: span_start(parts, body.language) for name, body in quoted.items()}
    impossible = frozenset(name for name, start in starts.items() if start is None)
    template = _without(grammar, impossible) if impossible else grammar
    if template is None:
        raise _nothing_to_quote(grammar, impossible, is_empty=not any(parts))
    bound = {
        name: replace(body, start=starts[name])
        for name, body in template.rules.items()
        if type(body) is InputSpan
    }
    return Grammar({**template.rules, **bound}, template)


def quote_citations(grammar: Grammar) -> list[Cited]:
    """One citation for each `x-quote` that the grammar enforces."""
    nodes = (node for node in postorder(grammar.rules.values()) if type(node) is Cited)
    return list({node.span: node for node in nodes if node.keyword == QUOTE_KEYWORD}.values())


@lru_cache(maxsize=16)
def _without(grammar: Grammar, rules: frozenset[str]) -> Grammar | None:
    pruned = prune(Grammar({**grammar.rules, **dict.fromkeys(rules, NOTHING)}))
    return pruned and Grammar(pruned.rules, grammar)


def _nothing_to_quote(
    grammar: Grammar, impossible: frozenset[str], is_empty: bool
) -> ConstraintError:
    needed = [name for name in impossible if not _without(grammar, frozenset([name]))]
    blamed = set(map(Ref, needed or impossible))
    users = (node for node in quote_citations(grammar) if node.item in blamed)
    span = next((node.span for node in users), None)
    hint = msg("To accept such an input, allow null for the value or make it optional.")
    if is_empty:
        return ConstraintError(
            msg("The input is empty, but a value must be quoted from it."), hint, span
        )
    message = msg("A value must be quoted from the input, but no span fits its other keywords.")
    return ConstraintError(message, hint, span)
