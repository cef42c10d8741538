"""Tells whether an input holds a value, allowing for how either is spelled."""

import re
from decimal import Decimal
from functools import cached_property
from itertools import accumulate

from maskscope.answers.json_text import parse_json
from maskscope.answers.numerals import HAN_NUMBER, NUMBER_WORDS, han_value, numbers_in, whole_number
from maskscope.answers.words import WORD, folded, squeezed

# English, German, French, Spanish, Italian and Portuguese.
_MONTH_NAMES = (
    "january jan januar janvier enero gennaio janeiro",
    "february feb februar février febrero febbraio fevereiro",
    "march mar märz mars marzo março",
    "april apr avril abril aprile",
    "may mai mayo maggio maio",
    "june jun juni juin junio giugno junho",
    "july jul juli juillet julio luglio julho",
    "august aug août agosto",
    "september sep sept septembre septiembre settembre setembro",
    "october oct oktober octobre octubre ottobre outubro",
    "november nov novembre noviembre novembro",
    "december dec dezember décembre diciembre dicembre dezembro",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_DATE_FILLERS = frozenset(["st", "nd", "rd", "th", "of", "the", "de", "er", *"年月日号,./-"])
_CLOCK = re.compile(r"(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)?(?:z|[+-]\d\d:?\d\d)?")
_TIME = re.compile(
    r"(?<![\d:])(\d\d?)(?:[:.h点時](\d\d))?(?::\d\d)?\s?(?:([ap])\.?m\b|(h\b|uhr|o'clock|点|時))?"
)
_SHORTEST_STEM = 4
_SHORTEST_CODE = 5


class InputText:
    def __init__(self, text: str) -> None:
        self._text = folded(text)

    def holds(self, written: str) -> bool:
        """Whether it holds the JSON string or number `written`. It holds any other value."""
        try:
            value = parse_json(written)
        except ValueError:
            return True
        if isinstance(value, Decimal):
            return value.copy_abs() in self._numbers
        if not isinstance(value, str) or not value.strip():
            return True
        text = folded(value).strip()
        return (
            self._has_words(squeezed(text))
            or self._has_words(squeezed(text.rstrip(".!。")))
            or not self._numbers.isdisjoint(whole_number(text.lstrip("-+$€£¥")))
            or self._has_digits(text)
            or self._has_moment(text)
        )

    def _has_words(self, value: str) -> bool:
        """A value starts where a word does. Unless it is short, that word may have an ending."""
        letters, bounds = self._words
        at = -1
        while value and (at := letters.find(value, at + 1)) >= 0:
            may_go_on = len(value) >= _SHORTEST_STEM and value[-1].isalpha()
            if at in bounds and (may_go_on or at + len(value) in bounds):
                return True
        return False

    def _has_digits(self, value: str) -> bool:
        """For a telephone number or the like, whose punctuation may differ."""
        digits = re.sub(r"[\s().+/-]", "", value)
        is_code = len(digits) >= _SHORTEST_CODE and digits.isdecimal()
        return is_code and digits in re.sub(r"[\s().+/-]", "", self._text)

    def _has_moment(self, value: str) -> bool:
        clock = _CLOCK.search(value)
        day = value[: clock.start()].removesuffix("t").strip() if clock else value
        if clock:
            time = _time(clock[1], clock[2], (clock[3] or "")[:1])
            is_implied = bool(day) and time == (0, 0)
            if value[clock.end() :] or not (is_implied or time in self._times):
                return False
        return not day or self._has_date(day)

    def _has_date(self, value: str) -> bool:
        parts = _date_parts(value)
        numbers = [part for part in parts if part is not None]
        if len(numbers) != len(parts) or len(numbers) not in (2, 3):
            return False
        year = max(numbers)
        found = self._date_parts
        short = [n % 100 if n == year else n for n in numbers]
        if any(_has_run(found, each) for each in (numbers, short)):
            return True
        # The year may be given once, for several dates.
        rest = [number for number in numbers if number != year]
        return year > 31 and len(rest) == 2 and year in found and _has_run(found, rest)

    @cached_property
    def _words(self) -> tuple[str, frozenset[int]]:
        words = WORD.findall(self._text)
        return "".join(words), frozenset(accumulate(map(len, words), initial=0))

    @cached_property
    def _numbers(self) -> frozenset[Decimal]:
        return frozenset(numbers_in(self._text))

    @cached_property
    def _date_parts(self) -> list[int | None]:
        return _date_parts(self._text)

    @cached_property
    def _times(self) -> set[tuple[int, int]]:
        times = {(12, 0)} if re.search(r"\b(noon|midday)\b", self._text) else set()
        for hour, minute, half, unit in _TIME.findall(self._text):
            if minute or half or unit:
                times |= {_time(hour, minute, each) for each in half or ("", "p")}
        return times


def _time(hour: str, minute: str, half: str) -> tuple[int, int]:
    return (int(hour) % 12 + 12 * (half == "p") if half else int(hour)), int(minute or 0)


def _date_parts(text: str) -> list[int | None]:
    """The number that each word could stand for in a date, or None if it cannot be part of one."""
    parts: list[int | None] = []
    previous = ""
    for word in WORD.findall(HAN_NUMBER.sub(lambda found: str(han_value(found[0])), text)):
        if word in _DATE_FILLERS:
            continue
        is_number = word.isdecimal() and len(word) <= 4
        part = int(word) if is_number else _MONTHS.get(word, NUMBER_WORDS.get(word))
        if previous in ("twenty", "thirty") and word in NUMBER_WORDS and part and part < 10:
            parts[-1] = NUMBER_WORDS[previous] + part
        else:
            parts.append(part)
        previous = word
    return parts


def _has_run(parts: list[int | None], wanted: list[int]) -> bool:
    """Whether `wanted` are next to each other in `parts`, in any order."""
    runs = (parts[at : at + len(wanted)] for at, part in enumerate(parts) if part in wanted)
    return any(sorted(-1 if n is None else n for n in run) == sorted(wanted) for run in runs)
