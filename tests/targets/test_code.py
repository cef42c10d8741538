"""The exported commands and scripts are really run."""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import redirect_stdout
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import ModuleType
from unittest.mock import MagicMock

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from maskscope.constraints.registry import read_constraint
from maskscope.domain.model_calls import RenderPrompt
from tests.support.engine import EngineHarness
from tests.support.exports import body_of, exported, preset_task, task_of
from tests.support.templates import ALTERNATING, USUAL, with_template

AWKWARD = "'\"\\`$(x) ${y} %z% !! {0} {a}\nJSON\n}\n'''\"\"\"\\N{\r\0\u2028\x85😀\ud800"
PROMPTS = st.text(st.one_of(st.sampled_from(AWKWARD), st.characters(codec="utf-8")), min_size=1)
REPLY = {"message": {"content": "done"}}


@pytest.fixture(scope="module")
def server():
    """Its `posts` are the path, key and body of each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.server.posts.append((self.path, self.headers["Authorization"], body))
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [REPLY], **REPLY}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as made, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        patch.setenv("SOME_KEY", "sk-secret")
        made.posts, made.url = [], f"http://127.0.0.1:{made.server_port}"
        threading.Thread(target=made.serve_forever, args=(0.01,), daemon=True).start()
        yield made
        made.shutdown()


def said(prompt):
    return task_of({"const": prompt[:1] * 2 if prompt.isascii() else 1}).replace(prompt=prompt)


@pytest.mark.skipif(not (shutil.which("sh") and shutil.which("curl")), reason="needs sh and curl")
@settings(max_examples=15)
@given(PROMPTS)
@example(AWKWARD)
def test_any_prompt_survives_the_shell(server, prompt):
    code = exported(said(prompt), "vllm", form="curl", url=server.url, key_variable="SOME_KEY").code
    assert "sk-secret" not in code
    subprocess.run(["sh"], input=code.encode(), check=True, capture_output=True, timeout=60)
    sent = body_of(said(prompt), "vllm")
    assert server.posts.pop() == ("/v1/chat/completions", "Bearer sk-secret", sent)
    assert sent["messages"][0]["content"].startswith(prompt)


@settings(max_examples=15)
@given(PROMPTS)
@example(AWKWARD)
def test_any_prompt_survives_python(server, prompt):
    code = exported(said(prompt), "ollama", form="python", url=server.url).code
    exec(code.encode(), {"print": str})
    assert server.posts.pop() == ("/api/chat", None, body_of(said(prompt), "ollama"))


@pytest.mark.parametrize("target", ["vllm", "ovms", "openai", "llamacpp"])
def test_openais_client_sends_the_same_body(server, target, capsys):
    task = preset_task("tools" if target == "openai" else "timestamp").replace(prompt=AWKWARD[:-1])
    exec(exported(task, target, form="python", url=server.url, key_variable="SOME_KEY").code, {})
    assert server.posts.pop()[1:] == ("Bearer sk-secret", body_of(task, target))
    assert capsys.readouterr().out == "done\n"


def test_the_offline_script_hands_vllm_the_constraint_and_the_messages(monkeypatch):
    vllm = MagicMock(ModuleType, LLM=MagicMock(), SamplingParams=dict, StructuredOutputsParams=dict)
    monkeypatch.setitem(sys.modules, "vllm", vllm)
    monkeypatch.setitem(sys.modules, "vllm.sampling_params", vllm)
    task = task_of("a\nb", "choice", describe=False)
    exec(exported(task, "vllm-offline").code, {"__name__": "__main__"})
    messages, sampling = vllm.LLM.return_value.chat.call_args.args
    assert messages == [{"role": "user", "content": "Go."}]
    assert (sampling["structured_outputs"], sampling["temperature"]) == ({"choice": ["a", "b"]}, 0)


def test_the_classes_judge_as_the_schema_does():
    names = {}
    exec(exported(task_of({"title": "N", "type": "integer", "maximum": 3}), "pydantic").code, names)
    assert names["N"].model_validate_json("3").root == 3
    with pytest.raises(ValueError, match="less than or equal to 3"):
        names["N"].model_validate_json("4")
    classes = preset_task("pydantic")
    assert exported(classes, "pydantic").code == classes.constraint.source


@pytest.fixture
def run_script(monkeypatch):
    """Gives the script's names, and what it `printed`."""
    monkeypatch.setattr(os, "environ", dict(os.environ))

    def run(task, folder):
        printed = []
        names = {"print": printed.append, "printed": printed}
        with redirect_stdout(MagicMock()):
            exec(exported(task, "genai", folder=str(folder)).code, names)
        return names

    return run


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("regex", "[0-9]{3}"),
        ("choice", "yes\nno"),
        ("structural_tag", '{"type": "const_string", "value": "Hi"}'),
        ("structural_tag", '{"type": "optional", "content": {"type": "regex", "pattern": "a"}}'),
    ],
)
def test_the_genai_script_constrains_each_language(run_script, tiny_qwen, kind, source):
    task = task_of(source, kind).with_sampling(temperature=1.0, seed=1, top_k=9)
    (text,) = run_script(task, tiny_qwen)["printed"]
    assert read_constraint(task.constraint).validate(text) == ()


@pytest.mark.parametrize("template", [USUAL, ALTERNATING], ids=["usual", "no system role"])
def test_the_genai_script_asks_what_the_engine_asks(run_script, tiny_qwen, tmp_path, template):
    folder = with_template(tiny_qwen, tmp_path / "model", template)
    rig, task = EngineHarness(folder, tmp_path), task_of("a", "regex", system="Be 'brief'.")
    names = run_script(task, folder)
    assert names["prompt"] == rig.ask(RenderPrompt(rig.config, rig.request(task)))
    assert task.system in names["prompt"] and names["printed"] == ["a"]


def test_the_genai_script_lets_the_models_template_describe_its_tools(tmp_path):
    (tmp_path / "tokenizer_config.json").write_text('{"chat_template": "<tool_call>"}', "utf-8")
    code = exported(preset_task("tools"), "genai", folder=str(tmp_path)).code
    assert ('tools=request["tools"]' in code, "<tool_call>" in code) == (True, True)
    assert "You can call these tools" not in code
