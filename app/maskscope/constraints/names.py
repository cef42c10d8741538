"""Helpers for field names: splitting them into words, and finding similar names."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

REASONING_WORDS = frozenset(
    {"analysis", "explanation", "justification", "rationale", "reason", "reasoning"}
    | {"scratchpad", "steps", "thinking", "thought", "thoughts"}
)
ANSWER_WORDS = frozenset(
    {"answer", "category", "classification", "conclusion", "decision", "label", "prediction"}
    | {"rating", "result", "score", "sentiment", "verdict"}
)


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]?[^\W_A-Z]+|[A-Z]+(?![a-z])", name)]


def letters_of(text: str) -> str:
    """The text in lower case, without spaces or punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def closest(word: str, known: Iterable[str]) -> str | None:
    by_letters = {letters_of(each): each for each in known}
    letters = letters_of(word)
    # In a short word, two transposed letters fall below the similarity cutoff.
    swapped = (each for each in by_letters if len(each) > 3 and sorted(each) == sorted(letters))
    matches = get_close_matches(letters, by_letters, n=1, cutoff=0.8) or list(swapped)
    return by_letters[matches[0]] if matches else None
