"""Every failure that a user can be told about."""

from maskscope.domain.messages import msg, sentences
from maskscope.domain.source import Span


class MaskscopeError(Exception):
    """The root: what went wrong, what to do about it, and where."""

    def __init__(self, message: str, hint: str = "", span: Span | None = None) -> None:
        super().__init__(message, hint, span)
        self.message = message
        self.hint = hint
        self.span = span

    def __str__(self) -> str:
        text = sentences(self.message, self.hint)
        if self.span is None:
            return text
        line, column = self.span.line, self.span.column
        return msg("Line {line}, column {column}: {text}", line=line, column=column, text=text)


class InputError(MaskscopeError):
    """Something that the user gave cannot be used."""


class ConstraintError(InputError):
    """The constraint is broken, matches nothing, or is past a limit."""


class NotDerivedError(ConstraintError):
    """Pydantic classes have no schema that is theirs as they stand, so they must be run."""


class PluginError(InputError):
    """A plug-in, or a kind of constraint, could not be loaded or met a fault of its own."""


class DocumentError(InputError):
    """A file is missing, damaged or from a newer version."""


class StorageError(MaskscopeError):
    """A file could not be written."""


class ModelError(MaskscopeError):
    """The model could not be fetched, converted, loaded or run."""


class DeviceError(ModelError):
    """The chosen device failed. The same request may work on the CPU."""


class ServerError(MaskscopeError):
    """A server could not be reached, refused a request, or broke off its reply."""


class WorkerError(MaskscopeError):
    """A child process died, or met a fault of ours."""

    @classmethod
    def from_fault(cls, fault: BaseException) -> MaskscopeError:
        """Any exception as something to tell the user. One of ours stays as it is."""
        if isinstance(fault, MaskscopeError):
            return fault
        message = f"Maskscope met an internal fault ({type(fault).__name__}: {fault})."
        return cls(message, "Please report it.")
