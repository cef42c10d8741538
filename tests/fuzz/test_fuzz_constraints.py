"""A damaged constraint is refused with a place, or works in every way that a good one does."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from maskscope.constraints.explain import explain_text
from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.grammar.sampling import random_text
from maskscope.constraints.pydantic_classes.code import parse_code
from maskscope.constraints.registry import detect_kind, read_constraint, reformat
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import FindingStatus
from maskscope.domain.request import ConstraintSpec, DerivedSchema
from maskscope.domain.source import apply_edits
from tests.support import samples
from tests.support.fuzzing import fuzz
from tests.support.patterns import random_pattern

LOOSE = ["/*", "//", '"""', "r'", "f(", "\\u", "\\b", "True", "curl -d ", "type: ", "，"]
YAML = ["- ", ": ", "? ", "&x ", "*x", "*base", "!!int ", "<<: ", "---\n", "|", "%TAG", "\x85"]
REGEX = ["(?", "(?P<", r"\p{", r"\u", r"\1", "(?(1)", "(?x)", "(?<!", "{2}", "[^", r"\k<a>"]
GRAMMAR = ["::=", "..", "root", "start", "DIGIT", "(=", "->", "{2,}", "%ignore ", "\\x", "(*"]
XML = ["xs:", ' minOccurs="9"', "{9999999999}", "<!--", "&#0;", "<![CDATA[", ' abstract="true"']
RANDOM_REGEXES = [random_pattern(Random(seed), depth=1) for seed in range(20)]

READERS = {
    "JSON Schema": ("json_schema", samples.SCHEMAS, 100, ()),
    "literals": ("json_schema", samples.LITERALS, 500, LOOSE),
    "YAML": ("json_schema", samples.YAMLS, 150, YAML),
    "requests": ("json_schema", samples.REQUESTS, 300, LOOSE),
    "fences and curl": ("json_schema", samples.WRAPPINGS, 300, LOOSE),
    "regex": ("regex", [*samples.REGEXES, *RANDOM_REGEXES], 300, REGEX),
    "GBNF": ("ebnf", [samples.GBNF], 300, GRAMMAR),
    "Lark": ("ebnf", [samples.LARK], 100, GRAMMAR),
    "choice": ("choice", samples.CHOICES, 300, LOOSE),
    "tools": ("tools", samples.TOOLS, 100, LOOSE),
    "structural tag": ("structural_tag", samples.TAGS, 200, ()),
    "XSD": ("xsd", samples.XSDS, 40, XML),
}


def is_within(span, source):
    return span is None or 0 <= span.start <= span.end <= len(source)


def use(kind, source, **settings):
    spec = ConstraintSpec(kind=kind, layout="compact", **settings).replace(source=source)
    with suppress(ConstraintError):
        detect_kind(source)
    try:
        constraint = read_constraint(spec)
    except ConstraintError as error:
        assert error.span and is_within(error.span, source), error.message
        raise
    assert constraint.describe() and isinstance(constraint.native, str)
    check_findings(constraint, spec)
    check_an_output(constraint)
    tidied = spec.replace(source=reformat(spec))
    assert to_ebnf(read_constraint(tidied).grammar) == to_ebnf(constraint.grammar)
    assert reformat(tidied) == tidied.source


def check_findings(constraint, spec):
    for finding in constraint.findings():
        assert finding.span or spec.kind == "xsd"  # which may refer to built-in declarations
        assert is_within(finding.span, spec.source)
        if finding.fix:
            with suppress(ConstraintError):  # the fix may bring another slip to light
                read_constraint(spec.replace(source=apply_edits(spec.source, finding.fix.edits)))


def check_an_output(constraint):
    """What the mask lets through is valid, or else a finding or the guard says why not."""
    text = random_text(constraint.grammar, Random(0), choices=40)
    if len(text) > 500:
        return
    assert explain_text(constraint, text).allowed
    cursor = constraint.cursor()
    is_caught = cursor.feed(text.encode()).guard_failure or cursor.finish()
    is_foretold = any(each.status is FindingStatus.GUARDED for each in constraint.findings())
    assert is_caught or is_foretold or not constraint.validate(text), text
    assert all(each.end <= len(text.encode()) for each in constraint.options(text))


@pytest.mark.parametrize(("kind", "sources", "rounds", "pieces"), READERS.values(), ids=READERS)
def test_a_damaged_constraint_works_or_is_refused_with_a_place(kind, sources, rounds, pieces):
    fuzz(partial(use, kind), sources, rounds, pieces)


def test_damaged_tools_beside_a_schema_for_the_answer():
    fuzz(partial(use, "tools", calls="optional"), [samples.ANSWERED], 40)


def test_damaged_classes_are_inspected_or_refused_with_a_place():
    stored = '{"type": "object", "properties": {"name": {"const": "Al"}}}'

    def inspect(source):
        digest = parse_code(source).digest
        derived = DerivedSchema(digest=digest, root="Ticket", classes=("Ticket",), text=stored)
        use("pydantic", source, derived=derived)

    fuzz(inspect, samples.CLASSES, 200, ["class ", "(Person)", "\f", "\\\n", "alias='name'"])
