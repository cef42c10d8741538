"""The base class of values that users set or files store."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class FrozenModel(BaseModel):
    """An immutable Pydantic model that rejects unknown fields, infinity and NaN."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def replace(self, **changes: object) -> Self:
        """A copy with these fields changed. They are not validated, so never pass user input."""
        return self.model_copy(update=changes)
