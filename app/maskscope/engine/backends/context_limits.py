"""Limits on the lengths of the prompt and the output."""

from dataclasses import dataclass

from maskscope.domain.conversation import PromptTooLongError
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice
from maskscope.domain.messages import msg


@dataclass(frozen=True)
class ContextLimits:
    """`context` is the most tokens that the model can hold. `hint` says how to raise that."""

    context: int
    prompt_limit: int
    hint: str

    @classmethod
    def of(cls, context: int) -> "ContextLimits":
        return cls(
            context, context - 1, msg("Shorten the prompt, or use a model with more context.")
        )

    def budget(self, prompt_tokens: int, max_tokens: int) -> int:
        self.check(prompt_tokens)
        return min(max_tokens, self.context - prompt_tokens)

    def check(
        self, prompt_tokens: int, reasoning_budget: int = 0, reasoning_tokens: int = 0
    ) -> None:
        """Raises if the prompt, or the longest possible reasoning, leaves no room to answer."""
        if prompt_tokens > self.prompt_limit:
            raise PromptTooLongError(
                msg(
                    "The prompt has {count:,} tokens, but the model's context "
                    "has room for {limit:,}.",
                    count=prompt_tokens,
                    limit=self.prompt_limit,
                ),
                self.hint,
            )
        if (spare := self.context - prompt_tokens - reasoning_tokens - 1) < 0:
            raise InputError(
                msg(
                    "After the prompt, the model's context has room for a thought of {limit:,} "
                    "tokens, but the budget is {budget:,}.",
                    limit=max(0, reasoning_budget + spare),
                    budget=reasoning_budget,
                ),
                msg("Lower the thinking budget. {hint}", hint=self.hint),
            )

    def full(self) -> Notice:
        return Notice(
            msg(
                "The output filled the context of {size:,} tokens. {hint}",
                size=self.context,
                hint=self.hint,
            )
        )
