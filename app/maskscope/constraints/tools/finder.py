"""Finds the calls in an output as it is written, and the tool that each one names."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.regions import RegionFinder
from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.constraints.tools.call_layout import CallLayout
from maskscope.constraints.tools.tool import Tool
from maskscope.domain.steps import Role

_NEXT_IN_LIST = re.compile(rb"\s*,\s*(?=\{)")


class CallFinder(RegionFinder):
    def __init__(self, arrangement: CallLayout, tools: Mapping[str, Tool]) -> None:
        self.numbered = arrangement.calls != "one"
        self.role_between = Role.VALUE if arrangement.has_text else Role.SYNTAX
        self._tools = tools
        self._in_list = arrangement.in_list
        self._lead = re.compile(_lead(arrangement).encode())

    def next_start(self, output: bytearray, at: int) -> int | None:
        in_list = _NEXT_IN_LIST.match(output, at) if at and self._in_list else None
        lead = in_list or self._lead.search(output, at)
        return lead.end() if lead else None

    def schema(
        self, start: int, value: bytearray, closed: Sequence[JsonSpan]
    ) -> SchemaConstraint | None:
        for piece in closed:
            if piece.path == ("name",) and piece.kind == "string":
                with suppress(ValueError, KeyError):
                    return self._tools[json.loads(value[piece.start : piece.end])].call
        return None


class AnswerFinder(CallFinder):
    """Handles an output that is either calls or one JSON value under the schema `answer`."""

    def __init__(
        self, arrangement: CallLayout, tools: Mapping[str, Tool], answer: SchemaConstraint
    ) -> None:
        super().__init__(arrangement, tools)
        self._arrangement, self._answer = arrangement, answer
        self._is_call: bool | None = None

    def next_start(self, output: bytearray, at: int) -> int | None:
        if self._is_call is None:
            self._is_call = self._arrangement.opens_call(
                output.decode(errors="ignore"), self._tools
            )
        if self._is_call:
            return super().next_start(output, at)
        if self._is_call is None or at:
            return None
        self.numbered = False
        return 0

    def schema(
        self, start: int, value: bytearray, closed: Sequence[JsonSpan]
    ) -> SchemaConstraint | None:
        return super().schema(start, value, closed) if self._is_call else self._answer


def _lead(arrangement: CallLayout) -> str:
    """A regex whose match ends just before a call's opening brace."""
    trigger = arrangement.format.trigger
    if not arrangement.has_text:
        return r"(?=\{)"
    return rf"{trigger}[\s\[]*(?=\{{)" if arrangement.format.markers else f"(?={trigger})"
