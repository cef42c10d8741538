"""A server's refusals as errors, and which of them are worth another try."""

import json
import math
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

from maskscope.domain.errors import ServerError
from maskscope.domain.shortening import shortened

_LONGEST_MESSAGE = 400
_TRANSIENT = (408, 425, 429, 500, 502, 503, 504, 529)


class TransientError(ServerError):
    """The same request may work later. `retry_after` is the wait that the server asked for."""

    retry_after: float | None = None


class RefusedError(ServerError):
    """The server will not take this request as it stands."""

    status: int = HTTPStatus.BAD_REQUEST


def status_error(status: int, detail: str, hint: str = "", retry_after: str = "") -> ServerError:
    message = f"The server answered {status}" + (f": {as_sentence(detail)}" if detail else ".")
    if status in _TRANSIENT:
        transient = TransientError(message, hint)
        transient.retry_after = seconds_to_wait(retry_after)
        return transient
    refused = RefusedError(message, hint)
    refused.status = status
    return refused


def as_sentence(detail: str) -> str:
    """A server's words on one line, and safe to print in a terminal."""
    line = "".join(filter(str.isprintable, " ".join(detail.split())))
    line = shortened(line, _LONGEST_MESSAGE)
    return line if line.endswith((".", "?", "!", "…")) else line + "."


def message_in(body: str) -> str:
    """A proxy's page of HTML says no more than its status does."""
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
    """The header holds either seconds or a date."""
    try:
        seconds = float(retry_after)
    except ValueError:
        try:
            when = parsedate_to_datetime(retry_after)
        except (ValueError, OverflowError):
            return None
        seconds = (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return max(0.0, seconds) if math.isfinite(seconds) else None
