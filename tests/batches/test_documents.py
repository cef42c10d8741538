"""Documents as a batch's inputs."""

import asyncio
import hashlib
import io
import json
import os
import select
import socket
import sys
import zipfile

import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from maskscope.api.batches import summary_fields
from maskscope.batches.batch import RetryPolicy
from maskscope.batches.inputs import InputSource, ReadLimits, load_inputs, read_inputs
from maskscope.batches.inputs.formats import read_document
from maskscope.documents.locations import bundled
from maskscope.domain.errors import DocumentError, InputError
from maskscope.workers.client import Worker
from tests.support.batches import AnsweringRunner, lines_of, make_job, run_batch
from tests.support.command import maskscope
from tests.support.documents import SCAN, mail, page, pdf, word

SAMPLES = bundled("assets") / "samples" / "orders"
PASSWORD = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"
ORDER = "Zoë’s order: 12 €"


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content, encoding="", **limits):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else bytes(content))
        return read_document(path, encoding, ReadLimits(**limits))

    return save_and_read


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "documents"
    path.mkdir()
    (path / "a.txt").write_text("first", encoding="utf-8")
    (path / "b.pdf").write_bytes(pdf(page("second"))[:60])
    (path / "c.txt").write_text("third", encoding="utf-8")
    return path


def test_each_sample_shows_its_customer_number_date_and_total():
    expected = {
        "harbour-cafe.eml": ("Harbour Cafe Ltd", "HC-2041", "2025-03-04", "210.00"),
        "lantern-books.docx": ("Lantern Books", "Order number | LB-0934", "21 March", "266.00"),
        "muehlbach-baeckerei.eml": ("Mühlbach Bäckerei GmbH", "MB-7718", "11 March", "€368.00"),
        "pinecrest-hotels.pdf": ("Pinecrest Hotels", "PO-58213", "2025-03-18", "(EUR) 1,057.50"),
        "riverside-canteen.html": ("Riverside Canteen", "WS-10577", "2025-03-25", "€243.90"),
        "summit-catering.txt": ("Summit Catering", "SC-3306", "28 March 2025", "187.20"),
    }
    inputs = read_inputs(InputSource(path=SAMPLES), ["text"])
    texts = dict(inputs.rows)
    assert list(texts) == sorted(path.name for path in SAMPLES.iterdir()) and not inputs.notes
    for name, values in expected.items():
        assert [value for value in values if value not in texts[name]] == []


@pytest.mark.parametrize("name", ["a.pdf", "A.PDF", "a.txt", "a"])
def test_a_pdf_gives_its_pages_whatever_its_name(read, name):
    done = read(name, pdf(page(ORDER, ("Total", "9.50")), "", page("Thanks")))
    assert (done.text, done.notes) == (f"{ORDER}\nTotal 9.50\n\nThanks", ())


def test_a_pdf_gives_the_values_of_its_form(read):
    assert read("a.pdf", pdf(page("Customer:"), field="Acme")).text == "Customer:\nAcme"


def test_scanned_pages_among_others_are_reported(read):
    done = read("a.pdf", pdf(page("Cover"), SCAN, SCAN))
    assert done.text == "Cover" and done.notes[0].endswith("left out: 2, 3.")


def test_a_docx_keeps_tables_in_reading_order(read):
    content = word("Before", [["Item", "Price"], ["Tea\nloose", ""], ["", "2"]], "After")
    assert read("a.docx", content).text == "Before\nItem | Price\nTea loose |\n| 2\nAfter"


def test_a_docx_gives_what_word_shows(read):
    def run(text, style=""):
        return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"

    box = f"<w:txbxContent><w:p>{run('box')}</w:p></w:txbxContent>"
    paragraph = (
        f'<w:p {nsdecls("w")} xmlns:mc="urn:mc"><w:sdt><w:sdtContent>{run("field")}</w:sdtContent>'
        f"</w:sdt><w:ins>{run('+new')}</w:ins><w:del>{run('old')}</w:del>"
        f"{run('hidden', '<w:vanish/>')}<mc:Choice>{box}</mc:Choice>"
        f"<mc:Fallback>{box}</mc:Fallback></w:p>"
    )

    def change(document):
        document.element.body.insert(0, parse_xml(paragraph))
        document.sections[0].footer.paragraphs[0].text = "foot"
        document.sections[0].header.paragraphs[0].text = "head"

    assert read("a.docx", word(change=change)).text == "head\n\nfield+new\nbox\n\nfoot"


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("subtype", ["plain", "html"])
def test_a_mail_reads_the_same_however_it_was_encoded(read, charset, cte, subtype):
    headers = {"Subject": ORDER, "From": "Zoë <z@example.com>", "X-Spam": "no"}
    content = mail(ORDER, headers, charset=charset, cte=cte, subtype=subtype)
    assert read("a.eml", content).text == f"From: Zoë <z@example.com>\nSubject: {ORDER}\n\n{ORDER}"


