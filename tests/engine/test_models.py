"""Model families whose quirks would make a mask wrong, and models that are broken."""

import json
import re
import shutil

import pytest
from tokenizers import Tokenizer

from maskscope.domain.errors import ModelError
from maskscope.domain.model_calls import RenderPrompt, SearchVocabulary
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix
from maskscope.engine.backends.stateful import StatefulBackend
from maskscope.engine.backends.tree_cache import TreeCacheBackend
from maskscope.runs.recording import BranchPoint
from tests.support.engine import STATEFUL, EngineHarness, quiet_caller, strict_object, task

PERSON = strict_object(name={"type": "string", "maxLength": 10}, ok={"type": "boolean"})


def everything_allowed(rig, run, at):
    request = BranchPoint(run.recording.trace(), 0, at).request()
    found = rig.ask(SearchVocabulary(rig.config, request, "", allowed_only=True))
    return {found[row].text for row in range(len(found))}


def test_logits_wider_than_the_vocabulary_never_yield_an_unused_token(qwen, tiny_qwen):
    size = Tokenizer.from_file(str(tiny_qwen / "tokenizer.json")).get_vocab_size()
    assert size < 512
    for constrained in (True, False):
        hot = task("(?s).{60}", sampling={"temperature": 50, "seed": 1}, max_tokens=80)
        run = qwen.run(hot, constrained=constrained)
        assert max(run.tokens) < size == run.recording.started.model.vocabulary_size


def test_every_stop_token_may_end_the_output(qwen):
    run = qwen.run(task("yes"))
    assert (run.text, run.finish) == ("yes", Finish.COMPLETE)
    assert everything_allowed(qwen, run, len(run.steps) - 1) == {"<|im_end|>", "<|endoftext|>"}


def test_control_tokens_do_not_pass_as_text(qwen):
    run = qwen.run(task(".{30}"))
    assert not {text for text in everything_allowed(qwen, run, 0) if text.startswith("<|")}


@pytest.mark.parametrize(
    ("constraint", "text"),
    [
        ("année", "année"),
        (r"\x04a", "\x04a"),
        (r"[\^a]{2}[+\-0]°C", "^a-°C"),
        ({"enum": ["Québec", "Straße"]}, '"Québec"'),
    ],
)
def test_the_mask_of_a_run_keeps_every_character_of_the_grammar(qwen, constraint, text):
    run = qwen.run(task(constraint), start=OutputPrefix(typed=text))
    assert (run.text, run.finish) == (text, Finish.COMPLETE)


def test_a_thinking_model_is_told_not_to_think(qwen):
    run = qwen.run(task(PERSON, "Who?", system="Be brief."))
    assert run.prompt == (
        "<|im_start|>system\nBe brief.<|im_end|>\n<|im_start|>user\nWho?<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n\n"
    )
    assert json.loads(run.text).keys() == {"name", "ok"}


def test_the_constraint_is_described_only_when_asked(qwen):
    def sent(describe):
        request = qwen.request(task(PERSON, "Who?", describe=describe))
        return qwen.ask(RenderPrompt(qwen.config, request))

    assert "maxLength" in sent(True) and "maxLength" not in sent(False)


def test_a_byte_fallback_vocabulary_writes_real_bytes(mistral, tiny_byte_fallback):
    text = "a b\n猫 é😀"
    run = mistral.run(task(re.escape(text).replace("\\\n", "\\n")))
    assert run.text == text
    assert (
        Tokenizer.from_file(str(tiny_byte_fallback / "tokenizer.json")).decode(run.tokens) == text
    )


@pytest.mark.parametrize("rig", ["qwen", "mistral", "smol"])
@pytest.mark.parametrize("data", [b"name", b" the", b'",\n  "', "世界".encode()[1:], b"<|im_end|>"])
def test_any_bytes_are_encoded_exactly(request, rig, data):
    tokenizer = request.getfixturevalue(rig).model.tokenizer
    assert tokenizer.vocabulary.text_of(tokenizer.encode_continuation(data)) == data


def test_a_model_that_cannot_hide_tokens_is_prefilled_again(qwen, tiny_qwen, compiled, monkeypatch):
    monkeypatch.setattr("maskscope.engine.backends.honours_attention_mask", lambda runner: False)
    plain, tree = (EngineHarness(tiny_qwen, compiled, properties=STATEFUL) for _ in range(2))
    assert type(plain.model.scheduler(quiet_caller()).backend) is StatefulBackend
    monkeypatch.undo()
    assert type(tree.model.scheduler(quiet_caller()).backend) is TreeCacheBackend
    for seed in range(3):
        sampled = task(PERSON, sampling={"temperature": 1, "seed": seed})
        assert plain.run(sampled).tokens == tree.run(sampled).tokens == qwen.run(sampled).tokens


@pytest.mark.parametrize("engine", ["traced", "native"])
def test_a_gguf_file_runs_and_nothing_is_written_beside_it(tiny_gguf, tmp_path, engine):
    file = tmp_path / "mine" / "模型 one.gguf"
    file.parent.mkdir()
    shutil.copy(tiny_gguf, file)
    run = EngineHarness(file, tmp_path / "cache").run(
        task("(red|green|blue)-[0-9]{2}"), engine=engine
    )
    assert re.fullmatch("(red|green|blue)-[0-9]{2}", run.text)
    assert run.recording.started.model.context == 512
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    "name", ["openvino_model.xml", "openvino_model.bin", "openvino_tokenizer.xml", "config.json"]
)
def test_a_damaged_file_is_a_clear_error(tiny_qwen, tmp_path, name):
    folder = shutil.copytree(tiny_qwen, tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:200])
    with pytest.raises(ModelError, match="damaged") as raised:
        EngineHarness(folder, tmp_path / "cache").run(task("a"))
    assert str(folder) in str(raised.value) and "Exception from" not in str(raised.value)


def test_a_damaged_gguf_file_is_a_clear_error(tiny_gguf, tmp_path):
    file = tmp_path / "half.gguf"
    file.write_bytes(tiny_gguf.read_bytes()[:300])
    with pytest.raises(ModelError, match=r"Cannot read .*half\.gguf"):
        EngineHarness(file, tmp_path / "cache").run(task("a"))
