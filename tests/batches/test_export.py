import csv
import json
import tracemalloc

import openpyxl
import pytest

from maskscope.batches.export import SUFFIXES, RowSelection, export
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