def test_a_mail_may_use_more_characters_than_its_charset_has(read):
    head = b"Subject: a\r\nContent-Type: text/plain; charset=GB2312\r\n\r\n"
    assert read("a.eml", head + "镕".encode("gbk")).text == "Subject: a\n\n镕"


@pytest.mark.parametrize("charset", ["unknown-8bit", "utf-8"])
def test_a_mail_with_a_wrong_charset_is_read_like_a_text_file(read, charset):
    content = f"Subject: a\nContent-Type: text/plain; charset={charset}\n\n{ORDER}".encode("cp1252")
    assert read("a.eml", content, "cp1252").text == f"Subject: a\n\n{ORDER}"
    assert "a.eml was read as" in read("a.eml", content).notes[0]


def test_a_mail_gives_each_text_once_and_names_its_attachments(read):
    content = mail("plain")
    content.add_alternative("<p>rich</p>", subtype="html")
    content.add_attachment(b"\0\1", "application", "pdf", filename="bill.pdf")
    content.add_attachment("more", disposition="inline")
    content.add_attachment(mail("forwarded", {"Subject": "Earlier"}))
    done = read("a.eml", content)
    assert done.text == "Subject: Order\n\nplain\n\nmore\n\nSubject: Earlier\n\nforwarded"
    assert done.notes == ("The attachments of a.eml were not read: bill.pdf.",)


def test_html_gives_only_what_a_browser_shows(read):
    content = (
        '<?xml version="1.0" encoding="utf-8"?><html><head><style>p {}</style><script>x()</script>'
        '</head><body><p style="display:none">no</p><div>a &amp; <b>b</b>c &lt;i&gt;</div><table>'
        "<tr><td>Tea<td>2<tr><td>Coffee<td>10</table></body></html><div>footer</div>"
    )
    assert read("a.html", content).text.split("\n") == [
        "a & bc <i>",
        "Tea | 2",
        "Coffee | 10",
        "",
        "footer",
    ]


def test_html_with_many_unclosed_tags_is_read_to_its_end(read):
    assert read("a.html", "<font>a " * 300 + "end").text.endswith("a end")


def test_reading_fetches_nothing(read, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("secret", encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        content = (
            f'<!DOCTYPE html SYSTEM "{url}" [<!ENTITY e SYSTEM "{secret.as_uri()}">]><link '
            f'rel="stylesheet" href="{url}"><img src="{url}"><iframe src="{url}"></iframe>a &e;'
        )
        texts = read("a.html", content).text + read("a.eml", mail(content, subtype="html")).text
        assert "secret" not in texts and not select.select([server], [], [], 0)[0]


def cut_mail():
    content = mail("plain")
    content.add_alternative("<p>rich</p>", subtype="html")
    return bytes(content)[:-50]


REFUSED = {
    "cut.pdf": (pdf(page("a"))[:200], "is damaged"),
    "empty.pdf": (b"", "is damaged"),
    "blank.pdf": (pdf(""), "contains no text"),
    "locked.pdf": (pdf(page("a"), trailer=PASSWORD), "is encrypted"),
    "scan.pdf": (pdf(SCAN), "is scanned.*OCR"),
    "stamped-scan.pdf": (pdf(f"{SCAN}\n{page('Scanned with a phone')}"), "is scanned"),
    "cut.docx": (b"PK\3\4 and no more", "is damaged"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is encrypted"),
    "cut.eml": (cut_mail(), "is damaged"),
    "broken.eml": (b"To: a\nb\nContent-Transfer-Encoding: base64\n\nYQ==", "is damaged"),
    "binary.eml": (bytes(range(256)), "is damaged"),
    "locked.eml": (b"To: a\nContent-Type: application/pkcs7-mime\n\nMIA=", "is encrypted"),
    "binary.html": (bytes(range(256)), "is not a text file"),
    "archive.bin": (bytes(range(256)), "is not a text file"),
    "letter.rtf": (rb"{\rtf1 a}", "Save it as PDF"),
    "photo.jpg": (b"\xff\xd8", "is a picture"),
}


@pytest.mark.parametrize("encoding", ["", "latin-1"])
@pytest.mark.parametrize("name", REFUSED)
def test_a_file_without_readable_text_is_named_with_its_reason(read, name, encoding):
    content, reason = REFUSED[name]
    with pytest.raises(DocumentError, match=f"{name} .*{reason}"):
        read(name, content, encoding)


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"document_bytes": 1000}, "larger than the limit of 0.001 MB"),
        ({"unpacked_bytes": 100_000}, "unpacks to more than the limit of 0.1 MB"),
        ({"document_characters": 3}, "has 4 characters of text. The limit is 3"),
    ],
)
def test_each_limit_of_size_is_named(read, limit, reason):
    with pytest.raises(DocumentError, match=reason):
        read("a.docx", word("four"), **limit)


def test_a_slow_file_is_given_up_and_the_next_is_read(tmp_path):
    (tmp_path / "a.html").write_text("<table><tr><td>a</table>" * 1_000_000, encoding="utf-8")
    (tmp_path / "b.txt").write_text("next", encoding="utf-8")
    limits = ReadLimits(document_seconds=2)
    inputs = asyncio.run(load_inputs(InputSource(path=tmp_path, encoding="utf-8"), limits=limits))
    assert "a.html took longer than the limit of 2 s" in inputs.unreadable[0]
    assert inputs.rows == (("a.html", ""), ("b.txt", "next"))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has the limit")
