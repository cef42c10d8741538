"""Files as people save them."""

import datetime
import json

import openpyxl
import pytest

from maskscope.batches.inputs import InputSource, ReadLimits, read_inputs
from maskscope.batches.inputs.formats.workbook import read_workbook
from maskscope.domain.errors import DocumentError
from maskscope.domain.request import Task
from maskscope.domain.templates import filled, fold, placeholders

WESTERN = [("1", "Zoë Müller, 41, moved to Köln; she’s a café owner"), ("2", "José paid 12,50 €")]
SIMPLIFIED = [("1", "张伟今年四十一岁，住在北京，是一名工程师。"), ("2", "李娜在上海的医院工作。")]
TRADITIONAL = [("1", "張偉今年四十一歲，住在臺北，是一名工程師。"), ("2", "李娜在高雄的醫院工作。")]


def table(rows=WESTERN, header=("id", "text"), delimiter=",", end="\n"):
    def quoted(cell):
        return f'"{cell}"' if delimiter in cell else cell

    return "".join(delimiter.join(map(quoted, row)) + end for row in (header, *rows))


@pytest.fixture
def read(tmp_path):
    def save_and_read(content, name="in.csv", wanted=("text",), **options):
        path = tmp_path / name
        if isinstance(content, openpyxl.Workbook):
            content.save(path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        source = InputSource(path=path, **options)
        if name.endswith(".xlsx"):  # in this process, which is quicker
            return read_workbook(source, frozenset(wanted), ReadLimits())
        return read_inputs(source, wanted)

    return save_and_read


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


SAVED = {
    "clean": table(),
    "semicolons": table(delimiter=";"),
    "tabs": table(delimiter="\t"),
    "pipes": table(delimiter="|"),
    "excel's hint": "sep=;\r\n" + table(delimiter=";", end="\r\n"),
    "bom": table().encode("utf-8-sig"),
    "utf-16": table(delimiter="\t", end="\r\n").encode("utf-16"),
    "utf-16 unmarked": table().encode("utf-16-le"),
    "windows-1252": table().encode("cp1252"),
    "old mac line ends": table(end="\r"),
    "title": "Customers, March 2024\n\n" + table(),
    "padded title": "Customers;\n;\n" + table(delimiter=";"),
    "title like a column": "Text\n" + table(),
    "code fence": f"```csv\n{table()}```\n",
    "zero bytes": table().replace("owner", "owner\0") + "\0",
    "empty rows": table(end="\n\n,\n"),
    "empty columns": table(end=",,\n"),
    "loud header": table(header=(" ID ", "TEXT ")),
    "joined files": table(WESTERN[:1]) + table(WESTERN[1:]),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, form):
    inputs = read(SAVED[form])
    assert [*map(fold, inputs.columns)] == ["id", "text"]
    assert list(inputs.rows) == WESTERN
    assert inputs.fingerprint() == read(table()).fingerprint()


@pytest.mark.parametrize(
    ("rows", "encoding"), [(SIMPLIFIED, "gbk"), (SIMPLIFIED, "gb18030"), (TRADITIONAL, "big5")]
)
def test_chinese_encodings_are_read_and_the_guess_is_told(read, rows, encoding):
    inputs = read(table(rows).encode(encoding))
    assert list(inputs.rows) == rows and "was read as" in inputs.notes[0]


@pytest.mark.parametrize("text", ["Zoë", "é", "北京", "§¶•ªº–≠ ¯\\_(ツ)_/¯ ▒▒▒", "😀😀"])
def test_utf_8_is_never_taken_for_anything_else(read, text):
    assert read(f"text\n{text}\n").rows == ((text,),)


@pytest.mark.parametrize(
    "text", ["Zoë", "café", "Müller", "São Paulo", "Straße", "£5", "it’s", "20°C", "Åsa Öberg"]
)
def test_a_short_western_file_is_not_taken_for_chinese(read, text):
    assert read(f"id,text\n1,{text}\n".encode("cp1252")).rows == (("1", text),)


def test_an_encoding_can_be_named(read):
    assert read("text\nМосква\n".encode("cp1251"), encoding="cp1251").rows == (("Москва",),)


def test_one_column_keeps_its_commas(read):
    inputs = read('text\nMarta, 41, Berlin\n"Tom, 3"\nAnn; 5\n')
    assert inputs.rows == (("Marta, 41, Berlin",), ("Tom, 3",), ("Ann; 5",))


def test_a_cell_keeps_its_lines_its_quotes_and_its_length(read):
    long = "x" * 200_000
    inputs = read(f'id,text\r\n007,"a\r\n""b"""\r\n2,{long}\r\n')
    assert inputs.rows == (("007", 'a\n"b"'), ("2", long))


def test_the_header_is_found_before_the_prompt_names_a_column(read):
    assert read("Report\n\n" + table(delimiter=";"), wanted=()).columns == ("id", "text")


@pytest.mark.parametrize(
    ("content", "columns", "count"),
    [
        ("id,body,type\n1,hello,image\n2,bye,text\n3,foo,image\n4,bar,text\n", "id body type", 4),
        ("id,body,type\n1,hello,image\n\n2,bye,text\n3,foo,image\n", "id body type", 3),
        ("Report\nbody,type\nhello,text\nbye,image\n", "body type", 2),
        ("body,type\n\nhello,text\n\nbye,image\n\nfoo,image\n", "body type", 3),
        ("body,type\n\nhello,text\nbye,text\n", "body type", 2),
        ('body,type\n"two\nlines",image\nhello,text\nbye,image\n', "body type", 3),
        ("age,type\n41,image\nunknown,text\n33,image\n", "age type", 3),
        ("body,type,by\nhello,image,Ann\nbye,text,\n", "body type by", 2),
        ("type\nimage\ntext\nsound\n", "type", 3),
        ("body\nWhat is it?\nEmail, text, or call\nbye\n", "body", 3),
    ],
)
def test_a_row_that_holds_a_wanted_name_is_not_the_header(read, content, columns, count):
    inputs = read(content)
    assert (inputs.columns, len(inputs.rows)) == (tuple(columns.split()), count)


def test_a_row_of_a_workbook_is_not_its_header(read):
    book = workbook(a=[["id", "type"], [1, "text"], [2, "image"]])
    assert read(book, "in.xlsx").columns == ("id", "type")


@pytest.mark.parametrize(
    "rows",
    [
        ["What is it?", "Email, question, or call", "bye"],
        ["Email, question, or call", "Yes, please", "No, thanks"],
        ["What is it?", "Email, question, or call"],
    ],
)
def test_the_earliest_line_that_names_the_columns_is_the_header(read, rows):
    inputs = read("\n".join(["question", *rows]), wanted=["question"])
    assert inputs.rows == tuple((row,) for row in rows)


@pytest.mark.parametrize(
    "title", ["Report\n", "Text\n", "Customers, March\n\n", "A, B, C\n", "By,Ann\nOn,Monday\n\n"]
)
def test_a_title_is_passed_over_above_columns_of_words(read, title):
    assert read(f"{title}name,text\nAnn,a\nBob,b\n").rows == (("Ann", "a"), ("Bob", "b"))


def test_a_title_that_looks_like_a_row_needs_numbers_a_gap_or_the_header_row(read):
    assert read("By,Ann\nid,text\n1,a\n").rows == (("1", "a"),)
    assert read("Report\n\ntext\na\n").rows == (("a",),)
    assert read("Report\ntext\na\n").rows == (("a",),)
    assert read("Report\nMarch\ntext\na\n").columns == ("Report",)
    assert read("Report\nMarch\ntext\na\n", header_row=3).rows == (("a",),)


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ('id\ttext\n1\t"So it begins\n2\tplain\n3\tthe screen is 27"\n4\tok\n', 2),
        ('id,text,n\n1,"So it begins,5\n2,it is 27",\n3,ok,7\n', 2),
        ('text\n"So it begins\nplain\nit is 27"\nok\n', 2),
    ],
)
def test_a_quoted_cell_that_may_have_swallowed_rows_is_told_with_its_line(read, content, count):
    inputs = read(content)
    assert len(inputs.rows) == count
    assert inputs.notes[0].startswith("The file is ambiguous on line 2: a quoted cell")


