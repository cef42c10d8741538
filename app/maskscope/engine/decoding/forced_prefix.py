"""Encodes and checks the token that the user picked and the text that they typed."""

from dataclasses import dataclass

from maskscope.constraints.explain import explain
from maskscope.domain.errors import InputError
from maskscope.domain.kinds import writes_json
from maskscope.domain.messages import msg
from maskscope.engine.backends.context_limits import ContextLimits
from maskscope.engine.decoding.prepared_request import PreparedRequest
from maskscope.engine.tokenization.tokenizer import Tokenizer


@dataclass(frozen=True)
class ForcedPrefix:
    picked: list[int]
    typed: list[int]
    in_reasoning: bool


def encode_prefix(
    prepared: PreparedRequest, tokenizer: Tokenizer, limits: ContextLimits
) -> ForcedPrefix:
    start, output = prepared.request.start, prepared.output
    picked = [] if start.picked is None else [start.picked]
    typed = tokenizer.encode_continuation(start.typed.encode(errors="replace"))
    if typed is None:
        raise InputError(msg("The prefix has a character that this model has no token for."))
    reasoning = output.reasoning
    # A branch, which names its trace's model, continues at its branch point. A plain prefix
    # starts the answer, after the reasoning.
    if reasoning and (start.fingerprint or start.kept or picked):
        if not reasoning.takes(picked + typed):
            hint = msg("Type less, or raise the thinking budget.")
            raise InputError(msg("That text goes past the end of the thought."), hint)
        return ForcedPrefix(picked, typed, in_reasoning=True)
    before = len(output.context) + (reasoning.longest if reasoning else 0)
    typed = (
        output.filters.allowed_encoding(output.data + tokenizer.vocabulary.text_of(picked), typed)
        or typed
    )
    if before + len(picked + typed) > limits.context:
        raise InputError(msg("The prefix does not fit in the model's context."), limits.hint)
    if why := _rejection_reason(
        prepared, picked + typed, tokenizer.vocabulary.text_of(picked + typed)
    ):
        raise InputError(msg("The constraint does not allow that start. {why}", why=why))
    return ForcedPrefix(picked, typed, in_reasoning=False)


def _rejection_reason(prepared: PreparedRequest, tokens: list[int], text: bytes) -> str:
    output = prepared.output
    with output.mask.speculate():
        fits = (
            output.mask.accept_bytes(text) if text else not tokens or all(output.allowed()[tokens])
        )
    if not fits:
        why = explain(prepared.constraint, output.data, text or None)
        spec = prepared.request.task.constraint
        spacing = text[why.offset or 0 :][:1].isspace() or any(map(str.isspace, why.expected))
        if spacing and writes_json(spec.kind) and spec.layout != "free":
            return msg("{why} For other spacing, use `--layout free`.", why=why.message)
        return why.message
    blocked = output.filters.first_blocked(output.data, tokens)
    return msg("The token filter `{name}` blocks it.", name=blocked[1]) if blocked else ""
