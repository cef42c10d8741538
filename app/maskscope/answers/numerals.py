"""Finds the numbers in a text, however they are spelled."""

import re
from collections.abc import Iterator
from decimal import Decimal

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
NUMBER_WORDS = {
    **{word: value for value, word in enumerate(_SMALL.split())},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
    **{word: value for value, word in enumerate(_ORDINALS.split(), 1)},
    "thirtieth": 30,
    "once": 1,
    "twice": 2,
    "single": 1,
    "couple": 2,
    "pair": 2,
}
_SCALE_WORDS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_HAN_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {
    "两": 2,
    "〇": 0,
}
_HAN_SCALES = {"十": 10, "百": 100, "千": 10**3, "万": 10**4, "亿": 10**8}
_SUFFIXES: dict[str, int | Decimal] = {
    **_SCALE_WORDS,
    **_HAN_SCALES,
    "k": 10**3,
    "m": 10**6,
    "mn": 10**6,
    "bn": 10**9,
    "b": 10**9,
    **dict.fromkeys(("%", "percent", "per cent", "cents"), Decimal("0.01")),
}

_ANY_WORD = "|".join(sorted([*NUMBER_WORDS, *_SCALE_WORDS], key=len, reverse=True))
_IN_WORDS = re.compile(rf"\b(?:{_ANY_WORD})\b(?:[ -](?:and )?(?:{_ANY_WORD})\b)*")
HAN_NUMBER = re.compile(f"[{''.join([*_HAN_DIGITS, *_HAN_SCALES])}]+")
_SUFFIX = "|".join(sorted(_SUFFIXES, key=len, reverse=True))
_IN_DIGITS = re.compile(
    rf"((?<![\w.])\.\d+|\d+(?:[.,]\d+|[ '’]\d{{3}}(?!\d))*)(?:\s?({_SUFFIX})(?![a-z]))?"
)


def numbers_in(text: str) -> Iterator[Decimal]:
    """Every reading of each number in a case-folded text, without its sign."""
    for digits, suffix in _IN_DIGITS.findall(text):
        for number in _readings(digits):
            yield number
            if suffix:
                yield number * _SUFFIXES[suffix]
    for phrase in _IN_WORDS.findall(text):
        words = [word for word in re.split("[ -]", phrase) if word != "and"]
        yield Decimal(_summed(words, NUMBER_WORDS, _SCALE_WORDS, 1000))
        if "and" in phrase.split():  # as in "between two and five"
            yield from numbers_in(phrase.replace(" and ", ", "))
    yield from (Decimal(han_value(each)) for each in HAN_NUMBER.findall(text))
    if re.search(r"\bhalf\b|半", text):
        yield Decimal("0.5")


def whole_number(text: str) -> list[Decimal]:
    """The readings of a text that is one number and nothing else."""
    if found := _IN_DIGITS.fullmatch(text):
        return [n * _SUFFIXES.get(found[2], 1) for n in _readings(found[1], in_parts=False)]
    is_number = _IN_WORDS.fullmatch(text) or HAN_NUMBER.fullmatch(text)
    return list(numbers_in(text))[:1] if is_number else []


def han_value(numeral: str) -> int:
    if all(char in _HAN_DIGITS for char in numeral):
        return int("".join(str(_HAN_DIGITS[char]) for char in numeral[:20]))
    return _summed(list(numeral), _HAN_DIGITS, _HAN_SCALES, 10_000)


def _summed(words: list[str], digits: dict[str, int], scales: dict[str, int], large: int) -> int:
    """A scale of `large` or more multiplies the whole group before it."""
    total = group = pending = 0
    for word in words:
        if word in digits:
            pending += digits[word]
        elif scales[word] >= large:
            total, group, pending = total + (group + pending or 1) * scales[word], 0, 0
        else:
            group, pending = group + (pending or 1) * scales[word], 0
    return total + group + pending


def _readings(digits: str, in_parts: bool = True) -> list[Decimal]:
    """Either a point or a comma may be the decimal mark. What fits neither is a list of numbers."""
    found = []
    for mark, grouping in (".,", ",."):
        whole, _, fraction = digits.partition(mark)
        is_grouped = re.fullmatch(
            rf"\d*|\d{{1,3}}([{grouping} '’]\d{{2,3}})*[{grouping} '’]\d{{3}}", whole
        )
        if is_grouped and re.fullmatch(r"\d*", fraction):
            found.append(Decimal(re.sub(r"\D", "", whole) + "." + fraction))
    if in_parts and (not found or " " in digits):
        found += map(Decimal, re.findall(r"\d+", digits))
    return found
