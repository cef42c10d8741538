"""Lowers the terminals of a Lark grammar, each of which is one regular expression."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from maskscope.constraints.grammar.nodes import Alt, Chars, Cited, Node, Ref, Repeat, Text
from maskscope.constraints.grammar.trees import fold, postorder
from maskscope.constraints.patterns import TooManyStates, parse_pattern
from maskscope.constraints.patterns.classes import listed
from maskscope.domain.errors import ConstraintError

_LONGEST_PATTERN = 200_000


def pattern_texts(terminals: Mapping[str, Cited], regexes: Mapping[str, str]) -> dict[str, str]:
    """Expands each terminal to one regex. References name terminals or keys of `regexes`."""
    texts = dict(regexes)
    needs = {
        name: [node.rule for node in postorder([body]) if isinstance(node, Ref)]
        for name, body in terminals.items()
    }
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        looped = terminals[error.args[1][0]]
        message = f"The terminal `{looped.keyword}` is defined by way of itself."
        raise ConstraintError(message, "Only a rule can be recursive.", looped.span) from error
    for name in order:
        if name in terminals:
            texts[name] = _pattern_text(terminals[name], texts)
    return texts


def _pattern_text(terminal: Cited, texts: Mapping[str, str]) -> str:
    def to_regex(node: Node, parts: list[str]) -> str:
        if sum(map(len, parts)) > _LONGEST_PATTERN:
            limit = f"the limit of {_LONGEST_PATTERN:,} characters"
            raise ConstraintError(f"`{terminal.keyword}` expands past {limit}.", span=terminal.span)
        match node:
            case Text(text):
                return "".join(char if char.isalnum() else f"\\U{ord(char):08x}" for char in text)
            case Chars():
                return listed(node).spelling
            case Alt():
                return f"(?:{'|'.join(parts)})"
            case Repeat(_, least, most):
                return f"(?:{parts[0]}){{{least},{'' if most is None else most}}}"
            case Ref(name) if name in texts:
                return texts[name]
            case Ref(name):
                message = f"The terminal `{terminal.keyword}` cannot use the rule `{name}`."
                raise ConstraintError(message, "Name it in lower case.", terminal.span)
        return "".join(parts)

    return fold(terminal, to_regex)


def lower_terminal(name: str, terminal: Cited, text: str) -> dict[str, Node]:
    """Builds the rule `name` and its helper rules. A lazy terminal stops at its first match."""
    pattern = parse_pattern(text, lambda _start, _end: terminal.span, "u", terminal.keyword)
    lowering = pattern.lower_for_mask(name=f"{name}/state")
    if lowering.approximated:
        message = f"A grammar cannot express {lowering.approximated[0].wording}."
        raise ConstraintError(message, "Write it as rules, or use the regex kind.", terminal.span)
    if not pattern.lazy:
        return {name: lowering.node, **lowering.rules}
    try:
        rules = pattern.automaton(search=False).earliest().to_rules(f"{name}/state")
    except TooManyStates:
        message = "This terminal is too intricate to stop at its first match."
        raise ConstraintError(message, "Use a greedy repeat.", terminal.span) from None
    return {name: Cited(Ref(f"{name}/state"), terminal.keyword, terminal.span), **rules}
