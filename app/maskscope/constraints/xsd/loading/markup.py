"""Checks that a text is well-formed XML without a DTD, and finds the position of each tag."""

import re
from dataclasses import dataclass, field
from itertools import accumulate
from xml.parsers import expat
from xml.parsers.expat import errors

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg

_START_TAG = re.compile(r"""<([^\s/>]+)(?:[^>"']|"[^"]*"|'[^']*')*+>""")
_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.S)
_SURROGATE = re.compile("[\ud800-\udfff]")
_CAUSES = {
    errors.XML_ERROR_INVALID_TOKEN: msg("this character is not allowed here"),
    errors.XML_ERROR_SYNTAX: msg("there is text outside the root element"),
    errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT: msg("it continues after the root element"),
    errors.XML_ERROR_UNCLOSED_TOKEN: msg("this tag is not finished"),
    errors.XML_ERROR_NO_ELEMENTS: msg("it has no element"),
}
_HINTS = {
    errors.XML_ERROR_INVALID_TOKEN: msg("In text, write `&` as `&amp;` and `<` as `&lt;`."),
    errors.XML_ERROR_UNDEFINED_ENTITY: msg("Write the character itself, or its number: `&#160;`."),
    errors.XML_ERROR_UNBOUND_PREFIX: msg("Declare it with an `xmlns:` attribute."),
}


@dataclass(slots=True)
class Tag:
    """The offsets of an element in the text. Its content runs from `opened` to `closing`.

    `attributes` maps each attribute name, as written, to the range of its value.
    """

    name: str
    pointer: str
    start: int
    opened: int
    attributes: dict[str, tuple[int, int]]
    closing: int = 0
    end: int = 0
    children: list["Tag"] = field(default_factory=list)


def local(name: str) -> str:
    """A name without its prefix, or its `{namespace}`."""
    return re.split("[}:]", name)[-1]


def step(name: str, count: int) -> str:
    """The path segment for the `count`th sibling element with this name."""
    return f"/{name}" if count == 1 else f"/{name}[{count}]"


def find_tags(excerpt: Excerpt, subject: str) -> list[Tag]:
    """The elements in document order. `subject` names the text in errors, as in "The schema"."""
    if lone := _SURROGATE.search(excerpt.text):
        message = msg("{subject} contains an unpaired surrogate.", subject=subject)
        raise excerpt.error(lone.start(), message)
    return _Reader(excerpt, subject).read()


class _Reader:
    def __init__(self, excerpt: Excerpt, subject: str) -> None:
        self._excerpt, self._subject = excerpt, subject
        self._tags: list[Tag] = []
        self._open: list[Tag] = []
        self._counts: dict[tuple[str, str], int] = {}
        wide = "" if excerpt.text.isascii() else excerpt.text
        starts = accumulate((len(char.encode()) for char in wide), initial=0)
        self._char_at = {byte: index for index, byte in enumerate(starts)}
        self._parser = expat.ParserCreate("utf-8", " ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_dtd

    def read(self) -> list[Tag]:
        if not self._excerpt.text.lstrip("\ufeff \t\r\n").startswith("<"):
            message = msg(
                "{subject} is not XML: it does not start with a tag.", subject=self._subject
            )
            raise self._excerpt.error(0, message)
        try:
            self._parser.Parse(self._excerpt.text.encode(), True)
        except expat.ExpatError as error:
            at, cause = self._offset(self._parser.ErrorByteIndex), expat.ErrorString(error.code)
            what, why = self._subject, self._reworded(cause)
            message = msg("{subject} is not well-formed XML: {cause}.", subject=what, cause=why)
            raise self._excerpt.error(at, message, _HINTS.get(cause, "")) from None
        return self._tags

    def _reworded(self, cause: str) -> str:
        if self._open and cause in (errors.XML_ERROR_TAG_MISMATCH, errors.XML_ERROR_NO_ELEMENTS):
            name, line = self._open[-1].name, self._excerpt.span(self._open[-1].start).line
            return msg("`<{name}>` on line {line} is not closed", name=name, line=line)
        return _CAUSES.get(cause, cause)

    def _offset(self, byte: int) -> int:
        return self._char_at.get(byte, max(byte, 0))

    def _start(self, *_: object) -> None:
        text, start = self._excerpt.text, self._offset(self._parser.CurrentByteIndex)
        if len(self._open) >= MAX_NESTING:
            message = msg(
                "{subject} nests deeper than the limit of {limit} levels.",
                subject=self._subject,
                limit=MAX_NESTING,
            )
            raise self._excerpt.error(start, message)
        found = _START_TAG.match(text, start)
        assert found
        name, outer = found[1], self._open[-1].pointer if self._open else ""
        count = self._counts[outer, name] = self._counts.get((outer, name), 0) + 1
        pairs = _ATTRIBUTE.finditer(text, found.end(1), found.end())
        attributes = {pair[1]: pair.span(3) for pair in pairs}
        tag = Tag(name, outer + step(name, count), start, found.end(), attributes)
        if self._open:
            self._open[-1].children.append(tag)
        self._open.append(tag)
        self._tags.append(tag)

    def _end(self, _: str) -> None:
        text, tag = self._excerpt.text, self._open.pop()
        if text.endswith("/>", 0, tag.opened):
            tag.closing = tag.end = tag.opened
        else:
            tag.closing = self._offset(self._parser.CurrentByteIndex)
            tag.end = text.index(">", tag.closing) + 1

    def _refuse_dtd(self, *_: object) -> None:
        start = self._excerpt.text.rfind("<!", 0, self._offset(self._parser.CurrentByteIndex))
        message = msg("{subject} has a DOCTYPE, but DTDs are not supported.", subject=self._subject)
        raise self._excerpt.error(start, message, msg("Remove it."), start + len("<!DOCTYPE"))
