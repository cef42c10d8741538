"""The texts that start and end a model's reasoning."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReasoningStyle:
    """The prompt ends with `opening`. The reasoning ends with `lead`, `marker` and `tail`."""

    instruction: str
    opening: str
    lead: bytes
    marker: bytes
    tail: bytes

    @property
    def ending(self) -> bytes:
        return self.lead + self.marker + self.tail


TAGGED = ReasoningStyle("", "<think>\n", b"\n", b"</think>", b"\n\n")
PLAIN = ReasoningStyle(
    'Reason briefly first. Then write "Answer:" and the answer.',
    "Let's think step by step.",
    b"\n\n",
    b"Answer:",
    b"\n",
)
