"""The text that a row was made from, and where in it each value stands."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import islice

from maskscope.answers.in_input import InputText
from maskscope.batches.corrections import exact_value
from maskscope.batches.inputs.table import document_name
from maskscope.batches.rows import ExactNumber
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Quote
from maskscope.domain.templates import fold

Place = tuple[int, int]

LONGEST_SHOWN = 100_000  # characters
_MOST_PLACES, _MOST_TRIED = 8, 300
_NUMBER = re.compile(r"\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_DATE = re.compile(
    r"\d{1,4}[-./年] ?\d\d?[-./月] ?\d{1,4}日?"
    r"|\d\d?[a-z.]{0,2} (?:of |de )?[^\W\d]{3,10}\.?,? (?:de )?\d{4}"
    r"|\b[^\W\d]{3,10}\.? \d\d?[a-z]{0,2},? \d{4}"
)


class RowSource:
    """A row's inputs as one `text`: those in `used`, or else all. Several get a heading each."""

    def __init__(self, inputs: Mapping[str, str], used: Collection[str] = ()) -> None:
        self.name = document_name(inputs)
        wanted = set(map(fold, used)) or ({"text"} if self.name else set())
        shown = {name: text for name, text in inputs.items() if fold(name) in wanted} or inputs
        self._starts: dict[str, int] = {}
        self.headings: list[Place] = []
        text = ""
        for name, cell in shown.items():
            if len(shown) > 1:
                text += "\n\n" * bool(text)
                self.headings.append((len(text), len(text) + len(name)))
                text += f"{name}\n"
            self._starts[name] = len(text)
            text += cell
        self.text = text[:LONGEST_SHOWN]
        note = msg(
            "The first {shown:,} of {total:,} characters are shown.",
            shown=LONGEST_SHOWN,
            total=len(text),
        )
        self.note = note if len(text) > LONGEST_SHOWN else ""

    def places(self, value: str, quotes: Iterable[Quote] = ()) -> list[Place]:
        """Where the JSON `value` was quoted from, or else where it is, however it is spelled."""
        parsed = exact_value(value)
        for quote in quotes:
            start = self._starts.get(quote.column or "")
            if quote.text == parsed and start is not None and start + quote.end <= len(self.text):
                return [(start + quote.start, start + quote.end)]
        if isinstance(parsed, ExactNumber):
            return self._spellings(_NUMBER, value)
        if not isinstance(parsed, str) or not (words := parsed.split()):
            return []
        if _ISO_DATE.fullmatch(parsed):
            return self._spellings(_DATE, value)
        pattern = r"\s+".join(map(re.escape, words))
        found = re.finditer(rf"(?<![a-z0-9]){pattern}", self.text, re.IGNORECASE)
        return [match.span() for match in islice(found, _MOST_PLACES)]

    def _spellings(self, pattern: re.Pattern[str], value: str) -> list[Place]:
        tried = islice(pattern.finditer(self.text), _MOST_TRIED)
        found = (match.span() for match in tried if InputText(match[0]).holds(value))
        return list(islice(found, _MOST_PLACES))
