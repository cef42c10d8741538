"""Limits on the lengths of the prompt and the output."""

from dataclasses import dataclass

from maskscope.domain.conversation import PromptTooLongError
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice


@dataclass(frozen=True)
class ContextLimits:
    """`context` is the most tokens that the model can hold. `hint` says how to raise that."""

    context: int
    prompt_limit: int
    hint: str

    @classmethod
    def of(cls, context: int) -> "ContextLimits":
        return cls(context, context - 1, "Shorten the prompt, or use a model with more context.")

    def budget(self, prompt_tokens: int, max_tokens: int) -> int:
        self.check(prompt_tokens)
        return min(max_tokens, self.context - prompt_tokens)

    def check(
        self, prompt_tokens: int, reasoning_budget: int = 0, reasoning_tokens: int = 0
    ) -> None:
        """Raises if the prompt, or the longest possible reasoning, leaves no room to answer."""
        if prompt_tokens > self.prompt_limit:
            raise PromptTooLongError(
                f"The prompt has {prompt_tokens:,} tokens, and the model's context has room for "
                f"{self.prompt_limit:,}.",
                self.hint,
            )
        if (spare := self.context - prompt_tokens - reasoning_tokens - 1) < 0:
            raise InputError(
                f"After the prompt, the model's context has room for a thought of "
                f"{max(0, reasoning_budget + spare):,} tokens, and the budget is {reasoning_budget:,}.",
                f"Lower the thinking budget. {self.hint}",
            )

    def full(self) -> Notice:
        return Notice(f"The output filled the context of {self.context:,} tokens. {self.hint}")
