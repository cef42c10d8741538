import json
import random
from collections import Counter

import pytest

from maskscope.batches.corrections import RowReview
from maskscope.batches.evaluation.comparison import compare_scores
from maskscope.batches.evaluation.expectations import expected_after, expected_in
from maskscope.batches.evaluation.scoreboard import Scoreboard
from maskscope.batches.evaluation.statistics import ValueCounts, auroc, difference_of, score_of
from maskscope.batches.rows import BatchRow
from maskscope.domain.errors import InputError

RIGHT, WRONG = ValueCounts(1, 0, 0), ValueCounts(0, 1, 1)


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value)


def make_row(expected, output, text="a", valid=True, **fields):
    return BatchRow(
        row=0,
        valid=valid,
        text=as_text(output),
        inputs={"text": text} | fields.pop("cells", {"expected": as_text(expected)}),
        finish="complete",
        kind="json_schema",
        **fields,
    )


def board_of(*rows):
    board = Scoreboard()
    for position, row in enumerate(rows):
        board.add(row, position, expected_in(row.inputs))
    return board


def counts(score):
    return score.right, score.wrong, score.missed


@pytest.mark.parametrize(
    ("expected", "output", "wanted"),
    [
        ({"a": "New  York", "b": None}, {"a": "new york", "b": None}, (1, 0, 0)),
        ({"a": "x", "b": None}, {"a": None, "b": None}, (0, 0, 1)),
        ({"a": "x", "b": None}, {"a": "y", "b": "z"}, (0, 2, 1)),
        ({"a": None}, {"a": "null"}, (0, 1, 0)),
        ({"a": False, "b": 0}, {"a": False, "b": 0.0}, (2, 0, 0)),
        ({"a": "007"}, {"a": "7"}, (0, 1, 1)),
        ({"tags": ["a", "b", "b"]}, {"tags": ["B", "a", "c", "d"]}, (2, 2, 1)),
        ({"tags": []}, {"tags": ["a"]}, (0, 1, 0)),
        (["a", "b"], {"tags": ["b"]}, (1, 0, 1)),
        ({"at": None}, {"at": {"city": "x", "zip": None}}, (0, 1, 0)),
        ({"at": {"city": "x"}}, {"at": None}, (0, 0, 1)),
        (
            {"lines": [{"n": "a", "q": 1, "p": 5}, {"n": "b", "q": 2, "p": 6}]},
            {"lines": [{"n": "b", "q": 1, "p": 6}, {"n": "a", "q": 2, "p": 5}]},
            (4, 2, 2),
        ),
        ("Positive", {"label": "positive"}, (1, 0, 0)),
        ("12", "12.0", (1, 0, 0)),
        ("SELECT x[1] FROM t", "select x[1] FROM t", (1, 0, 0)),
        ("yes", "no", (0, 1, 1)),
        ({"age": 52, "pet": ["cat"]}, "<p><age>52</age><pet>cat</pet></p>", (2, 0, 0)),
        ("<p><a>1</a><b>2</b></p>", "<p>\n <a>1</a><b>3</b></p>", (1, 1, 1)),
        ({"First Name": "a"}, {"first_name": "a", "reasoning": "..."}, (1, 0, 0)),
    ],
)
def test_values_that_are_not_null_are_counted(expected, output, wanted):
    assert counts(board_of(make_row(expected, output)).overall()) == wanted


def test_a_failed_row_is_wrong_so_that_f1_is_accuracy_for_a_label():
    rows = [make_row({"a": "x"}, {"a": "x"}, valid=valid) for valid in (True, True, True, False)]
    assert board_of(*rows).overall().f1 == 0.75
    assert board_of(make_row({"a": None}, "", valid=False)).overall().f1 == 0


def test_an_omitted_key_has_no_value_if_another_row_states_it():
    board = board_of(
        make_row({"a": 1}, {"a": 1, "b": 2, "why": "x"}),
        make_row({"a": 1, "b": 2, "l": [{"n": 1}]}, {"a": 1, "b": 2, "why": "y", "l": []}),
    )
    assert {name: counts(each) for name, each in board.fields().items()} == {
        "a": (2, 0, 0),
        "b": (1, 1, 0),
        "l.*.n": (0, 0, 1),
    }
    assert (board.overall().precision, board.overall().recall) == (0.75, 0.75)


