"""Writes tiny random-weight models, each with the traits of a real family, into a folder."""

import json
import sys
from pathlib import Path

import gguf
import numpy as np
import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

CORPUS = [
    "You are a helpful assistant. The user asks and the assistant answers in JSON.",
    "Marta Keller, 41, moved to Berlin last spring. The city is not Dublin, Dubai or Munich.",
    '{\n  "name": "Marta",\n  "age": 41,\n  "tags": ["one", "two"],\n  "ok": true\n}',
    '{"city": "Munich", "count": 12, "price": 3.5, "note": null, "done": false}',
    "SELECT name FROM people WHERE age > 30; yes or no, red green blue",
    "café naïve 你好 世界 北京",
]
CHATML_TURNS = (
    "{% for message in messages %}"
    "{{ '<|im_start|>' + message['role'] + '\\n' + message['content'] + '<|im_end|>\\n' }}"
    "{% endfor %}"
)
CHATML = CHATML_TURNS + "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}{% endif %}"
THINKING = CHATML_TURNS + (
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n' }}"
    "{% if enable_thinking is defined and enable_thinking is false %}"
    "{{ '<think>\\n\\n</think>\\n\\n' }}{% endif %}{% endif %}"
)
INSTRUCTIONS = (
    "{{ bos_token }}{% for message in messages %}"
    "{% if message['role'] == 'assistant' %}{{ message['content'] + eos_token }}"
    "{% else %}{{ '[INST] ' + message['content'] + ' [/INST]' }}{% endif %}{% endfor %}"
)
CONTROL_TOKENS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
WIDTH, INNER, LAYERS, HEADS, KV_HEADS, CONTEXT = 64, 128, 2, 4, 2, 512
# Far above the usual 0.02, so that the next token depends clearly on the ones before.
SPREAD = 0.2
SHAPE = {
    "hidden_size": WIDTH,
    "intermediate_size": INNER,
    "num_hidden_layers": LAYERS,
    "num_attention_heads": HEADS,
    "num_key_value_heads": KV_HEADS,
    "head_dim": WIDTH // HEADS,
    "max_position_embeddings": CONTEXT,
    "initializer_range": SPREAD,
}


def train(pre_tokenizer, alphabet, size):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizer
    trainer = trainers.BpeTrainer(vocab_size=size, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator(CORPUS, trainer)
    learnt = json.loads(tokenizer.to_str())["model"]
    return sorted(learnt["vocab"], key=learnt["vocab"].get), [tuple(m) for m in learnt["merges"]]


def train_byte_level():
    byte_level = pre_tokenizers.ByteLevel(add_prefix_space=False)
    return train(byte_level, pre_tokenizers.ByteLevel.alphabet(), 400)


def numbered(tokens):
    return {token: index for index, token in enumerate(tokens)}


def save(folder, config, tokenizer, stop_ids):
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(config)
    model.generation_config.eos_token_id = stop_ids
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def write_qwen(folder):
    tokens, merges = train_byte_level()
    tokenizer = transformers.Qwen2Tokenizer(
        vocab=numbered(tokens + CONTROL_TOKENS),
        merges=merges,
        eos_token="<|im_end|>",
        extra_special_tokens=["<|im_start|>"],
        chat_template=THINKING,
    )
    tokenizer.add_tokens(["<think>", "</think>"])
    stop_ids = tokenizer.convert_tokens_to_ids(["<|im_end|>", "<|endoftext|>"])
    config = transformers.Qwen3Config(vocab_size=512, eos_token_id=stop_ids[0], **SHAPE)
    save(folder, config, tokenizer, stop_ids)


def write_byte_fallback(folder):
    letters = [chr(code) for code in range(33, 127)]
    pieces, merges = train(pre_tokenizers.Metaspace(), letters, 250)
    # As in the real vocabularies, a line break can be written only as its byte.
    pieces = [piece for piece in pieces if "\n" not in piece]
    merges = [pair for pair in merges if "\n" not in "".join(pair)]
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256)), *pieces]
    tokenizer = transformers.LlamaTokenizer(
        vocab=numbered(tokens), merges=merges, add_bos_token=True, chat_template=INSTRUCTIONS
    )
    config = transformers.MistralConfig(vocab_size=len(tokens), sliding_window=16, **SHAPE)
    save(folder, config, tokenizer, tokenizer.eos_token_id)


def write_gguf(file):
    ordinary, merges = train_byte_level()
    tokens = CONTROL_TOKENS + ordinary
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_context_length(CONTEXT)
    writer.add_embedding_length(WIDTH)
    writer.add_feed_forward_length(INNER)
    writer.add_block_count(LAYERS)
    writer.add_head_count(HEADS)
    writer.add_head_count_kv(KV_HEADS)
    writer.add_layer_norm_rms_eps(1e-5)
    writer.add_rope_freq_base(10_000.0)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if t in CONTROL_TOKENS else kinds.NORMAL for t in tokens])
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_unk_token_id(tokens.index("<|endoftext|>"))
    writer.add_pad_token_id(tokens.index("<|endoftext|>"))
    writer.add_bos_token_id(tokens.index("<|im_start|>"))
    writer.add_eos_token_id(tokens.index("<|im_end|>"))
    writer.add_chat_template(CHATML)
    for name, tensor in gguf_tensors(len(tokens)):
        writer.add_tensor(f"{name}.weight", tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def gguf_tensors(vocabulary_size):
    random = np.random.default_rng(0)

    def matrix(rows, columns=WIDTH):
        return random.normal(0, SPREAD, (rows, columns)).astype(np.float16)

    norm = np.ones(WIDTH, np.float32)
    kv_width = WIDTH // HEADS * KV_HEADS
    yield "token_embd", matrix(vocabulary_size)
    for layer in range(LAYERS):
        yield f"blk.{layer}.attn_norm", norm
        yield f"blk.{layer}.attn_q", matrix(WIDTH)
        yield f"blk.{layer}.attn_k", matrix(kv_width)
        yield f"blk.{layer}.attn_v", matrix(kv_width)
        yield f"blk.{layer}.attn_output", matrix(WIDTH)
        yield f"blk.{layer}.ffn_norm", norm
        yield f"blk.{layer}.ffn_gate", matrix(INNER)
        yield f"blk.{layer}.ffn_up", matrix(INNER)
        yield f"blk.{layer}.ffn_down", matrix(WIDTH, INNER)
    yield "output_norm", norm
    yield "output", matrix(vocabulary_size)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    write_qwen(target / "tiny-qwen")
    write_byte_fallback(target / "tiny-byte-fallback")
    write_gguf(target / "tiny-llama.gguf")
