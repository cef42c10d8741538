"""How many tokens a run may write."""

from dataclasses import dataclass

from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice


@dataclass(frozen=True)
class Room:
    """`context` is the most tokens that a model can hold. `hint` says how to get more."""

    context: int
    prompt_limit: int
    hint: str

    @classmethod
    def of(cls, context: int) -> "Room":
        return cls(context, context - 1, "Shorten the prompt, or use a model with more context.")

    def budget(self, prompt_tokens: int, max_tokens: int) -> int:
        if prompt_tokens > self.prompt_limit:
            raise InputError(
                f"The prompt has {prompt_tokens:,} tokens, and the model's context has room for "
                f"{self.prompt_limit:,}.",
                self.hint,
            )
        return min(max_tokens, self.context - prompt_tokens)

    def full(self) -> Notice:
        return Notice(f"The output filled the context of {self.context:,} tokens. {self.hint}")
