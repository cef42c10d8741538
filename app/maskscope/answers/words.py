"""Splits text into words and character n-grams, in any script."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

import regex

# In these scripts a word may end at any character.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
WORD = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}]--[{_UNSPACED}]]+|\p{{N}}+|\S\p{{M}}*")
_RUN = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_UNSPACED_CHAR = regex.compile(f"[{_UNSPACED}]")
_CAMEL_CASE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def squeezed(text: str) -> str:
    """The form in which two values are compared: without letter case or spacing."""
    return "".join(folded(text).split())


def name_as_words(name: str) -> str:
    """Turns `partySize` or `party_size` into `party size`."""
    return " ".join(_RUN.findall(folded(_CAMEL_CASE.sub(" ", name))))


def ngrams(text: str, sizes: Iterable[int]) -> Counter[str]:
    """The character n-grams of each word, padded with spaces. A shorter word counts whole.

    A script without spaces says more in each character, so it has n-grams of 1 to 3.
    """
    found, sizes = list[str](), tuple(sizes)
    for run in _RUN.findall(folded(text)):
        is_unspaced = not run.isascii() and _UNSPACED_CHAR.search(run)
        word, own = (run, (1, 2, 3)) if is_unspaced else (f" {run} ", sizes)
        found += [word[at : at + n] for n in own for at in range(len(word) - n + 1)] or [word]
    return Counter(found)
