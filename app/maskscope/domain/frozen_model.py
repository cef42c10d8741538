"""The base of every value that users set or files hold."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class FrozenModel(BaseModel):
    """Frozen, and checked when it is made."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def replace(self, **changes: object) -> Self:
        """A copy with these fields changed. They are not checked, so pass no user's input."""
        return self.model_copy(update=changes)
