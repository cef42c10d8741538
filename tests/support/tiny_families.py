"""Writes a tiny random-weight model of a family, with the logits that transformers gives for it."""

import runpy
import sys
from pathlib import Path

import numpy as np
import torch
import transformers

SHAPE = runpy.run_path(str(Path(__file__).with_name("tiny_models.py")))["SHAPE"]
TEXT = {**SHAPE, "vocab_size": 512}
VISION = {"hidden_size": 32, "intermediate_size": 32}
LAYERED_VISION = {**VISION, "num_hidden_layers": 1, "num_attention_heads": 2}
QWEN_VISION = {**VISION, "depth": 2, "num_heads": 2, "out_hidden_size": SHAPE["hidden_size"]}
SLIDING = {"sliding_window": 16, "layer_types": ["sliding_attention", "full_attention"]}
THREE_AXES = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [4, 2, 2]}
CONFIGS = {
    "gemma3": {"text_config": TEXT | SLIDING, "vision_config": LAYERED_VISION},
    "gemma4": {
        "text_config": TEXT
        | SLIDING
        | {
            "global_head_dim": 16,
            "hidden_size_per_layer_input": 16,
            "vocab_size_per_layer_input": 512,
        },
        "vision_config": LAYERED_VISION,
    },
    "qwen3_vl": {
        "text_config": TEXT | {"rope_parameters": THREE_AXES},
        "vision_config": QWEN_VISION | {"deepstack_visual_indexes": [0, 1]},
    },
    "qwen3_5": {
        "text_config": TEXT
        | {
            "rope_parameters": THREE_AXES | {"partial_rotary_factor": 1.0},
            "layer_types": ["linear_attention", "full_attention"],
            "linear_key_head_dim": 16,
            "linear_value_head_dim": 16,
            "linear_num_key_heads": 2,
            "linear_num_value_heads": 2,
        },
        "vision_config": QWEN_VISION,
    },
    "phi3": {
        **TEXT,
        "pad_token_id": 0,
        "original_max_position_embeddings": 96,
        "rope_parameters": {
            "rope_type": "longrope",
            "rope_theta": 1e4,
            "short_factor": [1.0] * 8,
            "long_factor": [8.0] * 8,
        },
    },
}

if __name__ == "__main__":
    family, tokenizer_folder, target = sys.argv[1:]
    torch.manual_seed(0)
    settings = CONFIGS[family]
    kind = "ImageTextToText" if "vision_config" in settings else "CausalLM"
    config = transformers.AutoConfig.for_model(family, **settings)
    model = getattr(transformers, f"AutoModelFor{kind}").from_config(config).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(tokenizer_folder)
    model.generation_config.eos_token_id = tokenizer.eos_token_id
    model.save_pretrained(target)
    tokenizer.save_pretrained(target)
    tokens = torch.randint(10, 400, (1, 96))
    with torch.no_grad():
        logits = model(input_ids=tokens).logits
    np.savez(Path(target, "reference.npz"), tokens=tokens[0], logits=logits[0])
