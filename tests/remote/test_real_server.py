"""A real `llama-server`. Its model is noise, so only a constraint that held gives valid output."""

import json

import pytest

from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.outcome import Finish
from maskscope.domain.request import Sampling
from tests.support.batches import lines_of
from tests.support.command import maskscope
from tests.support.llama_server import MODEL_NAME
from tests.support.mock_server import refusal
from tests.support.server_runs import SECRET, server_request

PLACE = {
    "type": "object",
    "properties": {"city": {"enum": ["Berlin", "Munich"]}, "big": {"type": "boolean"}},
    "required": ["city", "big"],
    "additionalProperties": False,
}
XSD = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
<xs:element name="ok" type="xs:boolean"/></xs:schema>"""


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("json_schema", PLACE),
        ("regex", r"[A-Z]{2}-\d{3} é😀"),
        ("choice", "red\ngreen\nblue"),
        ("ebnf", 'root ::= "(" digit "+" digit ")"\ndigit ::= [0-9]'),
        ("xsd", XSD),
        ("tools", [{"name": "go", "parameters": PLACE}]),
    ],
)
def test_each_kind_of_constraint_holds(ask, llama_server, kind, source):
    ran = ask(llama_server, source, kind)
    assert ran.outcome.valid, ran.outcome
    assert ran.recording.started.model.fingerprint == f"llamacpp:{MODEL_NAME}"
    assert any(piece.probability and piece.alternatives for piece in ran.recording.chunks)


def test_the_token_limit_is_a_cut_and_no_fault_of_the_server(ask, llama_server):
    outcome = ask(llama_server, "[0-9]{50}", "regex", task={"max_tokens": 5}).outcome
    assert (outcome.finish, outcome.stats.tokens, outcome.lapse) == (Finish.LENGTH, 5, None)


def test_the_recorded_seed_repeats_a_sampled_run(ask, llama_server):
    def sample(seed):
        sampling = Sampling(temperature=1, seed=seed)
        return ask(llama_server, "[0-9]{12}", "regex", task={"sampling": sampling})

    first = sample(None)
    assert sample(first.recording.started.seed).outcome.text == first.outcome.text


def test_its_own_error_is_shown(ask, llama_server):
    error = ask(llama_server, task={"prompt": "zq " * 900}).error
    assert "exceeds the available context size" in error.message


@pytest.fixture
def place(tmp_path):
    path = tmp_path / "place.preset.json"
    PRESETS.save(path, Preset(task=server_request("unused.test", PLACE).task))
    return path


def test_run_prints_null_for_all_that_a_server_does_not_tell(llama_server, place, scratch_home):
    server = "--engine", "server", "--server", f"{llama_server}/v1"
    done = maskscope("run", place, *server, "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["engine"], result["model"]) == (0, "server", MODEL_NAME)
    assert "".join(step["text"] for step in result["steps"]) == result["text"]
    for step in result["steps"]:
        assert [step[name] for name in ("allowed_mass", "allowed_count", "mark")] == [None] * 3
    assert not list(scratch_home.rglob("*.xml"))


def test_batch_fills_its_file_and_keeps_no_key(llama_server, place, tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", SECRET)
    out = tmp_path / "out" / "rows.jsonl"
    task = place, "--temperature", 1, "--count", 8
    done = maskscope(
        "batch", *task, "--server", llama_server, "--key-variable", "MY_KEY", "--out", out
    )
    assert done.returncode == 0, done.stderr
    assert [(line["row"], line["valid"]) for line in lines_of(out)] == [(n, True) for n in range(8)]
    assert not any(SECRET.encode() in file.read_bytes() for file in out.parent.iterdir())


def test_a_servers_failure_exits_with_3_and_bad_options_with_2(server):
    server.pages["/v1/models"] = refusal(401, "Who are you?")
    refused = maskscope("run", "berlin", "--server", server.url, "--device", "GPU")
    assert refused.returncode == 3 and "--device has no effect" in refused.stderr
    assert "Who are you? No key was sent." in refused.stderr
    with_key = maskscope("run", "berlin", "--server", f"{server.url}?key={SECRET}")
    assert (with_key.returncode, SECRET in with_key.stderr) == (2, False)


def test_a_pattern_that_it_cannot_read_holds_once_it_is_rewritten(ask, llama_server):
    schema = {"type": "string", "pattern": r"^\d{3}$"}
    assert any("--rewritten" in str(event) for event in ask(llama_server, schema).events)
    assert ask(llama_server, schema, rewritten=True).outcome.valid
