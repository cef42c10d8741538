"""Lowers the terminals of a Lark grammar, each of which is one regular expression."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from maskscope.constraints.grammar.nodes import Alt, Chars, Cited, Node, Ref, Repeat, Text
from maskscope.constraints.grammar.trees import fold, postorder
from maskscope.constraints.patterns import TooManyStates, parse_pattern
from maskscope.constraints.patterns.classes import listed
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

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
        message = msg("The terminal `{name}` refers to itself.", name=looped.keyword)
        raise ConstraintError(message, msg("Only a rule can be recursive."), looped.span) from error
    for name in order:
        if name in terminals:
            texts[name] = _pattern_text(terminals[name], texts)
    return texts


def _pattern_text(terminal: Cited, texts: Mapping[str, str]) -> str:
    def to_regex(node: Node, parts: list[str]) -> str:
        if sum(map(len, parts)) > _LONGEST_PATTERN:
            message = msg(
                "`{name}` expands beyond the limit of {n:,} characters.",
                name=terminal.keyword,
                n=_LONGEST_PATTERN,
            )
            raise ConstraintError(message, span=terminal.span)
        match node:
            case Text(text):
                return "".join(char if char.isalnum() else f"\\U{ord(char):08x}" for char in text)
            case Chars():
                return listed(node).regex_text
            case Alt():
                return f"(?:{'|'.join(parts)})"
            case Repeat(_, least, most):
                return f"(?:{parts[0]}){{{least},{'' if most is None else most}}}"
            case Ref(name) if name in texts:
                return texts[name]
            case Ref(name):
                message = msg("A terminal cannot use the rule `{name}`.", name=name)
                hint = msg("Write `{name}` in lower case to make it a rule.", name=terminal.keyword)
                raise ConstraintError(message, hint, terminal.span)
        return "".join(parts)

    return fold(terminal, to_regex)


def lower_terminal(name: str, terminal: Cited, text: str) -> dict[str, Node]:
    """Builds the rule `name` and its helper rules. A lazy terminal stops at its first match."""
    pattern = parse_pattern(text, lambda _start, _end: terminal.span, "u", terminal.keyword)
    lowering = pattern.lower_for_mask(name=f"{name}/state")
    if lowering.approximated:
        message = msg("A grammar cannot express {part}.", part=lowering.approximated[0].wording)
        hint = msg("Rewrite it as rules, or use the regex kind.")
        raise ConstraintError(message, hint, terminal.span)
    if not pattern.lazy:
        return {name: lowering.node, **lowering.rules}
    try:
        rules = pattern.automaton(search=False).earliest().to_rules(f"{name}/state")
    except TooManyStates:
        message = msg("This terminal is too complex for a lazy repeat.")
        raise ConstraintError(message, msg("Use a greedy repeat."), terminal.span) from None
    return {name: Cited(Ref(f"{name}/state"), terminal.keyword, terminal.span), **rules}
