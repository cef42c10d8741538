"""Searches for witnesses: outputs on which one gap makes the mask and validator disagree."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from random import Random

from maskscope.constraints.base import Validate
from maskscope.constraints.grammar.gaps import GapSite
from maskscope.constraints.grammar.nodes import ROOT_RULE, Grammar, Node, Ref, Repeat, Seq
from maskscope.constraints.grammar.recogniser import recogniser_for
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.grammar.trees import reachable, shortest_paths
from maskscope.constraints.json_schema.lowering.lowered_schema import LoweredSchema
from maskscope.constraints.json_schema.validation.scanner import scan
from maskscope.domain.errors import ConstraintError

_SAMPLES = 40
_SAMPLE_CHOICES = (20, 60, 200, 600)
_MAX_LENGTH = 3000
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\S')


class JsonWitnessSearch:
    """Finds a witness for a gap. `lowered` must use the free layout, so it fits on one line."""

    def __init__(self, lowered: LoweredSchema, validate: Validate, mask: Grammar) -> None:
        self._grammar = lowered.grammar
        self._validate = validate
        self._recogniser = recogniser_for(lowered.grammar)
        self._mask = recogniser_for(mask)
        self._gap_spans = {site.gap.cite.span for site in lowered.sites}

    def find(self, site: GapSite) -> str | None:
        if (around := self._around(site.rule)) is None:
            return None
        with suppress(ConstraintError):  # the grammar's shortest text is too long to generate
            for text in (_on_one_line(value.join(around)) for value in self._values(site)):
                if len(text) <= _MAX_LENGTH and self._is_witness(site, text):
                    return text
        return None

    def _is_witness(self, site: GapSite, text: str) -> bool:
        spans = {violation.span for violation in self._validate(text)}
        if site.gap.narrows:
            return not spans and not self._mask.accepts(text)
        # When a combinator fails, the violation cites a keyword inside it.
        is_cause = site.gap.cite.span in spans or bool(spans - self._gap_spans)
        return is_cause and self._mask.accepts(text)

    def _values(self, site: GapSite) -> Iterator[str]:
        """Candidate values for the gap's rule: the gap's examples, or else short random texts."""
        if site.gap.examples:
            yield from site.gap.examples
            return
        rules = {
            name: self._grammar.rules[name] for name in reachable(self._grammar, Ref(site.rule))
        }
        part, rng = Grammar({**rules, ROOT_RULE: Ref(site.rule)}), Random(0)
        for choices in _SAMPLE_CHOICES:
            texts = {_on_one_line(random_text(part, rng, choices, 0)) for _ in range(_SAMPLES // 4)}
            texts |= set(map(_with_repeat, texts))
            yield from sorted(texts, key=lambda text: (len(text), text))

    def _around(self, rule: str) -> tuple[str, str] | None:
        """A short prefix and suffix that turn a text of `rule` into a complete output."""
        shortest = self._recogniser.shortest
        before: list[Node] = []
        after: list[Node] = []
        node = self._grammar.rules[rule]
        while link := self._parents.get(id(node)):
            node, index = link
            if isinstance(node, Seq):
                before[:0] = node.items[:index]
                after += node.items[index + 1 :]
            elif isinstance(node, Repeat):
                after += [node.item] * min(node.least - 1, _MAX_LENGTH + 1)
        if sum(shortest.length(part) or 0 for part in (*before, *after)) > _MAX_LENGTH:
            return None
        return "".join(map(shortest.text, before)), "".join(map(shortest.text, after))

    @cached_property
    def _parents(self) -> dict[int, tuple[Node, int]]:
        return {id(node): (parent, at) for node, parent, at in shortest_paths(self._grammar)}


def _on_one_line(text: str) -> str:
    return "".join(f"{token} " if token in ",:" else token for token in _TOKEN.findall(text))


def _with_repeat(text: str) -> str:
    """Duplicates the first item of an array, or the first member of an object."""
    data = text.encode()
    first = next((p for p in scan(data) if len(p.path) == 1 and p.kind != "key"), None)
    return (data[: first.end] + b", " + data[1:]).decode() if first else text
