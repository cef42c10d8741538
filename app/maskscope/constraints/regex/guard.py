"""Checks, during generation, the parts of a regex that the mask cannot enforce."""

import codecs

from maskscope.constraints.base import Cursor, GuardFailure, TokenLocation
from maskscope.constraints.patterns import Pattern
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import Violation

_SECONDS_PER_TOKEN = 0.05


class PatternGuard(Cursor):
    """Reports `violation` once, at the first token after which no match is possible."""

    def __init__(self, pattern: Pattern, violation: Violation) -> None:
        self._pattern = pattern
        self._violation = violation
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._text = ""
        self._size = 0
        self._token_start = 0
        self._active = True

    def feed(self, data: bytes) -> TokenLocation:
        self._token_start = self._size
        self._size += len(data)
        self._text += self._decoder.decode(data)
        if self._active and not self._pattern.could_start(self._text, _SECONDS_PER_TOKEN):
            self._active = False
            return TokenLocation(guard_failure=GuardFailure(self._token_start, self._violation))
        return TokenLocation()

    def finish(self) -> GuardFailure | None:
        try:
            passed = not self._active or self._pattern.matches(self._text, search=False)
        except ConstraintError:  # matching timed out, which the validator will report
            return None
        return None if passed else GuardFailure(self._token_start, self._violation)

    def open_guard_start(self) -> int | None:
        return 0