def test_an_empty_cell_is_not_scored_but_is_counted():
    cells = {"expected.a": "1", "expected.b": "", "expected.c": "null"}
    board = board_of(make_row(None, {"a": 1, "b": 2, "c": 3}, cells=cells), make_row("", {"a": 1}))
    assert (len(board), counts(board.overall()), board.unscored) == (1, (1, 1, 0), 1)


def test_a_review_scores_only_what_was_checked():
    row = make_row("", {"a": "x", "b": "y", "c": "z", "l": [1, 2]})
    board = Scoreboard()
    board.add(row, 0, expected_after(row, RowReview({"/a": '"w"'}, frozenset({"/b", "/l/0"}))))
    board.add(row, 1, expected_after(row, RowReview()))
    assert (len(board), list(board.fields()), board.overall().f1) == (1, ["a", "b"], 0.5)


def test_labels_get_confusions_and_names_do_not():
    pairs = [("a", "a"), ("a", "b"), ("b", "b"), ("A", "b")]
    rows = (
        make_row({"label": ours, "name": f"n{i}"}, {"label": theirs, "name": f"n{i}"})
        for i, (ours, theirs) in enumerate(pairs)
    )
    ((name, cells),) = board_of(*rows).confusions().items()
    assert name == "label"
    assert [(c.expected, c.written, list(c.positions)) for c in cells] == [
        ("a", "b", [1, 3]),
        ("a", "a", [0]),
        ("b", "b", [2]),
    ]


def test_confidence_follows_an_item_to_its_place_in_the_output():
    sure = {"/l/0": 0.2, "/l/1": 0.9, "/n": 0.5, "/why": 0.99}
    row = make_row({"l": ["a"], "n": None}, {"l": ["x", "a"], "n": None, "why": 1}, confidence=sure)
    assert board_of(row).confidences() == ([0.9, 0.5], [0.2])
    assert auroc([0.9, 0.5], [0.5, 0.1]) == 0.875
    assert auroc([0.9], []) is None


def test_the_interval_of_a_label_is_the_jeffreys_interval():
    most, perfect = score_of({RIGHT: 80, WRONG: 20}), score_of({RIGHT: 10})
    assert (most.low, most.high) == pytest.approx((0.714, 0.869), abs=0.01)
    assert (perfect.low, perfect.high) == pytest.approx((0.783, 1), abs=0.02)


def test_the_interval_holds_the_true_score_when_a_rows_values_err_together():
    draw, kinds = random.Random(1), [ValueCounts(4, 0, 0)] * 3 + [ValueCounts(0, 4, 4)]
    scores = [score_of(Counter(draw.choices(kinds, k=40))) for _ in range(200)]
    assert 180 <= sum(each.low <= 0.75 <= each.high for each in scores) <= 198


@pytest.mark.parametrize(("fixed", "broken", "p"), [(5, 0, 0.0625), (9, 1, 0.0215), (3, 3, 1)])
def test_the_paired_test_of_a_label_is_mcnemars(fixed, broken, p):
    rows = Counter({(RIGHT, RIGHT): 50, (WRONG, RIGHT): fixed, (RIGHT, WRONG): broken})
    assert difference_of(+rows).p_value == pytest.approx(p, abs=0.008)


def test_results_are_compared_by_input_whatever_their_order():
    before = board_of(*(make_row("y", "y" if i == 0 else "n", f"t{i}") for i in range(12)))
    after = board_of(*(make_row("y", "n" if i == 0 else "y", f"t{i}") for i in range(12, -1, -1)))
    compared = compare_scores(before, after)
    assert (compared.rows, compared.unmatched, compared.broken) == (12, 1, [(0, 12)])
    assert len(compared.fixed) == 11
    assert "rose by 0.833, which is more than noise" in compared.verdict
    assert compare_scores(after, after).verdict == "No row got better or worse."
    with pytest.raises(InputError, match="same input"):
        compare_scores(before, board_of(make_row("y", "y", "other")))
