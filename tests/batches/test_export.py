import csv
import json
import tracemalloc
from datetime import datetime

import openpyxl
import pytest

from maskscope.batches.corrections import RowReview
from maskscope.batches.export import SUFFIXES, RowSelection, export
from maskscope.batches.tables import TableLayout
from maskscope.domain.errors import InputError
from maskscope.domain.outcome import Finish
from tests.support.batches import lines_of, make_row, record_rows

FIRST = '{"row": "=1+1", "at": {"city": "北京"}, "n": -1.50, "ok": true}'
ROWS = [
    make_row(0, FIRST, inputs={"text": "@me"}),
    make_row(1, '{"row": ', valid=False, finish=Finish.LENGTH, errors=("It was cut off.",)),
    make_row(2, '{"row": "ended"}', finish=Finish.CLOSED),
    make_row(3, '{"tags": ["<r>&</r>", "b"], "n": 12345678901234567890}'),
    make_row(4, FIRST, duplicate_of=0),
]
HEADER = ["batch.row", "input.text", "row", "at.city", "n", "ok", "tags.0", "tags.1"]


@pytest.fixture
def files(tmp_path):
    return record_rows(tmp_path / "out.jsonl", ROWS)


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_jsonl_holds_valid_rows_with_exact_numbers_and_the_others_apart(files, tmp_path):
    done = export(files, tmp_path / "data.jsonl", RowSelection())
    assert [line["row"] for line in lines_of(done.path)] == [0, 3, 4]
    assert "-1.50" in done.path.read_text(encoding="utf-8")
    assert [line["status"] for line in lines_of(done.failures)] == ["failed", "closed"]


def test_closed_rows_and_duplicates_are_the_users_choice(files, tmp_path):
    done = export(files, tmp_path / "data.json", RowSelection(closed=True, duplicates=False))
    assert [each["row"] for each in json.loads(done.path.read_bytes())] == [0, 2, 3]
    assert done.excluded == {"failed": 1, "duplicate": 1}


def test_csv_is_flat_and_holds_no_formula(files, tmp_path):
    done = export(files, tmp_path / "data.csv", RowSelection())
    header, first, second, _ = csv_rows(done.path)
    assert header == HEADER
    assert first == ["0", "'@me", "'=1+1", "北京", "-1.50", "true", "", ""]
    assert second[4:] == ["12345678901234567890", "", "<r>&</r>", "b"]
    assert csv_rows(done.failures)[1] == ["1", "failed", "It was cut off.", '{"row": ']


def test_xlsx_keeps_types_and_holds_no_formula(files, tmp_path):
    done = export(files, tmp_path / "data.xlsx", RowSelection())
    sheet = openpyxl.load_workbook(done.path).active
    header, first, second, _ = sheet.values
    assert list(header) == HEADER
    assert first[:6] == (0, "@me", "=1+1", "北京", -1.5, True) and sheet["C2"].data_type == "s"
    assert second[4:] == ("12345678901234567890", None, "<r>&</r>", "b")