@pytest.mark.parametrize(
    "content",
    ['text,id\n"a\nb",1\n', 'id,text\n1,"Dear Ann,\nhello"\n', 'id,text\n1,"a\nb, c, d"\n'],
)
def test_an_ordinary_cell_of_several_lines_raises_no_doubt(read, content):
    assert read(content).notes == ()


def test_one_column_keeps_a_value_that_is_also_its_name(read):
    inputs = read("word\napple\nword\npear\n", wanted=["word"])
    assert (inputs.rows, inputs.notes) == ((("apple",), ("word",), ("pear",)), ())


def test_a_last_row_of_totals_is_told(read):
    inputs = read("id,text,n\n1,a,5\n,Total:,5\n")
    assert len(inputs.rows) == 2 and inputs.notes[0].startswith("Line 3 looks like a total")


def test_repeated_headers_are_told(read):
    inputs = read("id,text\n1,a\nid,text\n2,b\nid,text\n3,c\n")
    assert inputs.rows == (("1", "a"), ("2", "b"), ("3", "c"))
    assert inputs.notes == ("Skipped a repeated header on line 3 and 1 more.",)


@pytest.mark.parametrize("wanted", [["text"], ["other"], []])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_an_index_without_a_name_is_a_column(read, delimiter, wanted):
    inputs = read(",text\n0,a\n1,text\n".replace(",", delimiter), wanted=wanted)
    assert (inputs.columns, inputs.rows) == (("column 1", "text"), (("0", "a"), ("1", "text")))


