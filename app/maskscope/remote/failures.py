"""Converts a server's error responses to exceptions, and decides which can be retried."""

import json
import math
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

from maskscope.domain.errors import ServerError
from maskscope.domain.messages import msg
from maskscope.domain.shortening import shortened

_LONGEST_MESSAGE = 400
_TRANSIENT = (408, 425, 429, 500, 502, 503, 504, 529)


class ResponseError(ServerError):
    """A failed request. `detail` is the server's own error text, with the API key removed."""

    detail: str = ""


class TransientError(ResponseError):
    """A failure that a retry may fix. `retry_after` is the delay that the server asked for."""

    retry_after: float | None = None


class RefusedError(ResponseError):
    """The server rejected the request, so retrying it unchanged will not help."""

    status: int = HTTPStatus.BAD_REQUEST


def status_error(status: int, detail: str, hint: str = "", retry_after: str = "") -> ServerError:
    message = msg("The server answered {status}.", status=status)
    if detail := detail and as_sentence(detail):
        message = msg("The server answered {status}: {detail}", status=status, detail=detail)
    if status in _TRANSIENT:
        transient = TransientError(message, hint)
        transient.detail, transient.retry_after = detail, seconds_to_wait(retry_after)
        return transient
    refused = RefusedError(message, hint)
    refused.detail, refused.status = detail, status
    return refused


def as_sentence(detail: str) -> str:
    """Shortens a server's text to one line that is safe to print in a terminal."""
    line = "".join(filter(str.isprintable, " ".join(detail.split())))
    line = shortened(line, _LONGEST_MESSAGE)
    return line if line.endswith((".", "?", "!", "…")) else line + "."


def message_in(body: str) -> str:
    """Extracts the error message from a response body. A proxy's HTML page has nothing useful."""
    try:
        return message_of(json.loads(body))
    except (ValueError, RecursionError):
        return "" if body.lstrip().startswith("<") else body.strip()


def message_of(error: object) -> str:
    match error:
        case str():
            return error
        case {"error": inner} | {"message": inner} | {"detail": inner}:
            return message_of(inner)
    return json.dumps(error, ensure_ascii=False) if error else ""


def seconds_to_wait(retry_after: str) -> float | None:
    """Parses a `Retry-After` header, which holds either seconds or a date."""
    try:
        seconds = float(retry_after)
    except ValueError:
        try:
            when = parsedate_to_datetime(retry_after)
        except (ValueError, OverflowError):
            return None
        seconds = (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return max(0.0, seconds) if math.isfinite(seconds) else None
