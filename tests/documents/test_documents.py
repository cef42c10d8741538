import json
from dataclasses import replace
from pathlib import Path

import pytest

from maskscope.documents import history
from maskscope.documents.history import History
from maskscope.documents.presets import PRESETS, Preset, bundled_presets, locate_preset
from maskscope.documents.text import read_text
from maskscope.documents.traces import TRACES
from maskscope.documents.versioned import format_of
from maskscope.documents.workloads import read_workloads
from maskscope.domain.errors import DocumentError
from maskscope.domain.events import Rewound, Stepped
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.domain.steps import output_text
from tests.support.traces import STARTED, make_step, make_steps, make_trace, record

VERSIONS = Path(__file__).with_name("versions")
TYPED = '{"b": 1,\r\n\t"a":\u00a0"é😀\u2028"}  '
PRESET = Preset(task=Task(constraint=ConstraintSpec(source=TYPED), prompt="北京"), title="T")


def changed(file_format, content, path, change):
    file_format.save(path, content)
    fields = json.loads(path.read_text(encoding="utf-8"))
    change(fields)
    path.write_text(json.dumps(fields), encoding="utf-8")
    return path


def test_a_preset_keeps_its_constraint_exactly_as_typed(tmp_path):
    PRESETS.save(tmp_path / "预 设.json", PRESET)
    assert PRESETS.load(tmp_path / "预 设.json") == PRESET


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_preset_saved_by_another_editor_opens(tmp_path, encoding):
    path = tmp_path / "p.json"
    PRESETS.save(path, PRESET)
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert PRESETS.load(path) == PRESET


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda f: f.update(version=2), "version 2 preset.*up to version 1"),
        (lambda f: f.update(version="1"), "`version` must be"),
        (lambda f: f.update(format="maskscope.trace"), "a trace, not a Maskscope preset"),
        (lambda f: f.pop("format"), "not a Maskscope preset"),
        (lambda f: f.pop("task"), "damaged: at `task`"),
        (lambda f: f["task"]["sampling"].update(top_p=7), "at `task.sampling.top_p`"),
        (lambda f: f["task"].update(promt="x"), "at `task.promt`"),
    ],
)
def test_a_damaged_or_newer_preset_is_refused_with_the_cause(tmp_path, change, message):
    with pytest.raises(DocumentError, match=message):
        PRESETS.load(changed(PRESETS, PRESET, tmp_path / "p.json", change))


def test_a_preset_that_was_cut_short_is_still_known_as_one_and_the_place_is_named(tmp_path):
    path = tmp_path / "p.json"
    PRESETS.save(path, PRESET)
    path.write_bytes(path.read_bytes()[:90])
    assert format_of(read_text(path).text) == "preset"
    with pytest.raises(DocumentError, match=r"damaged: .* at line \d+, column \d+"):
        PRESETS.load(path)


@pytest.mark.parametrize("text", ["", "[1]", '{"format": "date"}', "[" * 100_000, r"\d+"])
def test_a_constraint_is_not_taken_for_one_of_our_files(text):
    assert format_of(text) is None


def test_text_that_is_not_in_the_named_encoding_is_refused_with_its_line(tmp_path):
    (tmp_path / "old.json").write_bytes("{\n café}".encode("cp1252"))
    with pytest.raises(DocumentError, match="Line 2"):
        read_text(tmp_path / "old.json", "utf-8")


def test_an_unknown_preset_lists_the_bundled_ones():
    assert next(iter(bundled_presets())) == "berlin"
    with pytest.raises(DocumentError, match="berlin, car"):
        locate_preset("nowhere")


def test_a_trace_keeps_split_characters_and_retries(tmp_path):
    steps = make_steps("世".encode()[:1], "世".encode()[1:], "x")
    events = [STARTED, *map(Stepped, steps), Rewound(2, "Repeats."), Stepped(make_step("y", "x"))]
    TRACES.save(tmp_path / "t.json", record(events))
    trace = TRACES.load(tmp_path / "t.json")
    (branch,) = trace.branches
    assert trace.nodes == record(events).nodes
    assert output_text(trace.steps(branch.tip)) == "世y"
    assert output_text(trace.steps(branch.retries[0].tip)) == "世x"


@pytest.mark.parametrize(
    "change",
    [
        lambda f: f["nodes"][0].update(parent=0),
        lambda f: f["branches"][0].update(tip=99),
        lambda f: f.update(branches=[]),
        lambda f: f["nodes"][0]["step"]["chosen"].update(data={"hex": "zz"}),
        lambda f: f["nodes"][0]["step"]["chosen"].update(probability=float("nan")),
        lambda f: f["nodes"][0]["step"].update(allowed_mass=7),
    ],
)
def test_a_trace_that_makes_no_sense_is_refused(tmp_path, change):
    with pytest.raises(DocumentError, match="damaged"):
        TRACES.load(changed(TRACES, make_trace(make_steps("a")), tmp_path / "t.json", change))


def test_version_1_files_open_whole():
    assert PRESETS.load(VERSIONS / "1.preset.json").test_strings
    trace = TRACES.load(VERSIONS / "1.trace.json")
    (branch,) = trace.branches
    assert output_text(trace.steps(branch.tip)) == branch.outcome.text
    assert branch.insight.diagnoses[0].fixes[0].edits


def test_the_history_keeps_the_latest_runs_and_passes_over_a_damaged_one(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "KEPT_RUNS", 3)
    kept = History(tmp_path)
    for name in "abcde":
        kept.add(replace(make_trace(make_steps(name)), id=name))
    (tmp_path / "history" / "d.entry.json").write_text("{", encoding="utf-8")
    assert [entry.preview for entry in kept.entries()] == ["e", "c"]
    assert kept.load("c").branches[0].outcome.text == "c"
    assert len(list((tmp_path / "history").iterdir())) == 6


def test_a_traces_id_cannot_lead_out_of_the_history(tmp_path):
    History(tmp_path).add(replace(make_trace(make_steps("a")), id="../../out"))
    assert {path.parent.name for path in tmp_path.rglob("*.json")} == {"history"}


def test_a_bad_workload_is_named_by_its_line(tmp_path):
    assert all(workload.edited_source for workload in read_workloads())
    path = tmp_path / "w.jsonl"
    path.write_bytes(b'{"id": 1, "source": "a", "prompt": "p"}\r\n\r\n{"id": "b", "source": "a"}')
    with pytest.raises(DocumentError, match="line 3: `prompt`"):
        read_workloads(path)
