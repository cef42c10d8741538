"""Unicode properties and case folding, taken from `regex` so that mask and validator agree."""

from functools import cache, lru_cache

import numpy as np
import regex

from maskscope.constraints.grammar import charsets
from maskscope.constraints.grammar.nodes import Chars


@lru_cache(maxsize=256)
def matched_by(pattern: str) -> Chars:
    """Every character that a one-character pattern matches. Raises `regex.error`."""
    runs = regex.finditer(f"{pattern}+", every_char())
    return charsets.from_ranges((run.start(), run.end() - 1) for run in runs)


@lru_cache(maxsize=1024)
def ignoring_case(chars: Chars, pattern: str) -> Chars:
    """The characters that `pattern` matches when case is ignored. Otherwise it matches `chars`."""
    cased, listed = _cased()
    folded = charsets.chars_of(regex.findall(f"(?i:{pattern})", listed))
    return charsets.union(charsets.subtract(chars, cased), folded)


@cache
def _cased() -> tuple[Chars, str]:
    cased = matched_by(r"[\p{Cased}\p{Changes_When_Casemapped}]")
    return cased, "".join(charsets.members(cased))


@cache
def every_char() -> str:
    codes = np.arange(charsets.LAST_CODE_POINT + 1, dtype="<u4")
    return codes.tobytes().decode("utf-32-le", "surrogatepass")
