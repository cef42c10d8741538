"""Corrections, the order of a review, and what it supports, without a window."""

import asyncio
import json
import random
import shutil

import pytest

from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.batches.evaluation.expectations import expected_after
from maskscope.batches.export import RowSelection, export
from maskscope.batches.results import BatchResults
from maskscope.batches.review.assessment import Assessor, Sample
from maskscope.batches.review.changes import BatchVariant, changes_between
from maskscope.batches.review.index import ReviewState, RowColumn, RowIndex
from maskscope.batches.review.query import RowQuery, choose
from maskscope.batches.review.reviewed_row import CellState, ReviewedRow
from maskscope.batches.review.source import RowSource
from maskscope.batches.review.steps import finished, ordered
from maskscope.batches.review.store import ReviewRecord
from maskscope.batches.review.validation import recheck
from maskscope.batches.review.values import selected_values, typed_value
from maskscope.constraints.registry import read_constraint
from maskscope.domain.errors import DocumentError, InputError
from maskscope.domain.outcome import Quote
from tests.support.batches import lines_of, make_row
from tests.support.review import ORDER, decide, order, order_row, record_orders, review_row


def indexed(files):
    index = RowIndex(BatchResults(files))
    finished(index.catch_up())
    return index


@pytest.fixture
def index(tmp_path):
    return indexed(record_orders(tmp_path / "out.jsonl", map(order_row, range(3))))


def test_an_export_uses_the_corrections_and_the_results_stay(index, tmp_path):
    files = index.results.files
    written = files.rows.read_bytes()
    review_row(index, 1, total=7)
    export(files, tmp_path / "data.jsonl", RowSelection())
    _, line, other = lines_of(tmp_path / "data.jsonl")
    assert (line["output"], line["corrected"]) == (order(1, total=7), ["/total"])
    assert "corrected" not in other and files.rows.read_bytes() == written


def test_a_kill_at_any_byte_loses_only_the_change_being_written(index):
    files = index.results.files
    review_row(index, 0)
    saved = files.corrections.stat().st_size
    review_row(index, 1)
    whole = files.corrections.read_bytes()
    for size in range(saved, len(whole), 37):
        files.corrections.write_bytes(whole[:size])
        review_row(indexed(files), 2)
        assert [state.name for state in indexed(files).states] == ["REVIEWED", "OPEN", "REVIEWED"]


