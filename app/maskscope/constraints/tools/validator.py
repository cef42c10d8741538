"""Parses the calls in an output with Python's JSON parser, and validates each against its tool."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.regions import relocate_violation
from maskscope.constraints.json_schema.validation.instances import (
    InvalidJsonError,
    JsonSpanIndex,
    parse,
    value_end,
)
from maskscope.constraints.tools.call_layout import CallLayout
from maskscope.constraints.tools.tool import Tool
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Violation
from maskscope.domain.source import Source, Span

_SPACE = re.compile(r"[ \t\r\n]*")
_LONGEST_NAME = 80


class ToolCallValidator:
    """Validates one output. `span` locates the tool list in the source."""

    def __init__(
        self, text: str, arrangement: CallLayout, tools: Mapping[str, Tool], span: Span
    ) -> None:
        self._text, self._source = text, Source(text)
        self._arrangement, self._tools, self._span = arrangement, tools, span
        self._at = 0
        self._count = 0
        self._violations: list[Violation] = []

    def violations(self) -> tuple[Violation, ...]:
        try:
            if self._arrangement.has_text:
                self._among_text()
            else:
                self._alone()
        except InvalidJsonError as error:
            self._violations.append(error.violation)
        return tuple(self._violations)

    def _among_text(self) -> None:
        trigger = re.compile(self._arrangement.format.trigger)
        while found := trigger.search(self._text, self._at):
            self._at = found.start()
            if self._count and self._arrangement.single:
                raise self._error(msg("Only one call is allowed."), "calls")
            self._group()

    def _alone(self) -> None:
        self._group()
        while self._skip_space():
            if self._arrangement.calls == "one" or self._arrangement.in_list:
                raise self._error(msg("Unexpected text follows the last call."), "calls")
            self._group()

    def _group(self) -> None:
        self._expect(self._arrangement.format.before.strip())
        if self._arrangement.in_list:
            self._list()
        else:
            self._call()
        self._expect(self._arrangement.format.after.strip())

    def _list(self) -> None:
        self._expect("[")
        self._call()
        while self._skip_space() == ",":
            if self._arrangement.single:
                raise self._error(msg("Only one call is allowed."), "calls")
            self._at += 1
            self._call()
        self._expect("]")

    def _call(self) -> None:
        if self._skip_space() != "{":
            raise self._missing(msg("a call"))
        start, self._at = self._at, value_end(self._text, self._at)
        prefix = () if self._arrangement.calls == "one" else (self._count,)
        found = self._check_call(self._text[start : self._at])
        self._violations += (
            relocate_violation(each, self._source, start, prefix) for each in found
        )
        self._count += 1

    def _check_call(self, call: str) -> tuple[Violation, ...]:
        try:
            members = parse(call)
        except InvalidJsonError as error:
            return (error.violation,)
        if "name" not in members:
            return (Violation(msg("The call has no `name`."), "", "tools", self._span),)
        name = members["name"]
        if isinstance(name, str) and name in self._tools:
            return self._tools[name].call.validate(call)
        shown = to_json(name)[:_LONGEST_NAME]
        message = msg("No tool is called `{name}`.", name=shown)
        if nearest := get_close_matches(shown.strip('"'), self._tools, n=1):
            message = sentences(message, msg("The closest name is `{name}`.", name=nearest[0]))
        output = JsonSpanIndex(call)
        piece = output.find(("name",))
        place = output.span(piece) if piece else None
        return (Violation(message, "/name", "tools", self._span, place),)

    def _expect(self, text: str) -> None:
        if text and not (self._skip_space() and self._text.startswith(text, self._at)):
            raise self._missing(f"`{text}`")
        self._at += len(text)

    def _skip_space(self) -> str:
        """Move to the next character that is not white space, and return it."""
        space = _SPACE.match(self._text, self._at)
        self._at = space.end() if space else self._at
        return self._text[self._at : self._at + 1]

    def _missing(self, what: str) -> InvalidJsonError:
        place = msg("at character {number}", number=self._at + 1)
        message = msg(
            "The `{name}` call format needs {what} {place}.",
            name=self._arrangement.format.name,
            what=what,
            place=place if self._at < len(self._text) else msg("where the text ends"),
        )
        return self._error(message, "call_format")

    def _error(self, message: str, keyword: str) -> InvalidJsonError:
        return InvalidJsonError(Violation(message, "", keyword, None, self._source.span(self._at)))
