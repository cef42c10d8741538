"""Validates an output with the caller's own Pydantic class, in the caller's process."""

from pydantic import BaseModel, ValidationError

from maskscope.domain.report import Violation
from maskscope.runs.run import ExtraValidator


def class_validator(cls: type[BaseModel] | None) -> ExtraValidator | None:
    if cls is None:
        return None

    def validate(text: str) -> tuple[Violation, ...]:
        try:
            cls.model_validate_json(text)
        except ValidationError as error:
            return tuple(
                Violation(each["msg"], _pointer(each["loc"]), each["type"])
                for each in error.errors()
            )
        except Exception as error:  # Pydantic passes on whatever else a validator raises
            return (Violation(f"A validator of `{cls.__name__}` raised {error!r}."),)
        return ()

    return validate


def _pointer(location: tuple[int | str, ...]) -> str:
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in location)
