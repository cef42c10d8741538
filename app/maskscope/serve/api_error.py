"""Errors in the format of OpenAI's API."""

from collections.abc import Mapping
from difflib import get_close_matches
from http import HTTPStatus

from maskscope.domain.errors import MaskscopeError, WorkerError


class ApiError(MaskscopeError):
    """An error response. `param` names the invalid field, and `code` the kind of error."""

    def __init__(
        self,
        message: str,
        param: str | None = None,
        code: str = "invalid_value",
        status: int = HTTPStatus.BAD_REQUEST,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.param, self.code, self.status, self.headers = param, code, status, headers

    @classmethod
    def of(cls, error: Exception) -> "ApiError":
        if isinstance(error, ApiError):
            return error
        message = str(WorkerError.from_exception(error))
        return cls(message, None, "server_error", HTTPStatus.INTERNAL_SERVER_ERROR)

    @property
    def body(self) -> Mapping[str, object]:
        is_internal = self.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        kind = "server_error" if is_internal else "invalid_request_error"
        return {
            "error": {"message": self.message, "type": kind, "param": self.param, "code": self.code}
        }


def nearest(name: str, known: list[str]) -> str:
    """A "Did you mean" sentence with the closest known name, or "" if none is close."""
    return "".join(f" Did you mean `{each}`?" for each in get_close_matches(name[:80], known, 1))
