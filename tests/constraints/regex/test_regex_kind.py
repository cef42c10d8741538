import pytest

from maskscope.constraints.explain import explain_text
from maskscope.constraints.mask import TextMask
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import FindingStatus
from maskscope.domain.source import apply_edits
from tests.support.grammars import marked, read_regex


@pytest.mark.parametrize(
    ("source", "native"),
    [
        ("\ufeffa\\d\r\n", r"a\d"),
        ("Try this:\n```regex\na\\d\n```\n", r"a\d"),
        (r"/a\d/gi", r"(?i)a\d"),
        (r'r"a\d"', r"a\d"),
        (r"code = re.compile(r'a\d', re.I | re.DOTALL)", r"(?is)a\d"),
        (r'new RegExp("a\\d", "i");', r"(?i)a\d"),
    ],
)
def test_a_pasted_regex_is_unwrapped_with_a_note_and_true_spans(source, native):
    constraint = read_regex(source)
    assert constraint.native == native
    assert constraint.notes
    assert marked(source, explain_text(constraint, "a!").span).endswith(r"\d")


@pytest.mark.parametrize("source", ["/api/v1/", '"[a-z]+"', r"```json\n.*\n```", "/usr/bin"])
def test_a_regex_that_only_resembles_a_wrapping_is_left_alone(source):
    assert read_regex(source).native == source


@pytest.mark.parametrize("source", ["", "a^b", r"[^\s\S]", "(?=a)b"])
def test_a_regex_that_matches_nothing_is_refused(source):
    with pytest.raises(ConstraintError, match=r"empty|matches nothing"):
        read_regex(source)


def test_a_violation_points_into_the_output():
    [violation] = read_regex(r"\d{4}").validate("20x1")
    assert violation.output_span.start == 2


def test_a_backreference_is_guarded_with_a_true_witness():
    source = r"([a-z]+) \1"
    constraint = read_regex(source)
    [finding] = constraint.findings()
    assert (finding.status, marked(source, finding.span)) == (FindingStatus.GUARDED, r"\1")
    assert TextMask(constraint.grammar).accepts(finding.witness)
    assert constraint.validate(finding.witness)


def test_the_guard_fails_at_the_first_token_that_rules_out_a_match():
    cursor = read_regex(r"(\S+) \1").cursor()
    breaches = [
        cursor.feed(token).guard_failure for token in (b"\xc3", b"\xa9b ", b"\xc3\xa9", b"x", b"y")
    ]
    assert [breach and breach.start for breach in breaches] == [None, None, None, 6, None]


@pytest.mark.parametrize(("text", "passes"), [(b"ab ab", True), (b"ab a", False)])
def test_the_guard_checks_the_finished_output(text, passes):
    cursor = read_regex(r"(\w+) \1").cursor()
    assert cursor.feed(text).guard_failure is None
    assert (cursor.finish() is None) == passes


def test_a_choice_of_literals_has_options():
    [options] = read_regex("^(?:oui|sí|no)$").options("sí")
    assert (options.end, options.texts) == (3, ("oui", "sí", "no"))
    assert read_regex("yes|no+").options("yes") == ()


def test_a_trailing_space_gets_advice_with_a_fix():
    [finding] = read_regex("ab \r\n").findings()
    assert apply_edits("ab \r\n", finding.fix.edits) == "ab\r\n"


def test_no_witness_is_sought_among_very_long_texts():
    [finding] = read_regex("9" * 5000 + r"*\B").findings()
    assert (finding.status, finding.witness) == (FindingStatus.GUARDED, None)
