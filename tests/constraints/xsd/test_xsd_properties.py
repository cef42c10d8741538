from random import Random

import pytest

from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.mask import TextMask
from maskscope.domain.report import FindingStatus
from tests.support.xml_schemas import RandomSchema, passes_mask, read_xsd

LAYOUTS = ("indented", "compact", "free")


@pytest.mark.parametrize("seed", range(30))
def test_a_random_walk_validates_or_breaks_only_what_a_finding_guards(seed):
    rng = Random(seed)
    source = RandomSchema(rng).source
    constraint, free = read_xsd(source, LAYOUTS[seed % 3]), read_xsd(source)
    for text in (random_text(constraint.grammar, rng, 400) for _ in range(12)):
        assert passes_mask(free, text)
        for violation in constraint.validate(text):
            guarded = {
                each.span for each in constraint.findings() if each.status is FindingStatus.GUARDED
            }
            assert violation.span in guarded, (source, text, violation)
            assert constraint.cursor().feed(text.encode()).guard_failure


@pytest.mark.parametrize("seed", range(6))
def test_xgrammar_takes_what_the_grammar_writes(seed):
    rng = Random(seed)
    grammar = read_xsd(RandomSchema(rng).source, LAYOUTS[seed % 3]).grammar
    mask = TextMask(grammar)
    for text in (random_text(grammar, rng) for _ in range(10)):
        assert mask.accepts(text)
        assert not mask.accepts(f"{text}<")
