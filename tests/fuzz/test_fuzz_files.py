"""A damaged file is read, or refused in words."""

import json
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest

from maskscope.batches.inputs import InputSource, ReadLimits, read_inputs
from maskscope.batches.inputs.formats.workbook import read_workbook
from maskscope.batches.results import BatchFiles, BatchResults
from maskscope.cli.commands.cases import read_case
from maskscope.documents.presets import PRESETS, bundled_presets
from maskscope.documents.traces import TRACES
from maskscope.documents.workloads import read_workloads
from maskscope.domain.request import Task
from maskscope.domain.templates import filled, placeholders
from maskscope.export.page import trace_page
from maskscope.runs.fields import fields
from tests.support.fuzzing import faults_of, fuzz
from tests.support.traces import make_steps, make_trace

VERSIONS = Path(__file__).parents[1] / "documents" / "versions"
TABLES = {
    "in.csv": [
        'Title\n\ntext,n,Note\n"a, ""b""",1,\n"two\nlines",2,é\n',
        "sep=;\ntext;n\r\na;1\r\n",
    ],
    "in.tsv": ["text\tn\na\t1\nb\t2\n"],
    "in.jsonl": ['{"text": "a", "n": 1.5}\n{"text": null, "more": {"b": [1]}}\n'],
    "in.json": ['[{"text": "a", "n": 1}, {"text": "b"}]'],
}


def written(path, text):
    """A lone surrogate becomes bytes that are not UTF-8."""
    path.write_bytes(text.encode(errors="surrogatepass"))
    return path


def test_presets(tmp_path):
    def reopen(text):
        preset = PRESETS.load(written(tmp_path / "in.preset.json", text))
        PRESETS.save(tmp_path / "out.preset.json", preset)
        assert PRESETS.load(tmp_path / "out.preset.json") == preset

    fuzz(reopen, [path.read_text("utf-8") for path in bundled_presets().values()], 200)


def test_traces(tmp_path):
    path = tmp_path / "in.trace.json"
    whole = json.loads((VERSIONS / "1.trace.json").read_text("utf-8"))
    for node in whole["nodes"]:
        del node["step"]["candidates"][1:]
    TRACES.save(path, make_trace(make_steps("{", '"a"', ":", "1", "}")))

    def show(text):
        trace = TRACES.load(written(path, text))
        assert trace_page(trace)
        assert all(isinstance(fields(trace.steps(each.tip)), list) for each in trace.branches)

    fuzz(show, [json.dumps(whole), *[path.read_text("utf-8")] * 3], 200)


@pytest.mark.parametrize("name", ["1.jsonl", "1.jsonl.batch.json"])
def test_results_and_their_job(tmp_path, name):
    shutil.copytree(VERSIONS, tmp_path, dirs_exist_ok=True)
    files, whole = BatchFiles(tmp_path / "1.jsonl"), (VERSIONS / name).read_text("utf-8")

    def browse(text):
        written(tmp_path / name, f"{text}\n")
        results = BatchResults(files)
        for row in map(results.row, range(len(results))):
            assert row.content_hash and row.line() and files.trace(row)

    fuzz(browse, [whole, *whole.splitlines()[:2]] if name == "1.jsonl" else [whole], 200)


@pytest.mark.parametrize("name", TABLES)
def test_batch_inputs(tmp_path, name):
    def read(text):
        inputs = read_inputs(InputSource(path=written(tmp_path / name, text)), ["text"])
        assert all(len(row) == len(inputs.columns) for row in inputs.rows)

    fuzz(read, TABLES[name], 150, ['""', ",,", "\n\n", "text"])


@pytest.mark.parametrize("part", ["xl/worksheets/sheet1.xml", "xl/workbook.xml"])
def test_workbooks(tmp_path, part):
    path, book = tmp_path / "in.xlsx", openpyxl.Workbook()
    for row in (["text", "n"], ["a", 1.5], ["b", True]):
        book.active.append(row)
    book.save(path)
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def read(text):
        with zipfile.ZipFile(path, "w") as archive:
            for name, data in (parts | {part: text.encode(errors="surrogatepass")}).items():
                archive.writestr(name, data)
        inputs = read_workbook(InputSource(path=path), frozenset(["text"]), ReadLimits())
        assert all(len(row) == len(inputs.columns) for row in inputs.rows)

    fuzz(read, [parts[part].decode()], 50)


def test_templates():
    def fill(text):
        task = Task().replace(prompt=text, system=text[::-1])
        done = filled(task, dict.fromkeys(placeholders(task), "{{value}}"))
        assert done.prompt == text or "{{value}}" in done.prompt

    prompts = ['Say {{ First name }} and {{n}}, as in {{"a": 1}}.']
    assert faults_of(fill, prompts, 300, ["{{", "}}", "{{_}}"]) == []


def test_workloads_and_cases(tmp_path):
    line = {"id": "a", "kind": "regex", "source": "a+", "prompt": "Hi", "accept": ["a"]}
    fuzz(lambda text: read_workloads(written(tmp_path / "in.jsonl", text)), [json.dumps(line)], 200)
    fuzz(lambda text: read_case(text, 1), [json.dumps(line | {"refuse": False})], 200)
