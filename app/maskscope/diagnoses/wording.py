"""The phrases that diagnoses share."""

import json

from maskscope.diagnoses.evidence import ReplacedValue, UnconstrainedContinuation
from maskscope.domain.source import Span

_LONGEST_QUOTE = 48


def subject(pointer: str) -> str:
    """The start of a title."""
    return pointer or "The output"


def on_line(span: Span | None) -> str:
    return f" on line {span.line}" if span else ""


def clipped(text: str, goes_on: bool = False) -> str:
    """`text` on one short line, with nothing that would end a code mark."""
    line = " ".join(text.replace("`", "'").split())
    return line[:_LONGEST_QUOTE] + "…" if goes_on or len(line) > _LONGEST_QUOTE else line


def spelt(value: object) -> str:
    return clipped(json.dumps(value, ensure_ascii=False))


def model_wanted(swap: ReplacedValue) -> str:
    """The opening of a message: what was wanted, how much, and what was written."""
    wanted = clipped(swap.spelt.decode(errors="replace"), goes_on=not swap.whole)
    written = spelt(swap.written)
    return f"The model wanted `{wanted}` ({odds(swap.wish, wanted)}) and had to write `{written}`"


def odds(wish: UnconstrainedContinuation, quoted: str = "") -> str:
    """The probability of the one token that was masked, which is named unless it is `quoted`."""
    wanted = wish.bend.step.wanted
    token = clipped(wanted.text)
    if token == quoted or wanted.special or not token:
        return f"{wanted.probability:.2%}"
    return f"{wanted.probability:.2%} for `{token}`"
