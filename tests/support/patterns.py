"""Random patterns and the short texts to try them on."""

from itertools import product

from maskscope.constraints.patterns import parse_pattern
from maskscope.domain.source import Source

ATOMS = ["a", "a", "b", "b", " ", ".", "[ab]", "[^a]", r"\w", r"\W", r"\s", r"\n", "(?i:A)", "ab"]
ANCHORS = ["^", "$", r"\b", r"\B", r"\A", r"\Z", "(?m:^)", "(?m:$)"]
COUNTS = ["*", "+", "?", "{2}", "{1,2}", "{,2}", "{2,}", "*?", "++", "{1,2}+"]
OPENINGS = ["(", "(", "(?:", "(?:", "(?=", "(?!", "(?<=", "(?<!", "(?>"]
SHORT_TEXTS = ["".join(chars) for size in range(5) for chars in product("ab \n", repeat=size)]


def pattern(text, flags=""):
    return parse_pattern(text, Source(text).span, flags)


def random_pattern(rng, depth=2):
    def term():
        roll = rng.random()
        if roll < 0.15:
            return rng.choice(ANCHORS)
        if depth and roll < 0.5:
            atom = f"{rng.choice(OPENINGS)}{random_pattern(rng, depth - 1)})"
        else:
            atom = rng.choice(ATOMS)
        return atom + (rng.choice(COUNTS) if rng.random() < 0.4 else "")

    branches = rng.choice([1, 1, 2])
    return "|".join("".join(term() for _ in range(rng.randint(1, 3))) for _ in range(branches))
