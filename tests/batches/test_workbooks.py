"""Workbooks as a batch's inputs."""

import datetime
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from maskscope.batches.inputs import InputSource, ReadLimits, read_inputs
from maskscope.batches.inputs.formats.workbook import read_workbook
from maskscope.domain.errors import DocumentError

DAY = 45323  # 2024-02-01


@pytest.fixture
def read(tmp_path):
    def write_and_read(rows, change=lambda book, sheet: None):
        with xlsxwriter.Workbook(path := tmp_path / "in.xlsx") as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
            change(book, sheet)
        return read_workbook(InputSource(path=path), frozenset(["text"]), ReadLimits())

    return write_and_read


@pytest.mark.parametrize(
    "style", [14, 27, 31, 36, 50, 57, 58, 'yyyy"年"m"月"d"日"', "[$-411]ge.m.d"]
)
def test_a_date_is_a_date_in_any_format(read, style):
    def change(book, sheet):
        sheet.write(1, 0, DAY, book.add_format({"num_format": style}))

    assert read([["text"]], change).rows == (("2024-02-01",),)


def test_a_cell_keeps_its_line_ends_and_its_text(read):
    assert read([["text"], ["a\r\nb"], ["_x000D_"]]).rows == (("a\nb",), ("_x000D_",))


def test_values_are_written_as_released(read):
    """A batch's fingerprint depends on them."""

    def change(book, sheet):
        moment = datetime.datetime(2024, 2, 1, 9, 30, 5)
        for row, (value, style) in enumerate([(moment, 22), (0.375, 20), (1.5, 46), (0.25, 9)], 6):
            sheet.write(row, 1, value, book.add_format({"num_format": style}))
        sheet.write_formula(10, 1, "=1/0", None, "#DIV/0!")
        sheet.write_formula(11, 1, "=1+1", None, 2)

    rows = [[None, each] for each in ("text", 7, 0.1 + 0.2, 9_999_999_999_999_998, 1e20, False)]
    assert [text for (text,) in read(rows, change).rows] == [
        *("7", "0.3", "9999999999999998", "1e+20", "false"),
        *("2024-02-01 09:30:05", "09:00:00", "1 day, 12:00:00", "0.25", "#DIV/0!", "2"),
    ]


def test_a_formula_that_was_never_calculated_is_refused(read):
    with pytest.raises(DocumentError, match=r"Line 3 .* never calculated"):
        read([["n", "text"], [1, "a"], [0, '=A3&"b"']])


def test_a_zero_among_real_results_is_reported(read):
    inputs = read([["text"], ["=2+2"]], lambda _, sheet: sheet.write_formula(2, 0, "=1", None, 1))
    assert inputs.rows == (("0",), ("1",)) and inputs.notes[0].startswith("Line 2 of the sheet")


def test_a_calculated_zero_and_a_formula_in_the_title_are_accepted(read):
    inputs = read([["text"], ["=1-1"]], lambda book, _: book.set_calc_mode("manual"))
    assert (inputs.rows, inputs.notes) == ((("0",),), ())
    assert read([["=TODAY()"], [], ["id", "text"], [1, "a"]]).rows == (("1", "a"),)


def test_a_cell_merged_down_is_in_each_of_its_rows(read):
    def change(book, sheet):
        sheet.merge_range("A1:B1", "Title")
        sheet.merge_range("B3:B6", "Acme")

    inputs = read([[], ["text", "customer"], ["a"], ["b"], [], ["c"], ["d"]], change)
    assert inputs.rows == (("a", "Acme"), ("b", "Acme"), ("c", "Acme"), ("d", ""))


def test_hidden_and_empty_sheets_are_passed_over(read):
    def change(book, sheet):
        book.add_worksheet()
        hidden = book.add_worksheet()
        hidden.write_column(0, 0, ["text", "hidden"])
        hidden.hide()

    assert read([["text"], ["a"]], change).rows == (("a",),)


def test_a_stray_cell_in_the_far_corner_is_named(read):
    with pytest.raises(DocumentError, match="stray cell"):
        read([["text"], ["a"]], lambda _, sheet: sheet.write("XFD1048576", "x"))


ODS_NAMES = {
    "office": "oasis:names:tc:opendocument:xmlns:office",
    "table": "oasis:names:tc:opendocument:xmlns:table",
    "text": "oasis:names:tc:opendocument:xmlns:text",
    "calcext": "org:documentfoundation:names:experimental:calc:xmlns:calcext",
}


def cell(shown, kind="string", more=""):
    start = f'<table:table-cell office:value-type="{kind}" {more}>'
    return f"{start}<text:p>{shown}</text:p></table:table-cell>"


def row(*cells, times=1):
    start = f'<table:table-row table:number-rows-repeated="{times}">'
    return f"{start}{''.join(cells)}</table:table-row>"


def write_ods(path, **sheets):
    names = " ".join(f'xmlns:{name}="urn:{urn}:1.0"' for name, urn in ODS_NAMES.items())
    tables = (f'<table:table table:name="{n}">{rows}</table:table>' for n, rows in sheets.items())
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:body {names}>{''.join(tables)}</office:body>")
    return path


def test_xls_and_ods_are_read(tmp_path):
    values = (
        cell("", "date", 'office:date-value="2024-02-01"'),
        cell("", "float", 'office:value="3"'),
    )
    rows = row(*map(cell, ("text", "day", "n"))) + row(cell("Zoë 北京"), *values)
    for path in (write_ods(tmp_path / "in.ods", a=rows), Path(__file__).with_name("orders.xls")):
        assert read_inputs(InputSource(path=path)).rows == (("Zoë 北京", "2024-02-01", "3"),)


def test_ods_keeps_merged_cells_and_errors(tmp_path):
    gap = '<table:table-cell table:number-columns-repeated="2"/>'
    merged = cell("Acme", more='table:number-rows-spanned="2"')
    error = cell("#N/A", more='office:string-value="" calcext:value-type="error"')
    rows = (
        row(gap, times=3) + row(gap, cell("customer"), cell("text")) + row(gap, merged, cell("a"))
    )
    rows += row(gap, "<table:covered-table-cell/>", cell("b")) + row(gap, error, cell("c"), times=2)
    path = write_ods(tmp_path / "in.ods", other=row(merged, error), orders=rows)
    inputs = read_workbook(InputSource(path=path), frozenset(["text"]), ReadLimits())
    assert inputs.rows == (("Acme", "a"), ("Acme", "b"), ("#N/A", "c"), ("#N/A", "c"))
