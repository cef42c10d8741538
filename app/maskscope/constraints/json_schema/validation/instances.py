"""Reads an output as strict JSON, with exact numbers."""

import json
from decimal import Decimal, InvalidOperation
from typing import Any, NoReturn

from maskscope.constraints.json_schema.validation.scanner import JsonSpan, scan
from maskscope.constraints.pasted.document import Path
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.messages import msg
from maskscope.domain.report import Violation
from maskscope.domain.source import Source, Span

_LONGEST_INT = 4000  # Python refuses to convert much longer ones


class InvalidJsonError(Exception):
    def __init__(self, violation: Violation) -> None:
        super().__init__(violation)
        self.violation = violation


class _NotStrictError(Exception):
    """The text is accepted by Python's `json`, but is not strict JSON."""


class BigInteger(Decimal):
    """An integer with too many digits for `int`."""


def parse(text: str) -> Any:
    """Parses strict JSON, or raises `InvalidJsonError`."""
    try:
        return json.loads(
            text,
            parse_float=Decimal,
            parse_int=lambda digits: (
                int(digits) if len(digits) < _LONGEST_INT else BigInteger(digits)
            ),
            parse_constant=_refuse_constant,
            object_pairs_hook=_without_repeats,
        )
    except json.JSONDecodeError as error:
        raise InvalidJsonError(_syntax_error(text, error)) from error
    except (_NotStrictError, RecursionError, InvalidOperation) as error:
        raise InvalidJsonError(_strictness_error(text)) from error


def value_end(text: str, start: int) -> int:
    """The end offset of the value that begins at `start`. Raises `InvalidJsonError`."""
    try:
        return json.JSONDecoder(parse_float=str, parse_int=str).raw_decode(text, start)[1]
    except json.JSONDecodeError as error:
        raise InvalidJsonError(_syntax_error(text, error)) from error
    except RecursionError as error:
        raise InvalidJsonError(_strictness_error(text[start:])) from error


class JsonSpanIndex:
    """Looks up the position of each key and value in an output."""

    def __init__(self, text: str) -> None:
        self._source = Source(text)
        self._data = text.encode(errors="surrogatepass")
        self.spans = scan(self._data)
        self._by_path = {(piece.path, piece.kind == "key"): piece for piece in self.spans}

    def find(self, path: Path, *, key: bool = False) -> JsonSpan | None:
        return self._by_path.get((path, key))

    def span(self, piece: JsonSpan) -> Span:
        start, end = (
            len(self._data[:at].decode(errors="surrogatepass")) for at in (piece.start, piece.end)
        )
        return self._source.span(start, end)


def repeated_key(piece: JsonSpan, span: Span | None = None) -> Violation:
    message = msg("The key `{key}` is repeated.", key=piece.path[-1])
    return Violation(message, piece.pointer, output_span=span)


def _refuse_constant(word: str) -> NoReturn:
    raise _NotStrictError(word)


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(members)
    if len(found) < len(members):
        raise _NotStrictError
    return found


def _syntax_error(text: str, error: json.JSONDecodeError) -> Violation:
    if not text.strip():
        return Violation(msg("The output is empty."))
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
        message = msg("The JSON ends before it is complete.")
    elif error.msg == "Extra data":
        message = msg("More text follows the JSON value.")
    else:
        cause = error.msg.removesuffix(" at")
        message = msg("This is not JSON: {cause}.", cause=cause[0].lower() + cause[1:])
    return Violation(message, output_span=Source(text).span(error.pos))


def _strictness_error(text: str) -> Violation:
    output = JsonSpanIndex(text)
    keys: set[Path] = set()
    for piece in output.spans:
        if len(piece.path) > MAX_NESTING:
            return Violation(
                msg("The output is nested deeper than the limit of {n}.", n=MAX_NESTING)
            )
        if piece.kind == "key":
            if piece.path in keys:
                return repeated_key(piece, output.span(piece))
            keys.add(piece.path)
    at = min((text.find(word) for word in ("NaN", "Infinity") if word in text), default=None)
    if at is None:
        return Violation(msg("A number's exponent is too large to read."))
    return Violation(msg("JSON has no `NaN` or `Infinity`."), output_span=Source(text).span(at))
