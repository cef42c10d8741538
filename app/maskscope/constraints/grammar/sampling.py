"""Generates random texts that match a grammar, for counterexamples and tests."""

from random import Random

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import (
    ROOT_RULE,
    Alt,
    Chars,
    Cited,
    Grammar,
    Ref,
    Repeat,
    Seq,
    Text,
)
from maskscope.constraints.grammar.recogniser import recogniser_for

_PRINTABLE = charsets.between(" ", "~")
_LONG_DETOUR = 1000


def random_text(grammar: Grammar, rng: Random, choices: int = 200, exotic: float = 0.1) -> str:
    """A random text of a pruned grammar. After `choices` steps, it takes the shortest ending.

    `exotic` is the probability that a character may come from outside printable ASCII.
    """
    shortest = recogniser_for(grammar).shortest
    written = []
    stack = [grammar.rules[ROOT_RULE]]
    while stack and choices:
        choices -= 1
        match stack.pop():
            case Text(text):
                written.append(text)
            case Chars() as chars:
                written.append(_random_char(chars, rng, exotic))
            case Seq(items):
                stack.extend(reversed(items))
            case Alt(items) as node:
                longest = (shortest.length(node) or 0) + _LONG_DETOUR
                near = [item for item in items if (shortest.length(item) or 0) <= longest]
                stack.append(rng.choice(near))
            case Repeat(_, least) as node if least > _LONG_DETOUR:
                written.append(shortest.text(node))
            case Repeat(item, least, most):
                times = least + int(rng.expovariate(0.4))
                stack.extend([item] * (times if most is None else min(times, most)))
            case Ref(rule):
                stack.append(grammar.rules[rule])
            case Cited(item):
                stack.append(item)
            case node:
                written.append(shortest.text(node))
    return "".join([*written, *map(shortest.text, reversed(stack))])


def _random_char(chars: Chars, rng: Random, exotic: float) -> str:
    printable = charsets.intersect(chars, _PRINTABLE)
    if printable.ranges and rng.random() >= exotic:
        return rng.choice(list(charsets.members(printable)))
    return chr(rng.randint(*rng.choice(charsets.intersect(chars, charsets.ANY_CHAR).ranges)))
