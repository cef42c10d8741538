"""Chat templates that need help to reach the answer, and tokenizers from older exporters."""

import json
import shutil
from pathlib import Path

import pytest
from tokenizers import Tokenizer as ReferenceTokenizer

from maskscope.domain.conversation import Turn
from maskscope.domain.errors import ModelError
from maskscope.domain.steps import answer_start
from maskscope.engine.loading.folder import read_folder
from maskscope.engine.tokenization.tokenizer import Tokenizer
from maskscope.runs.recording import BranchPoint, Recording
from tests.support.engine import EngineHarness, task
from tests.support.templates import with_template

OLD = Path(__file__).with_name("old_tokenizers")
HELLO = [Turn(role="user", content="Hello")]
TURNS = "{% for m in messages %}[{{ m.content }}]{% endfor %}"
HARMONY = (
    "{% for m in messages %}<|start|>{{ m.role }}"
    "{% if m.role == 'assistant' %}<|channel|>final{% endif %}"
    "<|message|>{{ m.content }}<|end|>{% endfor %}<|start|>assistant"
)
THOUGHT_CHANNEL = TURNS + "{% if not enable_thinking %}<|channel>thought\n<channel|>{% endif %}"
PARTS = (
    "{% for m in messages %}{{ m['role'] | capitalize }}: {% for part in m['content'] %}"
    "{% if part['type'] == 'text' %}{{ part['text'] }}{% endif %}{% endfor %}{% endfor %}"
)


def with_old_tokenizer(model, copy, name):
    shutil.copytree(model, copy, ignore=shutil.ignore_patterns("chat_template.jinja"))
    return shutil.copytree(OLD / name, copy, dirs_exist_ok=True)


def tokenizer_of(folder):
    return Tokenizer(read_folder(folder), 512)


@pytest.mark.parametrize(
    ("template", "answering", "thinking"),
    [
        (TURNS + "{{ '<think>\\n' }}", "[Hello]<think>\n\n</think>\n\n", "[Hello]<think>\n"),
        (THOUGHT_CHANNEL, "[Hello]<|channel>thought\n<channel|>", "[Hello]<|channel>thought\n"),
    ],
)
def test_a_thought_is_open_only_if_the_model_may_think(
    tiny_qwen, tmp_path, template, answering, thinking
):
    tokenizer = tokenizer_of(with_template(tiny_qwen, tmp_path / "model", template))
    assert tokenizer.prompt(HELLO).text == answering
    assert tokenizer.prompt(HELLO, think=True).text == thinking


def test_a_template_that_expects_parts_still_shows_the_text(tiny_qwen, tmp_path):
    tokenizer = tokenizer_of(with_template(tiny_qwen, tmp_path / "model", PARTS))
    assert tokenizer.prompt(HELLO).text == "User: Hello"


@pytest.fixture(scope="module")
def harmony(tiny_qwen, tmp_path_factory, compiled):
    root = tmp_path_factory.mktemp("harmony")
    old = with_old_tokenizer(tiny_qwen, root / "old", "2025.0-byte-level")
    return EngineHarness(with_template(old, root / "model", HARMONY), compiled)


def test_an_answer_goes_to_the_final_channel(harmony):
    run = harmony.run(task("[0-9]{3}", "Go <|end|>"))
    assert run.prompt.endswith("<|start|>assistant<|channel|>final<|message|>")
    assert run.prompt.count("<|end|>") == 1 and run.text.isdigit()


def test_reasoning_moves_to_the_final_channel_by_control_tokens(harmony):
    vocabulary = harmony.model.tokenizer.vocabulary
    first = harmony.run(task("[0-9]{3}", think=3))
    assert first.prompt.endswith("<|start|>assistant<|channel|>analysis<|message|>")
    fork = BranchPoint(first.recording.trace(), 0, 1)
    ended_early = fork.request(picked=vocabulary.controls[b"<|end|>"])
    for run, start in ((first, 3), (harmony.record(Recording(ended_early, "Branch", fork)), 1)):
        ending = run.tokens[start : answer_start(run.steps)]
        names = b"".join(map(vocabulary.name, ending))
        assert names == b"<|end|><|start|>assistant<|channel|>final<|message|>"
        assert vocabulary.text_of(ending) == b"assistantfinal" and run.text.isdigit()


@pytest.mark.parametrize("name", ["2025.0-byte-level", "2024.3-sentencepiece"])
def test_an_old_tokenizer_writes_the_right_bytes(tiny_qwen, tmp_path, compiled, name):
    folder = with_old_tokenizer(tiny_qwen, tmp_path / "model", name)
    (folder / "generation_config.json").write_text("{}", encoding="utf-8")
    (folder / "config.json").write_text("{}", encoding="utf-8")
    text = "a b 猫 é😀"
    run = EngineHarness(folder, compiled).run(task(text))
    reference = ReferenceTokenizer.from_file(str(folder / "tokenizer.json"))
    assert run.text == reference.decode(run.tokens) == text


def test_a_start_token_that_cannot_be_turned_off_comes_only_once(tiny_qwen, tmp_path):
    tokenizer = tokenizer_of(with_old_tokenizer(tiny_qwen, tmp_path / "m", "2024.3-sentencepiece"))
    start = tokenizer.vocabulary.controls[b"<s>"]
    assert tokenizer.prompt(HELLO).tokens.count(start) == 1
    assert start not in tokenizer.encode_continuation(b"Berlin")


def test_an_old_tokenizer_without_its_json_names_the_file(tiny_qwen, tmp_path):
    folder = with_old_tokenizer(tiny_qwen, tmp_path / "model", "2025.0-byte-level")
    (folder / "tokenizer.json").write_text(json.dumps({}), encoding="utf-8")
    with pytest.raises(ModelError, match="Cannot read the tokenizer"):
        tokenizer_of(folder)
    (folder / "tokenizer.json").unlink()
    with pytest.raises(ModelError, match=r"2025\.1 needs the model's `tokenizer\.json`"):
        tokenizer_of(folder)
