"""Failures to get a model that are not the model's fault, so that another attempt may succeed."""

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.models.folders import size_text


class NetworkError(ModelError):
    """The hub could not be reached, or is out of order."""


class ConverterError(ModelError):
    """The converter could not be installed or removed."""


class ConverterNeededError(ConverterError):
    """The model needs the converter, and the caller wants to ask before it is downloaded."""

    @classmethod
    def for_model(cls, name: str, download_bytes: int) -> "ConverterNeededError":
        message = msg(
            "{name} has to be converted for OpenVINO. The converter is a download of about {size}.",
            name=name,
            size=size_text(download_bytes),
        )
        return cls(message, msg("It is downloaded once, and you can remove it afterwards."))
