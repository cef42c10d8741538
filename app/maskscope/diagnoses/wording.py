"""Phrases shared by the messages of several diagnoses."""

import json

from maskscope.diagnoses.evidence import ReplacedValue, UnconstrainedContinuation
from maskscope.domain.messages import msg
from maskscope.domain.source import Span

_LONGEST_QUOTE = 48


def subject(pointer: str) -> str:
    """The subject of a diagnosis's title."""
    return pointer or msg("The output")


def on_line(span: Span | None) -> str:
    return msg(" on line {line}", line=span.line) if span else ""


def clipped(text: str, continues: bool = False) -> str:
    """Shortens `text` to one line for quoting, and replaces backticks, which would mark code."""
    line = " ".join(text.replace("`", "'").split())
    return line[:_LONGEST_QUOTE] + "…" if continues or len(line) > _LONGEST_QUOTE else line


def json_text(value: object) -> str:
    return clipped(json.dumps(value, ensure_ascii=False))


def model_wanted(replaced: ReplacedValue) -> str:
    """The sentence that says what the model wanted, how likely that was, and what it wrote."""
    wanted = clipped(replaced.wanted_json.decode(errors="replace"), continues=not replaced.whole)
    return msg(
        "The model wanted `{wanted}` ({odds}) but had to write `{written}`.",
        wanted=wanted,
        odds=odds(replaced.continuation, wanted),
        written=json_text(replaced.written),
    )


def odds(continuation: UnconstrainedContinuation, quoted: str = "") -> str:
    """The probability of the masked token. Names the token unless it equals `quoted`."""
    wanted = continuation.step.wanted
    token = clipped(wanted.text)
    if token == quoted or wanted.special or not token:
        return msg("probability {share:.2%}", share=wanted.probability)
    return msg(
        "probability {share:.2%} for the token `{token}`", share=wanted.probability, token=token
    )
