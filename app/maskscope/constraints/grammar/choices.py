"""Detects grammars that are only a choice between literal texts."""

from maskscope.constraints.base import ValueOptions
from maskscope.constraints.grammar.nodes import ROOT_RULE, Alt, Cited, Grammar, Ref, Text


def whole_output_options(grammar: Grammar, output: str) -> tuple[ValueOptions, ...]:
    texts = _literal_choices(grammar)
    return (ValueOptions("", 0, len(output.encode()), texts),) if output in texts else ()


def _literal_choices(grammar: Grammar) -> tuple[str, ...]:
    """The literals in source order, or () unless the grammar is a choice of two or more."""
    texts: dict[str, None] = {}
    followed = {ROOT_RULE}
    stack = [grammar.rules[ROOT_RULE]]
    while stack:
        match stack.pop():
            case Text(text):
                texts[text] = None
            case Alt(items):
                stack.extend(reversed(items))
            case Cited(item):
                stack.append(item)
            case Ref(rule) if rule not in followed:
                followed.add(rule)
                stack.append(grammar.rules[rule])
            case _:
                return ()
    return tuple(texts) if len(texts) > 1 else ()