@pytest.mark.parametrize(("lines", "first"), [(1, "OPEN"), (2, "REVIEWED")])
def test_a_file_saved_without_its_last_line_break_loses_nothing(index, lines, first):
    files = index.results.files
    review_row(index, 0)
    files.corrections.write_bytes(b"\n".join(files.corrections.read_bytes().split(b"\n")[:lines]))
    review_row(indexed(files), 2)
    assert [state.name for state in indexed(files).states] == [first, "OPEN", "REVIEWED"]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"format": "maskscope.corrections", "version": 2}\n', "version 2"),
        ('{"format": "maskscope.corrections", "version": 1}\nnonsense\n', "Line 2"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_by_name(index, text, complaint):
    index.results.files.corrections.write_text(text, encoding="utf-8")
    with pytest.raises(DocumentError, match=complaint):
        indexed(index.results.files)


def test_a_review_applies_to_the_same_input_in_another_run(index, tmp_path):
    review_row(index, 0, total=7)
    again = record_orders(tmp_path / "again.jsonl", [order_row(0, total=7.0, customer="Other")])
    shutil.copy(index.results.files.corrections, again.corrections)
    cells = indexed(again).reviewed(0).cells
    assert (cells["total"].state, cells["customer"].state) == (
        CellState.ACCEPTED,
        CellState.CORRECTED,
    )
    assert cells["customer"].value == '"Shop 0"'


def test_a_list_of_another_length_is_replaced_whole():
    record = ReviewRecord(key="", output='{"a/b": [1, 2]}', checked=("/a~1b/0", "/a~1b/1"))
    for text in ('{"a/b": [9]}', '{"a/b": null}', '{"a/b": [1, 2, 3]}'):
        reviewed = ReviewedRow(make_row(0, text), record)
        assert reviewed.shown.text == record.output and reviewed.is_reviewed


def test_a_partly_checked_list_stays_partly_checked_if_its_length_changes():
    record = ReviewRecord(key="", output='{"a": [1, 2]}', checked=("/a/0",))
    row = make_row(0, '{"a": [9, 2, 3]}', confidence={"/a/1": 0.99})
    reviewed = ReviewedRow(row, record)
    states = [(cell.value, cell.state, cell.confidence) for cell in reviewed.cells.values()]
    assert states == [("1", CellState.CORRECTED, None), ("2", CellState.UNSURE, None)]
    assert not reviewed.is_reviewed and expected_after(row, reviewed.review) is None
    output, checked = reviewed.accepting(["/a/1"])
    reviewed = ReviewedRow(row, record.replace(output=output, checked=checked))
    assert reviewed.is_reviewed and expected_after(row, reviewed.review).value == {"a": [1, 2]}


def test_a_removed_key_stays_removed():
    row = make_row(0, '{"a": 1, "b": {"c": 2, "d": 3}}')

    def after(decision):
        return ReviewRecord(key="", output=decision[0], checked=decision[1])

    record = after(ReviewedRow(row, None).correcting("", '{"a": 1, "b": {"c": 2}}'))
    assert ReviewedRow(row, record).shown.text == '{"a": 1, "b": {"c": 2}}'
    record = after(ReviewedRow(row, record).correcting("/a", "5"))
    reviewed = ReviewedRow(row, record)
    assert reviewed.shown.text == '{"a": 5, "b": {"c": 2}}' and reviewed.is_reviewed
    with_new_field = ReviewedRow(make_row(0, '{"a": 1, "b": {"c": 2, "e": 4}}'), record)
    assert with_new_field.cells["b.e"].state is CellState.OPEN


def test_a_changed_constraint_keeps_the_values_that_still_fit(index, tmp_path):
    class Validator:
        async def ask(self, call):
            return read_constraint(call.spec).validate(call.text)

    review_row(index, 0, total=7)
    source = ORDER.source.replace("express", "fast").replace("customer", "buyer")
    row = order_row(0).changed(text='{"buyer": "B", "total": 1, "delivery": "fast"}')
    again = record_orders(tmp_path / "again.jsonl", [row], ORDER.replace(source=source))
    shutil.copy(index.results.files.corrections, again.corrections)
    assert asyncio.run(recheck(Validator(), again, again.load_spec())).endswith(": 2.")
    shown = json.loads(indexed(again).reviewed(0).shown.text)
    assert shown == {"buyer": "B", "total": 7, "delivery": "fast"}


def test_rows_sort_by_value_with_nulls_last_and_filter_by_their_corrections(tmp_path):
    rows = [order_row(n, total=total) for n, total in enumerate([10, None, 9, -1.5])]
    index, total = indexed(record_orders(tmp_path / "out.jsonl", rows)), RowColumn("field", "total")

    def shown(**query):
        return list(finished(choose(index, RowQuery(**query))).positions)

    assert shown(sort_by=total) == [3, 2, 0, 1]
    assert shown(sort_by=total, descending=True) == [0, 2, 3, 1]
    decide(index, 1, lambda row: row.correcting("/total", "109"))
    assert shown(text="10", within=total) == [0, 1] and shown(text="SHOP 2") == [2]


def test_sorting_in_steps_is_stable():
    keys = random.Random(0).choices(range(50), k=3500)
    for reverse in (False, True):
        wanted = sorted(range(len(keys)), key=keys.__getitem__, reverse=reverse)
        assert finished(ordered(range(len(keys)), keys.__getitem__, reverse)) == wanted


def test_only_the_random_rows_of_a_review_make_the_score(tmp_path):
    """A fifth of the rows is unsure, and wrong in every value."""
    bad = {"customer": "?", "total": -1, "delivery": "standard"}
    rows = [order_row(n, 0.3, **bad) if n % 5 == 0 else order_row(n, 0.9) for n in range(300)]
    index = indexed(record_orders(tmp_path / "out.jsonl", rows))
    chosen, assessor = finished(choose(index, RowQuery(least_sure_first=True))), Assessor(index)
    assert sorted(chosen.positions) == list(range(300)) and finished(assessor.assess()) is None
    assert all(at % 5 == 0 for at in chosen.positions[:60] if at not in chosen.random)
    for position in chosen.positions[:2]:
        review_row(index, position, **order(position))
    early = finished(assessor.assess())
    assert early.sample is Sample.CHOSEN and not early.curve and early.lacking
    for position in chosen.positions[2:75]:
        review_row(index, position, **order(position))
    found = finished(assessor.assess())
    assert found.sample is Sample.RANDOM and 25 <= found.rows < found.known == 75
    assert 0.5 < found.overall.low < 0.8 < found.overall.high
    assert (found.undoubted.checked, found.undoubted.score.f1) == (60, 1)
    assert index.counts[ReviewState.REVIEWED] == 75


def test_two_batches_compare_by_the_review_of_either(tmp_path):
    def batch(name, *totals):
        rows = (order_row(n, total=total) for n, total in enumerate(totals))
        index = indexed(record_orders(tmp_path / name, rows))
        return index, BatchVariant(index.results, index.results.spec.variants[0].name)

    (index, before), (_, after) = batch("a.jsonl", 0, 1, 2, 3), batch("b.jsonl", 5, 6, 2, 8)
    review_row(index, 0, total=5)
    review_row(index, 1)
    changes = changes_between(before, after)
    assert (changes.fixed, changes.broken, changes.changed) == ([(0, 0)], [(1, 1)], [(3, 3)])
    assert changes.scores is None and "spot checks" in changes.verdict
    review_row(index, 2)
    review_row(index, 3)
    assert "may be noise" in changes_between(before, after).verdict


@pytest.mark.parametrize(
    ("kind", "text", "values"),
    [
        (FieldType.NUMBER, "€ 86,40", ["86.40"]),
        (FieldType.NUMBER, "-1.299,00 EUR", ["-1299.00"]),
        (FieldType.NUMBER, "1,299", ["1299", "1.299"]),
        (FieldType.INTEGER, "1,299", ["1299"]),
        (FieldType.NUMBER, "8 cases and 5", []),
        (FieldType.DATE, "4 March 2025", ['"2025-03-04"']),
        (FieldType.DATE, "2025年3月4日", ['"2025-03-04"']),
        (FieldType.DATE, "19.03.2025", ['"2025-03-19"']),
        (FieldType.DATE, "03/04/2025", ['"2025-03-04"', '"2025-04-03"']),
        (FieldType.TEXT, ' 12 "x" ', ['"12 \\"x\\""']),
    ],
)
def test_selected_text_is_read_as_the_type_of_its_field(kind, text, values):
    assert selected_values(text, FieldSpec("a", kind), "null") == values


def test_typed_text_that_has_two_readings_is_refused():
    number = FieldSpec("a", FieldType.NUMBER)
    assert typed_value("1.299", number, "1") == "1.299" and typed_value("", number, "1") == "null"
    with pytest.raises(InputError, match="1299"):
        typed_value("1,299", number, "1")


def test_values_are_found_in_the_source_however_they_are_spelled():
    source = RowSource(
        {"to": "Ann", "text": "Ann: OAK &\nIron, 4 March 2025, 1.299,50 or 11", "id": "1"},
        ["to", "text"],
    )

    def found(value, *quotes):
        return [source.text[slice(*place)] for place in source.places(value, quotes)]

    assert found('"Oak & Iron"') == ["OAK &\nIron"] and found("1299.5") == ["1.299,50"]
    assert found('"2025-03-04"') == ["4 March 2025"] and found("1") == found("null") == []
    quoted = source.places('"Ann"', [Quote("/a", "Ann", "text", 0, 3)])
    assert quoted == [(source.text.rindex("Ann"), source.text.rindex("Ann") + 3)]