def test_one_padded_column_is_found_under_a_title(read):
    assert read("Report\n\ntext;\na;\nb;\n").rows == (("a",), ("b",))


def test_empty_cells_that_the_prompt_uses_are_counted(read):
    assert read("id,text\n1\n2,b\n").notes == ("`text` is empty in 1 of 2 rows.",)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("id,text\n1,a\n2,Marta, 41\n", "in.csv", "Line 3 .* has 3 cells"),
        ('id,text\n1,"never closed\n2,b\n', "in.csv", "Line 2 .* quoted cell"),
        ("Text,text\na,b\n", "in.csv", "two columns called `Text` and `text`"),
        ("id,text\n", "in.csv", "no rows"),
        ("", "in.csv", "no header"),
        (bytes(range(256)) * 8, "in.csv", "not a text file"),
        ("id,text\n", "in.xlsx", "not a workbook"),
        ("", "in.numbers", "Save it as XLSX"),
        ('{"text": "a"}\n\n{"text": \n', "in.jsonl", "Line 3"),
        ('{"text": "a"}\n"b"\n', "in.jsonl", "Line 2"),
        (workbook(a=[["text"], ["x"]], b=[["text"], ["y"]]), "in.xlsx", "several sheets"),
        (workbook(a=[["text"], ["=1+1"]]), "in.xlsx", "Line 2 .* never calculated"),
    ],
)
def test_an_ambiguous_or_broken_file_is_refused_with_its_cause(read, content, name, cause):
    with pytest.raises(DocumentError, match=cause):
        read(content, name)


def test_a_workbook_gives_the_sheet_that_fits_and_values_as_shown(read):
    rows = [["Orders"], [], [None, "Text", "n", "day"], [None, "a", 3.0, datetime.date(2024, 2, 1)]]
    book = workbook(notes=[["Read me"], ["first"]], data=[*rows, [], [None, "b", 0.1 + 0.2, True]])
    inputs = read(book, "in.xlsx")
    assert inputs.columns == ("Text", "n", "day")
    assert inputs.rows == (("a", "3", "2024-02-01"), ("b", "0.3", "true"))
    assert read(book, "in.xlsx", sheet="NOTES").rows == (("first",),)


@pytest.mark.parametrize("layout", ["{}\n\n{}\n", "[{},\n{}]", "```jsonl\n{}\n{}\n```\n"])
def test_records_may_differ_in_their_keys(read, layout):
    records = {"text": "a\u2028b", "expected": {"n": 1}}, {"Text": "c", "n": 2, "expected": None}
    inputs = read(layout.format(*(json.dumps(r, ensure_ascii=False) for r in records)), "in.jsonl")
    assert inputs.columns == ("text", "expected", "n")
    assert inputs.rows == (("a\u2028b", '{"n": 1}', ""), ("c", "", "2"))


def test_a_folder_gives_a_row_for_each_file(tmp_path):
    (tmp_path / "b.txt").write_text("Zoë\r\n", encoding="utf-16", newline="")
    (tmp_path / "A.md").write_text("first", encoding="utf-8")
    (tmp_path / ".DS_Store").write_bytes(b"\0\0\1")
    (tmp_path / "old").mkdir()
    inputs = read_inputs(InputSource(path=tmp_path))
    assert inputs.rows == (("A.md", "first"), ("b.txt", "Zoë")) and "`old`" in inputs.notes[0]


def test_cell_text_is_never_a_template():
    task = Task(prompt='{{ First_name }} {{b}} like {{"a": 1}}', system="{{b}}")
    assert placeholders(task) == ["First_name", "b"]
    done = filled(task, {"first name": r"{{b}} \1", "B": "{{first name}}"})
    assert done.prompt == r'{{b}} \1 {{first name}} like {{"a": 1}}'
    assert done.system == "{{first name}}"
