"""Parses a list of options, and edits it in the style that the user wrote it in."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document
from maskscope.constraints.pasted.editing import Edits
from maskscope.constraints.pasted.parse import extract_payload, find_embedded, read_data
from maskscope.constraints.pasted.payloads import find_payload
from maskscope.constraints.pasted.sniffing import starts_like_data
from maskscope.constraints.pasted.tidy import tidy as tidy_data
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.source import Span

_FORMAT_HINT = msg('Write one option per line, or a list such as `["yes", "no"]`.')
_LEAD = r"\ufeff?\s*+(?:```\w*\s++)?(?:(?:const |let )?\w+\s*=\s*)?"
# A line such as `[urgent]` is an option, not the start of a list.
_LIST_START = re.compile(_LEAD + r"""\[(?:\s*(?:["'“‘\]{\[]|-?[0-9.]+\s*,)|[ \t]*\r?\n)""")
# A regex class such as `["',]` starts like a list, but has no second string.
_TWO_STRINGS = re.compile(_LEAD + r"""\[\s*(["'])(?:(?!\1)[^\\\n]|\\.)*+\1\s*,\s*\1""")
# Syntax that suggests a regex, YAML, markup or code rather than plain words.
_NOT_WORDS = re.compile(
    r"""[\\|\[\]{}*^$=<>"`]|\(\?|(?<!\+)\+(?!\+)|\?(?!$)|:(?:\s|$)"""
    r"|^[^\S\n]*(?:[-#%/]\s|//|import )|(?:\(|\);)[^\S\n]*$",
    re.M,
)


@dataclass(frozen=True, slots=True)
class ChoiceOption:
    text: str
    span: Span


class ChoiceList(ABC):
    """The options and their spans. An edit is empty if the source's syntax cannot express it."""

    options: tuple[ChoiceOption, ...]
    span: Span
    notes: tuple[str, ...]
    imported: ImportedPrompt | None = None

    @abstractmethod
    def add(self, text: str) -> Edits: ...

    @abstractmethod
    def replace(self, index: int, text: str) -> Edits: ...

    @abstractmethod
    def remove(self, index: int) -> Edits:
        """Removes an option, which must not be the first."""


def read_listing(source: str) -> ChoiceList:
    listing = _Listed(_find_list(source)) if _is_data(source) else _Lines(source)
    if not listing.options:
        raise ConstraintError(msg("The choice has no options."), _FORMAT_HINT, listing.span)
    for option in listing.options:
        if not is_writable(option.text):
            message = msg("This option contains an unpaired surrogate, which UTF-8 cannot encode.")
            raise ConstraintError(message, span=option.span)
    return listing


def looks_like(source: str) -> bool:
    """Whether the text is a list of two or more strings, or two or more lines of plain words."""
    if _TWO_STRINGS.match(source):
        return True
    try:
        text = unwrap(source)[0].text
    except ConstraintError:
        return False
    return "\n" in text.strip() and not _NOT_WORDS.search(text) and not _is_data(source)


def tidy(source: str) -> str:
    return tidy_data(source) if _is_data(source) else source


def _is_data(source: str) -> bool:
    is_data = _LIST_START.match(source) or starts_like_data(source) or find_embedded(source)
    return bool(is_data and source.strip("\ufeff \t\r\n"))


def _find_list(source: str) -> Document:
    document = read_data(source)
    payload = find_payload(document) if isinstance(document.value, dict) else None
    if payload and payload.kind == "choice":
        document = extract_payload(document, payload)
    if not isinstance(document.value, list):
        message = msg("This is not a list of options.")
        raise document.excerpt.error(document.root.start, message, _FORMAT_HINT)
    for index, item in enumerate(document.value):
        if not isinstance(item, str):
            hint = msg("Put it in quotes, or use a JSON Schema with an `enum`.")
            raise ConstraintError(msg("An option must be a string."), hint, document.span((index,)))
    return document


class _Listed(ChoiceList):
    def __init__(self, document: Document) -> None:
        self._document = document
        self.options = tuple(
            ChoiceOption(text, document.span((index,))) for index, text in enumerate(document.value)
        )
        self.span, self.notes, self.imported = document.span(), document.notes, document.imported

    def add(self, text: str) -> Edits:
        return editing.append_item(self._document, (), text)

    def replace(self, index: int, text: str) -> Edits:
        return editing.replace_value(self._document, (index,), text)

    def remove(self, index: int) -> Edits:
        start, end = (self._document.node((each,)).end for each in (index - 1, index))
        return self._document.excerpt.edits((start, end, ""))


class _Lines(ChoiceList):
    """One option per line. Blank lines are skipped, and other lines keep all their spaces."""

    def __init__(self, source: str) -> None:
        self._excerpt, notes = unwrap(source)
        self._break = "\r\n" if "\r\n" in source else "\n"
        self._lines = [line for line in re.finditer(".+", self._excerpt.text) if line[0].strip()]
        self.options = tuple(ChoiceOption(m[0], self._excerpt.span(*m.span())) for m in self._lines)
        start, end = (self._lines[0].start(), self._lines[-1].end()) if self._lines else (0, 0)
        self.span, self.notes = self._excerpt.span(start, end), tuple(notes)

    def add(self, text: str) -> Edits:
        end = self._lines[-1].end()
        return self._excerpt.edits((end, end, self._break + text))

    def replace(self, index: int, text: str) -> Edits:
        return self._excerpt.edits((*self._lines[index].span(), text))

    def remove(self, index: int) -> Edits:
        return self._excerpt.edits((self._lines[index - 1].end(), self._lines[index].end(), ""))
