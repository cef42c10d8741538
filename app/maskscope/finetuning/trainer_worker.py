"""The child process that trains a LoRA adapter. It runs in the converter's environment."""

import math
import os
import shutil
import tempfile
import time
from importlib import metadata
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    Trainer,
    TrainerCallback,
    TrainingArguments,
    set_seed,
)

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Progress
from maskscope.domain.messages import msg
from maskscope.finetuning import recipe
from maskscope.finetuning.calls import Train, TrainingReport, TrainingSample, TrainingStep
from maskscope.models import folders
from maskscope.models.calls import BuildJob
from maskscope.models.failures import explaining_failures
from maskscope.workers.host import CallContext, Handler

_IGNORED = -100


def create_handler() -> Handler:
    os.environ.setdefault("CUDA_VISIBLE_DEVICES", "0")  # the Trainer would use every GPU
    return _handle


def _handle(call: object, context: CallContext) -> TrainingReport:
    assert isinstance(call, Train)
    staging = call.target.parent
    tempfile.tempdir = str(staging)
    job = BuildJob(call.target, "int8", call.source, staging)
    with explaining_failures(job, is_training=True):
        return _train(call, context)


def _train(call: Train, context: CallContext) -> TrainingReport:
    context.emit(Progress(msg("Loading the original weights")))
    config = AutoConfig.from_pretrained(call.source, trust_remote_code=False)
    stored_type = config.dtype or torch.float32
    longest = max(len(sample.tokens) for sample in call.samples)
    device, in_bf16 = _device(folders.weight_bytes(call.source) // stored_type.itemsize, longest)
    set_seed(recipe.SEED)
    base = AutoModelForCausalLM.from_pretrained(
        call.source,
        dtype=torch.bfloat16 if in_bf16 else torch.float32,
        trust_remote_code=False,
        use_safetensors=True,
        # On a CPU, the fused kernel's backward pass is the slower one for short samples.
        attn_implementation="eager" if device == "cpu" and not recipe.is_long(longest) else None,
    )
    adapter = LoraConfig(r=recipe.RANK, lora_alpha=recipe.ALPHA, target_modules="all-linear")
    model = get_peft_model(base, adapter)
    together = 1 if recipe.is_long(longest) else recipe.BATCH_SIZE
    arguments = TrainingArguments(
        output_dir=str(call.target),
        num_train_epochs=1,  # the samples already hold every epoch
        train_sampling_strategy="sequential",
        per_device_train_batch_size=together,
        gradient_accumulation_steps=recipe.BATCH_SIZE // together,
        gradient_checkpointing=recipe.is_long(longest),
        gradient_checkpointing_kwargs={"use_reentrant": False},
        learning_rate=recipe.LEARNING_RATE,
        warmup_steps=recipe.WARMUP_SHARE,
        use_cpu=device == "cpu",
        bf16=in_bf16,
        seed=recipe.SEED,
        logging_steps=1,
        logging_nan_inf_filter=False,
        remove_unused_columns=False,
        save_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
    started = time.monotonic()
    trainer = Trainer(
        model,
        arguments,
        data_collator=_batch,
        train_dataset=call.samples,
        compute_loss_func=_loss,
        callbacks=[_Reporter(context)],
    )
    steps, seconds = trainer.train().global_step, time.monotonic() - started

    context.emit(Progress(msg("Merging the adapter into the weights")))
    model.merge_and_unload().to("cpu", stored_type).save_pretrained(call.target)
    # The converter may need another transformers, which might misread what this one writes.
    for file in folders.needed(folders.sizes(call.source), folders.ModelFormat.SAFETENSORS):
        if ".safetensors" not in file:
            shutil.copyfile(call.source / file, call.target / file)
    versions = {name: metadata.version(name) for name in ("peft", "torch", "transformers")}
    return TrainingReport(device, "bf16" if in_bf16 else "fp32", steps, seconds, versions)


def _device(parameters: int, longest: int) -> tuple[str, bool]:
    """A GPU that has the memory, or else the CPU, and whether it has bf16 in hardware."""
    for name, gpu in (("cuda", torch.cuda), ("xpu", torch.xpu)):
        if gpu.is_available():
            in_bf16 = gpu.is_bf16_supported(including_emulation=False)
            needed = recipe.memory_bytes(parameters, longest, 2 if in_bf16 else 4)
            if needed <= gpu.get_device_properties(0).total_memory:
                return name, in_bf16
    is_wide = torch.backends.cpu.get_cpu_capability() == "AVX512"
    return "cpu", is_wide and torch.cpu._is_avx512_bf16_supported()


def _batch(samples: list[TrainingSample]) -> dict[str, Any]:
    """Asks for logits only where they predict a learned token. Padding at the end needs no mask."""
    tokens = torch.zeros(len(samples), max(len(each.tokens) for each in samples), dtype=torch.long)
    labels = torch.full_like(tokens, _IGNORED)
    for row, sample in enumerate(samples):
        tokens[row, : len(sample.tokens)] = torch.tensor(sample.tokens)
        labels[row, sample.learned] = tokens[row, sample.learned]
    learned = (labels != _IGNORED).any(dim=0).nonzero().flatten()
    return {
        "input_ids": tokens[:, :-1],
        "logits_to_keep": learned - 1,
        "labels": labels[:, learned],
        "use_cache": False,
    }


def _loss(outputs: Any, labels: Any, num_items_in_batch: Any) -> Any:
    logits = outputs.logits.flatten(0, 1).float()
    total = torch.nn.functional.cross_entropy(logits, labels.flatten(), reduction="sum")
    return total / num_items_in_batch


class _Reporter(TrainerCallback):  # type: ignore[misc]
    def __init__(self, context: CallContext) -> None:
        self._context, self._started = context, time.monotonic()

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **_: Any) -> None:
        if "loss" not in logs:
            return
        if not math.isfinite(logs["loss"]):
            raise ModelError(msg("Training failed, because its loss overflowed."))
        step, steps = state.global_step, state.max_steps
        minutes = (time.monotonic() - self._started) / step * (steps - step) / 60
        message = msg("Training: about {count:,} min left", count=max(math.ceil(minutes), 1))
        self._context.emit(TrainingStep(message, step / steps, step, steps, logs["loss"]))
