"""The texts that start and end a model's reasoning."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReasoningStyle:
    """The prompt ends with `opening`. The reasoning ends with `lead`, `marker` and `tail`.

    If the model does not reason, its answer starts after `answer_opening`.
    """

    instruction: str
    opening: str
    lead: bytes
    marker: bytes
    tail: bytes
    answer_opening: str = ""

    @property
    def ending(self) -> bytes:
        return self.lead + self.marker + self.tail

    def before_reasoning(self, prompt: str) -> str:
        return prompt if self._is_open(prompt) else prompt + self.opening

    def before_answer(self, prompt: str) -> str:
        """Some templates open a thought even when they are told not to. It is closed, empty."""
        if self._is_open(prompt):
            return prompt + self.ending.decode()
        return prompt.removesuffix(self.answer_opening) + self.answer_opening

    def _is_open(self, prompt: str) -> bool:
        return prompt.rstrip().endswith(self.opening.rstrip())


TAGGED = ReasoningStyle("", "<think>\n", b"\n", b"</think>", b"\n\n")
PLAIN = ReasoningStyle(
    'Reason briefly first. Then write "Answer:" and the answer.',
    "Let's think step by step.",
    b"\n\n",
    b"Answer:",
    b"\n",
)
# gpt-oss's format, in which every message names its channel.
HARMONY = ReasoningStyle(
    "",
    "<|channel|>analysis<|message|>",
    b"",
    b"<|end|>",
    b"<|start|>assistant<|channel|>final<|message|>",
    answer_opening="<|channel|>final<|message|>",
)
# Gemma 4's format.
THOUGHT_CHANNEL = ReasoningStyle("", "<|channel>thought\n", b"", b"<channel|>", b"")


def style_of_template(template: str) -> ReasoningStyle:
    if "<|channel|>final" in template:
        return HARMONY
    if "<|channel>thought" in template:
        return THOUGHT_CHANNEL
    return TAGGED if "<think>" in template or "</think>" in template else PLAIN