def test_a_cell_too_long_for_a_sheet_is_refused_and_nothing_is_left(tmp_path):
    files = record_rows(tmp_path / "out.jsonl", [make_row(7, json.dumps("x" * 40_000))])
    before = set(tmp_path.iterdir())
    with pytest.raises(InputError, match="Row 7 does not fit"):
        export(files, tmp_path / "data.xlsx", RowSelection())
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize(("name", "cause"), [("out.jsonl", "results"), ("data.pdf", "must end")])
def test_an_export_never_replaces_the_results(files, tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        export(files, tmp_path / name, RowSelection())
    assert len(lines_of(files.rows)) == len(ROWS)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_memory_does_not_grow_with_the_rows(tmp_path, suffix):
    def peak(count):
        rows = (make_row(n, json.dumps({"text": f"{n:04}" * 1000})) for n in range(count))
        files = record_rows(tmp_path / f"{count}.jsonl", rows)
        tracemalloc.start()
        export(files, tmp_path / f"data{suffix}", RowSelection())
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(50) + 400_000 > peak(500)  # the further rows hold 1.8 MB


ORDERS = [
    make_row(
        0,
        '{"who": "北京北京北京", "day": "2025-03-04", "lines": [{"n": 1.50}, {"n": 2}], "id": "7"}',
        confidence={"/who": 0.99, "/day": 0.4, "/lines/1/n": 0.5},
        not_in_input=("/id",),
    ),
    make_row(1, '{"who": "b", "day": "2025-02-30", "lines": [], "id": "2025-03-04T09:30:00"}'),
    make_row(2, '{"who": ', valid=False, finish=Finish.LENGTH),
]
YELLOW, GREEN = "FFFFEB9C", "FFC6EFCE"


@pytest.fixture
def orders(tmp_path):
    def export_orders(name, *options, **keywords):
        files = record_rows(tmp_path / "orders.jsonl", ORDERS)
        path = export(files, tmp_path / name, RowSelection(), *options, **keywords).path
        return openpyxl.load_workbook(path) if name.endswith(".xlsx") else path

    return export_orders


def tints(sheet):
    cells = (cell for row in sheet.rows for cell in row)
    return {cell.coordinate: cell.fill.fgColor.rgb for cell in cells if cell.fill.fill_type}


def test_a_workbook_has_dates_widths_a_frozen_header_and_tints(orders):
    (sheet,) = orders("data.xlsx")
    assert list(sheet.values) == [
        ("row", "who", "day", "lines.0.n", "lines.1.n", "id", "lines"),
        (0, "北京北京北京", datetime(2025, 3, 4), 1.5, 2, "7", None),
        (1, "b", "2025-02-30", None, None, datetime(2025, 3, 4, 9, 30), "[]"),
    ]
    assert sheet["C2"].number_format == "yyyy-mm-dd" and sheet.freeze_panes == "A2"
    assert [int(sheet.column_dimensions[name].width) for name in "ABC"] == [6, 15, 13]
    assert tints(sheet) == {"C2": YELLOW, "E2": YELLOW, "F2": YELLOW}


def test_a_list_gets_its_own_sheet_and_confidence_its_columns(orders):
    main, lines = orders("data.xlsx", TableLayout(confidence=True, list_sheets=("lines",)))
    header, first, second = main.values
    assert header[1:3] == ("who", "who (confidence)") and first[2] == 0.99 and second[2] is None
    assert (header[5], first[5], second[5]) == ("lines", 2, 0)
    assert lines.title == "lines" and tints(lines) == {"C3": YELLOW}
    assert list(lines.values) == [
        ("row", "position", "n", "n (confidence)"),
        (0, 1, 1.5, None),
        (0, 2, 2, 0.5),
    ]


@pytest.mark.parametrize(
    ("name", "field", "cause"),
    [("data.xlsx", "who", "The lists are `lines`"), ("data.csv", "lines", "Only a workbook")],
)
def test_a_sheet_needs_a_list_and_a_workbook(orders, name, field, cause):
    with pytest.raises(InputError, match=cause):
        orders(name, TableLayout(list_sheets=(field,)))


def test_corrections_are_used_and_marked(orders):
    def reviews(row):
        first = RowReview({"/lines/1/n": "3.10"}, accepted=frozenset(["/day"]))
        return {0: first, 2: RowReview({"": '{"who": "c"}'})}.get(row.row)

    (sheet,) = orders("data.xlsx", reviews=reviews)
    assert [row[1] for row in sheet.values] == ["corrected", "lines.1.n", None, "output"]
    assert tints(sheet) == {"F2": GREEN, "G2": YELLOW, "C4": GREEN} and sheet["F2"].value == 3.1
    path = orders("data.jsonl", reviews=reviews)
    assert '"lines":[{"n":1.50},{"n":3.10}]' in path.read_text(encoding="utf-8")
    assert [line.get("corrected") for line in lines_of(path)] == [["/lines/1/n"], None, [""]]


def test_a_correction_that_no_longer_fits_is_named(orders):
    with pytest.raises(InputError, match="`/lines/5/n` does not fit row 0"):
        orders("data.csv", reviews=lambda _: RowReview({"/lines/5/n": "1"}))


def test_an_input_too_long_for_a_cell_is_cut_and_says_so(tmp_path):
    files = record_rows(tmp_path / "out.jsonl", [make_row(0, "1", inputs={"text": "😀" * 20_000})])
    done = export(files, tmp_path / "data.xlsx", RowSelection())
    text = openpyxl.load_workbook(done.path).active["B2"].value
    assert text.endswith("cut to fit the cell]") and len(text.encode("utf-16-le")) <= 2 * 32_767
    assert done.message.endswith("cut to fit a cell, and say so: 1.")
