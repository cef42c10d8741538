import json
from pathlib import Path

import pytest

from maskscope.documents.text import read_text
from maskscope.domain.errors import DocumentError
from tests.support.command import maskscope

TABLES = Path(__file__).parents[3] / "shared" / "cases" / "tables"
SENTENCES = {
    "cp1250": "Małgorzata mieszka w Łodzi i codziennie jeździ pociągiem do pracy.",
    "cp1251": "Мария живёт в Казани и каждый день ездит на работу на поезде.",
    "cp932": "佐藤さんは京都に住んでいて、毎日電車で会社に通っています。",
    "cp949": "박지은 씨는 부산에 살고 매일 기차를 타고 출근합니다.",
}


@pytest.mark.parametrize("encoding", SENTENCES)
def test_a_legacy_encoding_is_detected_and_reported_with_a_sample(tmp_path, encoding):
    text = f"id,text\r\n1,{SENTENCES[encoding]}\r\n"
    (tmp_path / "rows.csv").write_bytes(text.encode(encoding))
    decoded = read_text(tmp_path / "rows.csv")
    assert decoded.text == text
    assert encoding in decoded.notes[0]
    assert SENTENCES[encoding][:10] in decoded.notes[0]


@pytest.mark.parametrize("text", ["", "a+AGE-b +ZeVnLIqe- ~{abcd~}", "x" * 300_000 + "é"], ids=len)
def test_utf_8_is_read_without_a_note(tmp_path, text):
    (tmp_path / "pattern").write_bytes(text.encode())
    decoded = read_text(tmp_path / "pattern")
    assert (decoded.text, decoded.notes) == (text, ())


def test_a_binary_file_is_refused(tmp_path):
    (tmp_path / "image").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    with pytest.raises(DocumentError, match="not a text file"):
        read_text(tmp_path / "image")


def test_a_referenced_file_may_be_utf_16(tmp_path):
    (tmp_path / "city.json").write_text('{"enum": ["Zürich"]}', encoding="utf-16")
    (tmp_path / "schema.json").write_text('{"$ref": "city.json"}', encoding="utf-8")
    done = maskscope(
        "explain", "--constraint", tmp_path / "schema.json", "--token", '"Zürich', "--json"
    )
    assert json.loads(done.stdout)["allowed"]


@pytest.mark.skipif(not TABLES.is_dir(), reason="the shared cases are absent")
@pytest.mark.parametrize(
    "name", ["japanese-cp932", "korean-cp949", "polish-cp1250", "russian-cp1251"]
)
def test_the_shared_tables_are_decoded(name):
    path = TABLES / f"{name}.csv"
    assert read_text(path).text == path.read_bytes().decode(name.rpartition("-")[2])
