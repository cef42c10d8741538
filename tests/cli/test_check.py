import json
import sys

import pytest

from maskscope.documents.presets import PRESETS, Preset
from tests.support.command import maskscope

UNIQUE = '{"type": "array", "items": {"type": "integer"},\n"uniqueItems": true}'


@pytest.fixture
def file(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return tmp_path / name

    return write


def test_a_file_with_findings_compiles_and_may_refer_to_its_neighbour(file):
    file("list.json", '{"type": "array"}')
    path = file("a.json", '{"$ref": "list.json",\n"uniqueItems": true}', "utf-16")
    result = maskscope("check", path)
    assert result.returncode == 0
    assert f"{path}:2:1: guarded: " in result.stdout


def test_a_preset_has_its_test_strings_judged_even_beside_a_folder_of_its_name(tmp_path):
    (tmp_path / "berlin").mkdir()
    report = json.loads(maskscope("check", "berlin", "--json", cwd=tmp_path).stdout)
    assert (report["error"], report["findings"]) == (None, [])
    verdicts = [(each["grammar"], each["valid"]) for each in report["test_strings"]]
    assert verdicts == [(True, True), (False, False)]


def test_check_and_explain_take_the_number_and_format_of_tool_calls(file, tmp_path):
    tools = '[{"name": "f", "parameters": {}}]'
    call = '{"name": "f", "parameters": {}}'
    options = ("--kind", "tools", "--calls", "several", "--call-format", "llama3")
    case = {"source": tools, "accept": [f"[{call}, {call}]"], "reject": [call]}
    assert (
        maskscope("check", "--cases", file("a.jsonl", json.dumps(case)), *options).returncode == 0
    )
    task = {"constraint": {"kind": "tools", "source": tools}}
    preset = tmp_path / "a.preset.json"
    PRESETS.save(preset, Preset(task=task, test_strings=case["accept"]))
    assert "  valid, passes the mask" in maskscope("check", preset, *options).stdout
    result = maskscope("explain", "--constraint", preset, "--token", f"[{call},", *options)
    assert result.stdout.startswith("Allowed")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no /dev/stdin")
def test_a_constraint_may_come_from_a_pipe():
    done = maskscope("check", "/dev/stdin", input=UNIQUE)
    assert done.returncode == 0 and ":2:1: guarded: " in done.stdout


def test_a_broken_file_is_bad_input_with_a_place(file):
    result = maskscope("check", file("a.json", '{\n  "type": object\n}'), "--json")
    error = json.loads(result.stdout)["error"]
    assert (result.returncode, error["line"], error["column"]) == (2, 2, 11)
    assert result.stderr.startswith("Error: Line 2, column 11: ")


def test_cases_that_go_as_expected_exit_with_zero(file):
    cases = [
        {"id": "unique", "source": UNIQUE, "accept": ["[1,2]"], "reject": ["[1, 1]", "{}"]},
        {"id": "broken", "kind": "regex", "source": "(", "refuse": True},
    ]
    result = maskscope("check", "--cases", file("c.jsonl", "\r\n".join(map(json.dumps, cases))))
    unique, broken = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 0
    assert unique["accept"] == [{"grammar": True, "valid": True}]
    assert [each["grammar"] for each in unique["reject"]] == [True, False]
    assert [(each["status"], each["line"]) for each in unique["findings"]] == [("guarded", 2)]
    assert broken["error"]["line"] == 1
    assert "Mask alone correct      0 of 1" in result.stderr


def test_a_malformed_or_slow_case_does_not_stop_the_rest(file):
    slow = {"properties": {f"k{n}": {"type": "string", "maxLength": n} for n in range(60_000)}}
    lines = [
        "not json",
        '{"id": "shapeless", "source": 1}',
        json.dumps({"id": "slow", "source": json.dumps(slow)}),
        json.dumps({"id": "last", "source": "a\u2028+", "accept": ["b"]}, ensure_ascii=False),
    ]
    path = file("c.jsonl", "\n".join(lines))
    result = maskscope("check", "--cases", path, "--compile-seconds", 2)
    answers = [json.loads(line) for line in result.stdout.split("\n") if line]
    assert [each["id"] for each in answers] == [None, "shapeless", "slow", "last"]
    assert "limit of 2 s" in answers[2]["error"]["message"]
    assert answers[3]["accept"] == [{"grammar": False, "valid": False}]
    assert result.returncode == 1


def explain(prefix, token, *options):
    return maskscope(
        "explain", "--constraint", "berlin", "--prefix", prefix, "--token", token, *options
    )


def test_explain_names_the_line_and_frees_the_layout_if_the_prefix_needs_it():
    result = explain('{"name": "Al", "surname": "Bo", "age": 4, "city": "', "Ber", "--json")
    fields = json.loads(result.stdout)
    assert result.returncode == 0
    assert (fields["allowed"], fields["offset"], fields["expected"]) == (False, 0, ["D", "M"])
    assert (fields["pointer"], fields["line"]) == ("/city", 14)
    assert "any whitespace is allowed" in result.stderr


def test_explain_says_when_a_token_is_allowed():
    result = explain('{\n  "name": "', "Mar")
    assert (result.stdout[:8], result.stderr) == ("Allowed.", "")


def test_explain_refuses_a_prefix_that_is_itself_masked():
    result = explain('{"name": "', "Mar", "--layout", "indented")
    assert result.returncode == 2
    assert "prefix itself is masked at character 2" in result.stderr


def test_check_and_explain_take_the_input_or_say_what_they_assume(file):
    path = file("a.json", '{"type": "string", "x-quote": true}')
    assert "assumed to allow any string" in maskscope("check", path).stdout
    asked = ("--prompt", "Bern", "--prefix", '"Ber', "--token", "lin")
    assert "does not contain `Berl`" in maskscope("explain", "--constraint", path, *asked).stdout
