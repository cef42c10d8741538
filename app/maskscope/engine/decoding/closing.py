"""Finds the shortest valid ending for an output that has reached its token limit.

The run is not steered before the limit, and then rewinds only as far as an ending needs. So an
output that would have finished by itself is never changed.
"""

from dataclasses import dataclass

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar.endings import shortest_endings
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.tokenization.tokenizer import Tokenizer

# Most endings are a few tokens long, and looking further back costs time.
_NEAR = 32
_MOST_VALIDATIONS = 64


@dataclass(frozen=True)
class ShortestEnding:
    """Keep the first `keep` tokens of the answer, then append `tokens`."""

    keep: int
    tokens: list[int]


def find_ending(
    constraint: Constraint, tokenizer: Tokenizer, output: SequenceState, floor: int, budget: int
) -> ShortestEnding | None:
    """Keeps as many of the output's tokens as `budget` allows, and at least `floor`."""
    pieces, validations = output.pieces, 0
    keep = len(pieces)
    for lowest in (max(floor, keep - _NEAR), floor):
        if keep < lowest:
            break
        for ending in reversed(shortest_endings(constraint.grammar, pieces[:keep], keep - lowest)):
            kept = b"".join(pieces[:keep])
            tokens = None if ending is None else tokenizer.encode_continuation(ending)
            if tokens and keep + len(tokens) <= budget:
                tokens = output.filters.allowed_encoding(kept, tokens)
            if ending is not None and tokens is not None and keep + len(tokens) <= budget:
                text = (kept + ending).decode(errors="replace")
                if not constraint.validate(text):
                    return ShortestEnding(keep, tokens)
                validations += 1
                if validations == _MOST_VALIDATIONS:
                    return None
            keep -= 1
    return None
