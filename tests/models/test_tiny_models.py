"""The test models really have the traits that other tests rely on."""

import json

import numpy as np
import openvino
import openvino_genai

MESSAGES = [{"role": "user", "content": "Hello"}]
TEXT = 'Marta said: "你好 🙂"\n  done'


def last_logits(folder, ids):
    request = openvino.Core().compile_model(folder / "openvino_model.xml", "CPU")
    inputs = {
        "input_ids": np.array([ids]),
        "attention_mask": np.ones((1, len(ids)), np.int64),
        "position_ids": np.arange(len(ids))[None],
        "beam_idx": np.zeros(1, np.int32),
    }
    return request(inputs)["logits"][0, -1]


def round_trip(tokenizer, text):
    ids = tokenizer.encode(text, add_special_tokens=False).input_ids.data[0]
    return tokenizer.decode(ids.tolist())


def test_the_qwen_has_padded_logits_and_several_stop_tokens(tiny_qwen):
    tokenizer = openvino_genai.Tokenizer(tiny_qwen)
    generation = json.loads((tiny_qwen / "generation_config.json").read_bytes())
    assert len(last_logits(tiny_qwen, [1, 2])) > max(tokenizer.get_vocab().values()) + 1
    assert len(set(generation["eos_token_id"])) == 2
    assert round_trip(tokenizer, TEXT) == TEXT


def test_the_qwen_template_can_turn_thinking_off(tiny_qwen):
    apply = openvino_genai.Tokenizer(tiny_qwen).apply_chat_template
    assert apply(MESSAGES, True).endswith("assistant\n")
    assert apply(MESSAGES, True, extra_context={"enable_thinking": False}).endswith("</think>\n\n")


def test_the_mistral_falls_back_to_bytes(tiny_byte_fallback):
    tokenizer = openvino_genai.Tokenizer(tiny_byte_fallback)
    pieces = json.loads((tiny_byte_fallback / "tokenizer.json").read_bytes())["model"]["vocab"]
    assert {"<0xF0>", "<0x0A>", "▁"} <= pieces.keys()
    assert pieces["<0xF0>"] in tokenizer.encode("🙂").input_ids.data
    assert round_trip(tokenizer, TEXT) == TEXT


def test_the_mistral_forgets_what_slid_out_of_its_window(tiny_byte_fallback):
    def effect_of_first_token(length):
        rest = list(range(300, 300 + length))
        one, other = (last_logits(tiny_byte_fallback, [first, *rest]) for first in (400, 401))
        return np.abs(one - other).max()

    assert effect_of_first_token(8) > 0.1
    assert effect_of_first_token(60) < 1e-3


def test_genai_generates_from_the_gguf(tiny_gguf):
    pipeline = openvino_genai.LLMPipeline(tiny_gguf, "CPU")
    tokenizer = pipeline.get_tokenizer()
    assert tokenizer.apply_chat_template(MESSAGES, True).endswith("assistant\n")
    assert round_trip(tokenizer, TEXT) == TEXT
    result = pipeline.generate(tokenizer.encode("Hello"), max_new_tokens=5, ignore_eos=True)
    assert len(result.tokens[0]) == 5
