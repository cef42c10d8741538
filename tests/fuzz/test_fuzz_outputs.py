"""An unconstrained model may write anything, and every scanner, cursor and validator reads it."""

from random import Random

import pytest

from maskscope.batches.scoring import score
from maskscope.constraints.explain import explain_text
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.registry import read_constraint
from maskscope.domain.request import ConstraintSpec
from tests.support import samples
from tests.support.fuzzing import faults_of

PIECES = ["<", "</", "<!--", "<![CDATA[", "<?", "&#", "\\u", "[" * 200, '{"name"', "<tool_call>"]
CONSTRAINTS = {
    "object": ("json_schema", samples.SCHEMAS[0], {}),
    "array": ("json_schema", samples.SCHEMAS[1], {}),
    "map": ("json_schema", samples.SCHEMAS[2], {}),
    "regex": ("regex", samples.REGEXES[0], {}),
    "grammar": ("ebnf", samples.GBNF, {}),
    "choice": ("choice", samples.CHOICES[0], {}),
    "calls in text": ("tools", samples.TOOLS[0], {"calls": "optional", "call_format": "hermes"}),
    "calls in a list": ("tools", samples.TOOLS[0], {"calls": "several"}),
    "a call or an answer": ("tools", samples.ANSWERED, {"calls": "optional"}),
    "triggered tags": ("structural_tag", samples.TAGS[0], {}),
    "sequence of tags": ("structural_tag", samples.TAGS[1], {}),
    "XML": ("xsd", samples.XSDS[0], {}),
    "XML in a namespace": ("xsd", samples.XSDS[1], {}),
}


@pytest.mark.parametrize(("kind", "source", "settings"), CONSTRAINTS.values(), ids=CONSTRAINTS)
def test_any_output_is_followed_and_judged(kind, source, settings):
    spec = ConstraintSpec(kind=kind, source=source, layout="compact", **settings)
    constraint, rng = read_constraint(spec), Random(0)
    outputs = [random_text(constraint.grammar, rng) for _ in range(20)]
    verdicts = set()

    def follow(text):
        data = text.encode(errors="surrogatepass")
        size = max(3, len(data) // 20)
        tokens = [data[at : at + size] for at in range(0, len(data), size)]
        cursor = constraint.cursor()
        readings = [cursor.feed(token) for token in tokens]
        assert all(reading.pointer[:1] in ("", "/") for reading in readings)
        breaches = [*(reading.guard_failure for reading in readings), cursor.finish()]
        assert all(0 <= breach.start <= len(data) for breach in filter(None, breaches))
        violations = constraint.validate(text)
        assert all(each.message[-1] in ".?" for each in violations)
        assert all(each.output_span.end <= len(text) for each in violations if each.output_span)
        assert all(each.end <= len(data) for each in constraint.options(text))
        assert explain_text(constraint, text).message
        assert len(shortest_endings(constraint.grammar, tokens, 0)) == 1
        assert score({"expected": outputs[0] or "a"}, text)
        verdicts.add(not violations)

    assert faults_of(follow, outputs, 100, PIECES) == []
    assert False in verdicts
