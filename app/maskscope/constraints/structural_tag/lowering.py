"""Lowers the parts of a structural tag to a grammar."""

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import prune
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    NOTHING,
    ROOT_RULE,
    Cited,
    Grammar,
    Node,
    Text,
)
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.structural_tag.parts import (
    ChoicePart,
    FreeTextPart,
    GrammarPart,
    JsonPart,
    LiteralPart,
    Part,
    RepeatPart,
    SequencePart,
)


def lower(root: Part) -> Grammar | None:
    """The grammar for a tag, or None if the tag matches nothing."""
    rules = RuleBuilder()
    return prune(rules.finish(_node(root, rules)))


def _node(part: Part, rules: RuleBuilder) -> Node:
    if isinstance(part, SequencePart | ChoicePart | RepeatPart) and not _is_flat(part):
        return rules.ref(part, part.keyword, lambda: _cited(part, rules))
    return _cited(part, rules)


def _is_flat(part: SequencePart | ChoicePart | RepeatPart) -> bool:
    return not isinstance(part, RepeatPart) and all(isinstance(p, LiteralPart) for p in part.parts)


def _cited(part: Part, rules: RuleBuilder) -> Node:
    return Cited(_body(part, rules), part.keyword, part.span)


def _body(part: Part, rules: RuleBuilder) -> Node:
    match part:
        case LiteralPart():
            return Text(part.text)
        case JsonPart():
            return part.schema.lower_into(rules, "value")
        case GrammarPart() if _is_bare_run(part):
            return part.constraint.grammar.rules[ROOT_RULE]
        case GrammarPart():
            return rules.include(part.constraint.grammar, part.keyword)
        case SequencePart():
            return _sequence(part, 0, rules)
        case ChoicePart():
            return alt(*(_node(inner, rules) for inner in part.parts))
        case RepeatPart():
            return repeat(_node(part.part, rules), part.least, part.most)
        case FreeTextPart(longest=int(longest)):
            firsts = charsets.chars_of(word[0] for word in part.excludes)
            return repeat(charsets.complement(firsts), 0, longest)
        case FreeTextPart():
            return _FreeTextAutomaton(part, rules).state("")


def _sequence(sequence: SequencePart, start: int, rules: RuleBuilder) -> Node:
    """Lowers a sequence. Each counted part starts a new rule that holds the rest, because XGrammar
    repeats a character class quickly only if what follows it is in the same rule.
    """
    parts = sequence.parts
    end = next((i for i in range(start + 1, len(parts)) if _is_bare_run(parts[i])), len(parts))
    nodes = [_node(part, rules) for part in parts[start:end]]
    if end < len(parts):
        nodes.append(rules.ref((sequence, end), "rest", lambda: _sequence(sequence, end, rules)))
    return seq(*nodes)


def _is_bare_run(part: Part) -> bool:
    """Whether the part is length-limited text or a regex that needs no rules of its own."""
    if isinstance(part, GrammarPart):
        return part.keyword == "regex" and len(part.constraint.grammar.rules) == 1
    return isinstance(part, FreeTextPart) and part.longest is not None


class _FreeTextAutomaton:
    """Lowers free text to an Aho-Corasick automaton. A state is the longest suffix of the text that
    is a prefix of a trigger or an excluded string. The text may end in any state.
    """

    def __init__(self, text: FreeTextPart, rules: RuleBuilder) -> None:
        self._text = text
        self._rules = rules
        self._triggers = dict(text.triggers)
        words = (*self._triggers, *text.excludes)
        self._begun = {word[:length] for word in words for length in range(len(word))} | {""}
        self._letters = sorted({char for word in words for char in word})

    def state(self, begun: str) -> Node:
        return self._rules.ref((self._text, begun), "text", lambda: self._moves(begun))

    def _moves(self, begun: str) -> Node:
        onward = {char: node for char in self._letters if (node := self._after(begun + char))}
        others = charsets.complement(charsets.chars_of(onward))
        moves = (seq(Text(char), node) for char, node in onward.items())
        return alt(seq(others, self.state("")), *moves, EMPTY)

    def _after(self, text: str) -> Node | None:
        """The rule that follows `text`, or None if no suffix of it starts a watched string."""
        if text.endswith(self._text.excludes):
            return NOTHING
        for trigger, part in self._triggers.items():
            if text.endswith(trigger):
                return seq(_node(part, self._rules), self.state("") if self._text.loops else EMPTY)
        endings = (text[start:] for start in range(len(text)))
        return next((self.state(ending) for ending in endings if ending in self._begun), None)
