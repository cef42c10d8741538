"""Searches for a witness: a document on which a gap makes the mask and the validator disagree."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from maskscope.constraints.base import Validate
from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.analysis import ShortestTexts
from maskscope.constraints.grammar.gaps import Gap, GapSite
from maskscope.constraints.grammar.nodes import ROOT_RULE, Alt, Chars, Grammar, Node, Ref, Repeat
from maskscope.constraints.grammar.recogniser import recogniser_for
from maskscope.constraints.grammar.trees import children, parts_of, shortest_paths
from maskscope.constraints.xsd.lowering.lowered_xsd import LoweredXsd
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import Violation

_SAMPLES = 60
_MOST_CHOICES = 120  # in one sample
_LONGEST = 4000
_READABLE = charsets.union(charsets.between("a", "z"), charsets.between("0", "9"))


class XmlWitnessSearch:
    """Samples texts from `lowered`, ideally compact, and tests them on the free-layout mask."""

    def __init__(self, lowered: LoweredXsd, free: Grammar, validate: Validate) -> None:
        self._grammar, self._value_rules = lowered.whole, lowered.value_rules
        self._recogniser, self._validate = recogniser_for(free), validate
        examples = (node for site in lowered.sites for node in site.instead)
        self._shortest = ShortestTexts(lowered.whole, *examples)
        self._root = self._grammar.rules[ROOT_RULE]
        ways = list(shortest_paths(lowered.whole, self._can_be_written))
        self._parents = {id(node): (parent, index) for node, parent, index in ways}
        self._calls = {node.rule: node for node, _, _ in ways if isinstance(node, Ref)}
        self._rng, self._choices = Random(0), 0

    def reaches(self, site: GapSite) -> bool:
        """Whether any document uses the rule that has the gap."""
        return site.rule in self._calls

    def find(self, site: GapSite) -> str | None:
        with suppress(ConstraintError, RecursionError):  # a text too long or too deep to write
            texts = (text for text in self._candidates(site) if len(text) <= _LONGEST)
            return next((text for text in texts if self._shows(site.gap, text)), None)
        return None

    def _can_be_written(self, node: Node) -> bool:
        return self._shortest.length(node) is not None

    def _shows(self, gap: Gap, text: str) -> bool:
        violations = self._validate(text)
        if gap.narrows:
            return not violations and not self._recogniser.accepts(text)
        return any(_is_due_to(gap, each) for each in violations) and self._recogniser.accepts(text)

    def _candidates(self, site: GapSite) -> Iterator[str]:
        """Yields the shortest documents around the gap's examples, then random longer ones."""
        node = self._calls[site.rule]
        for example in site.instead:
            if self._can_be_written(example):
                yield self._around(node, self._shortest.text(example), 0)
        if not site.gap.narrows:
            texts = set()
            for sample in range(_SAMPLES):
                self._choices, chance = _MOST_CHOICES, sample / _SAMPLES
                text = self._random(self._grammar.rules[site.rule], chance)
                texts.add(self._around(node, text, chance))
            yield from sorted(texts, key=lambda text: (len(text), text))

    def _around(self, node: Node, text: str, chance: float) -> str:
        """A document in which `node` is `text`. Repeats double with probability `chance`."""
        while node is not self._root:
            node, index = self._parents[id(node)]
            if isinstance(node, Repeat):
                text *= self._times(node, 1, chance)
            elif not isinstance(node, Alt | Ref):
                parts = children(node)
                before, after = parts[:index], parts[index + 1 :]
                text = text.join("".join(map(self._shortest.text, s)) for s in (before, after))
            if len(text) > _LONGEST:
                break
        return text

    def _random(self, node: Node, chance: float) -> str:
        """A random text, more varied as `chance` grows. Repeats are identical, so keys collide."""
        is_value = isinstance(node, Ref) and node.rule in self._value_rules
        if self._choices <= 0 or (is_value and self._rng.random() > chance / 2):
            return self._shortest.text(node)
        if isinstance(node, Chars):
            readable = list(charsets.members(charsets.intersect(node, _READABLE)))
            return self._rng.choice(readable or [charsets.most_readable(node)])
        parts = list(filter(self._can_be_written, parts_of(self._grammar, node)))
        if not parts:
            return self._shortest.text(node)
        self._choices -= isinstance(node, Alt | Repeat)
        if isinstance(node, Repeat):
            times = self._times(node, 0, chance)
            return self._random(node.item, chance) * times if times else ""
        chosen = [self._rng.choice(parts)] if isinstance(node, Alt) else parts
        return "".join(self._random(part, chance) for part in chosen)

    def _times(self, node: Repeat, least: int, chance: float) -> int:
        wanted = min(2, node.most or 2) if self._rng.random() < chance else least
        return min(max(wanted, node.least), _LONGEST + 1)


def _is_due_to(gap: Gap, violation: Violation) -> bool:
    """Whether the gap caused the violation. A `restriction` covers its length facets, and any
    violation counts for an `alternative`, which `xmlschema` never names.
    """
    if gap.cite.keyword == "restriction":
        return violation.keyword.lower().endswith("length")
    if gap.cite.keyword == "alternative":
        return True
    is_same = violation.span == gap.cite.span or gap.cite.keyword.startswith("xs:")
    return is_same and violation.keyword == gap.cite.keyword