def test_a_document_that_would_fill_the_memory_costs_one_file(tmp_path):
    plain = zipfile.ZipFile(io.BytesIO(word("Hello")))
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as padded:
        for name in plain.namelist():
            padded.writestr(
                name, plain.read(name).replace(b"<w:p>", b"<w:p>" + b"<a/>" * 4_000_000)
            )
    (tmp_path / "b.docx").write_bytes(word("next"))
    limits = ReadLimits(document_memory_bytes=300_000_000)
    inputs = asyncio.run(load_inputs(InputSource(path=tmp_path), limits=limits))
    assert "a.docx" in inputs.unreadable[0]
    assert inputs.rows == (("a.docx", ""), ("b.docx", "next"))


def test_a_crash_of_the_reader_costs_one_file(folder, monkeypatch):
    def submit(worker, call, on_event, usual=Worker.submit):
        if call.path.name == "b.pdf":
            os.kill(worker.pid, 9)
        return usual(worker, call, on_event)

    monkeypatch.setattr(Worker, "submit", submit)
    inputs = read_inputs(InputSource(path=folder))
    assert "b.pdf is damaged or too large to read. The file reader" in inputs.unreadable[1]
    assert [text for _, text in inputs.rows] == ["first", "", "third"]


@pytest.mark.parametrize(
    ("name", "content", "rows"),
    [
        ("a.pdf", pdf(page("Hello")), (("a.pdf", "Hello"),)),
        ("a.txt", b"Dear Ann,\nhello, again", (("a.txt", "Dear Ann,\nhello, again"),)),
        ("a.txt", b"id\tText\n1\ta\n2\tb", (("1", "a"), ("2", "b"))),
        ("a.txt", b"text\na\nb", (("a",), ("b",))),
    ],
    ids=["pdf", "letter", "table", "one column"],
)
def test_a_single_file_is_a_document_unless_it_is_a_table(tmp_path, name, content, rows):
    (tmp_path / name).write_bytes(content)
    assert read_inputs(InputSource(path=tmp_path / name), ["text"]).rows == rows


def test_inputs_without_a_readable_file_are_refused(folder):
    with pytest.raises(DocumentError, match=r"b\.pdf is damaged"):
        read_inputs(InputSource(path=folder / "b.pdf"))


def test_an_unreadable_file_is_a_failed_row_and_is_retried_once_repaired(folder, tmp_path):
    out, runner = tmp_path / "out.jsonl", AnsweringRunner()
    summary = summary_fields(run_batch(make_job(inputs=folder), out, runner))
    assert [request.task.prompt for request in runner.requests] == ["first", "third"]
    assert (summary["valid"], summary["failed"]) == (2, 1)
    assert list(summary["errors"]) == ["b.pdf"] and "damaged" in summary["errors"]["b.pdf"]
    (folder / "b.pdf").write_bytes(pdf(page("second")))
    results = run_batch(make_job(inputs=folder), out, redo=RetryPolicy(crashed=True))
    assert lines_of(out)[-1]["output"] == {"said": "second"} and not results.summary.errors
    (folder / "c.txt").write_text("changed", encoding="utf-8")
    with pytest.raises(InputError, match="change in the inputs"):
        run_batch(make_job(inputs=folder), out)


def test_a_folder_of_text_files_keeps_its_released_fingerprint(tmp_path):
    texts = {"a.json": '{"a": "<b>"}', "b.log": "one\x0ctwo", "c.txt": "", "d": "é"}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(f"{text}\r\n".encode())
    released = "".join(map(json.dumps, [("name", "text"), *texts.items()]))
    found = read_inputs(InputSource(path=tmp_path)).fingerprint()
    assert found == hashlib.sha256(released.encode()).hexdigest()


def test_a_document_past_the_context_fails_by_name_and_the_rest_go_on(tiny_qwen, folder, tmp_path):
    config = json.loads((tiny_qwen / "config.json").read_bytes())
    long = "7 " * config["max_position_embeddings"] + "end"
    (folder / "a.txt").write_text(long, encoding="utf-8")
    (schema := tmp_path / "flag.json").write_text('{"type": "boolean"}', encoding="utf-8")
    out, target = tmp_path / "out.jsonl", tmp_path / "data.xlsx"
    task = ("--constraint", schema, "--prompt", "{{text}}", "--model", tiny_qwen)
    done = maskscope("batch", *task, "--inputs", folder, "--out", out, "--export", target)
    assert done.returncode == 1, done.stderr
    assert "a.txt: The prompt has" in done.stdout and "context has room for" in done.stdout
    assert "b.pdf is damaged" in done.stdout and target.is_file()
    rows = lines_of(out)
    assert [row["valid"] for row in rows] == [False, False, True]
    assert rows[0]["inputs"]["text"] == long
