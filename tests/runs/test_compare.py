from maskscope.runs.compare import ComparedRun, FieldChange, compare, own_lines
from tests.support.traces import make_steps, make_trace


def side(*texts):
    return ComparedRun.of(make_trace(make_steps(*texts)), 0)


def test_the_same_text_in_other_tokens_does_not_diverge():
    comparison = compare(side("[1", "]"), side("[", "1]"))
    assert (comparison.divergence, comparison.changes) == (None, ())


def test_the_divergence_is_found_in_each_sides_own_tokens():
    left, right = side("北", "京", "Dub", "lin"), side("北京D", "over")
    at = compare(left, right).divergence
    assert (at, left.step_at(at), right.step_at(at)) == (3, 2, 1)


def test_a_text_that_stops_early_diverges_at_its_end():
    assert compare(side("ab"), side("abc")).divergence == 2


def test_changed_added_and_missing_fields_are_listed():
    comparison = compare(
        side('{"a": 1, "b": 1, "c": 2}'), side('Here: {"c": 2, "a": true, "d": 3}')
    )
    assert comparison.changes == (
        FieldChange("/a", "1", "true"),
        FieldChange("/b", "1", None),
        FieldChange("/d", None, "3"),
    )


def test_only_lines_that_the_other_side_lacks_stand_out():
    text = "a: 1\nb: 2\n  c: 3"
    assert [text[slice(*span)] for span in own_lines(text, "a: 7\nb: 2", 3)] == ["1", "c: 3"]


def test_prose_has_no_fields_to_compare():
    assert compare(side("{}"), side("Sorry.")).changes is None
