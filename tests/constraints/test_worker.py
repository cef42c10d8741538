import asyncio
from contextlib import closing

import pytest

from maskscope.domain.calls import Check, Detect, Explain, Reformat, TryStrings, Validate
from maskscope.domain.errors import ConstraintError
from maskscope.domain.request import ConstraintSpec
from maskscope.workers.client import Worker

PAIRS = ConstraintSpec(
    source='{"type": "array", "items": {"type": "integer"},\n"uniqueItems": true,}'
)


@pytest.fixture(scope="module")
def ask():
    worker = Worker("maskscope.grammar_worker", "grammar worker")
    with asyncio.Runner() as loop, closing(worker):
        yield lambda call: loop.run(worker.ask(call))


def test_check_reports_the_grammar_findings_and_notes(ask):
    report = ask(Check(PAIRS))
    assert (report.kind, report.notes) == ("json_schema", ("Skipped trailing commas.",))
    assert "root ::=" in report.grammar
    assert [(each.status, each.span.line) for each in report.findings] == [("guarded", 2)]


def test_check_reports_the_kind_inside_a_request(ask):
    assert ask(Check(ConstraintSpec(source='{"guided_regex": "a+"}'))).kind == "regex"


def test_the_mask_and_the_validator_each_check_the_test_strings(ask):
    good, repeated, wrong = ask(TryStrings(PAIRS, ("[1,2]", "[1, 1]", "[1, x]")))
    assert (good.grammar, good.valid, good.blocked) == (True, True, None)
    assert (repeated.grammar, repeated.valid) == (True, False)
    assert (wrong.grammar, wrong.valid, wrong.blocked.offset) == (False, False, 4)


def test_the_small_calls_are_answered(ask):
    assert ask(Detect("a+")) == "regex"
    assert ask(Validate(PAIRS, "[1, 1]"))[0].keyword == "uniqueItems"
    assert not ask(Explain(PAIRS, b"[", None)).allowed
    assert ask(Reformat(PAIRS)).startswith('{\n  "type": "array",\n')


def test_a_runaway_pattern_is_never_called_valid(ask):
    spec = ConstraintSpec(kind="regex", source=r"(a|aa)+(?<!b)(a|a)*c")
    try:
        violations = ask(Validate(spec, "a" * 200))
    except ConstraintError as error:
        assert "limit of" in error.message
    else:
        assert violations


def test_a_timeout_names_the_limit_and_the_next_call_works(ask):
    fields = ", ".join(f'"k{n}": {{"type": "string", "maxLength": {n}}}' for n in range(5000))
    with pytest.raises(ConstraintError, match=r"Compiling .* limit of 0.001 s"):
        ask(Check(ConstraintSpec(source=f'{{"properties": {{{fields}}}}}'), seconds=0.001))
    assert ask(Detect("{}")) == "json_schema"
