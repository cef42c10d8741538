"""The errors that are reported to users."""

from maskscope.domain.messages import msg, sentences
from maskscope.domain.source import Span


class MaskscopeError(Exception):
    """The base of our errors: `message` is the cause, `hint` the remedy and `span` the place."""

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
    """The user's input cannot be used."""


class ConstraintError(InputError):
    """The constraint is malformed, matches nothing, or exceeds a limit."""


class NotDerivedError(ConstraintError):
    """No schema is stored for the current Pydantic source, so the source must be run first."""


class PluginError(InputError):
    """A plug-in or a constraint kind failed to load, or raised an unexpected exception."""


class DocumentError(InputError):
    """A file is missing, damaged or from a newer version."""


class StorageError(MaskscopeError):
    """A file could not be written."""


class ModelError(MaskscopeError):
    """The model could not be fetched, converted, loaded or run."""


class DeviceError(ModelError):
    """The chosen device failed. The same request may work on the CPU."""


class ServerError(MaskscopeError):
    """A server was unreachable, rejected a request, or ended its reply early."""


class WorkerError(MaskscopeError):
    """A worker process died, or Maskscope hit an internal error."""

    @classmethod
    def from_exception(cls, fault: BaseException) -> MaskscopeError:
        """Wraps an unexpected exception for display. One of our errors is returned unchanged."""
        if isinstance(fault, MaskscopeError):
            return fault
        cause = f"{type(fault).__name__}: {fault}"
        message = msg("Maskscope hit an internal error ({cause}).", cause=cause)
        return cls(message, msg("Please report it."))


class CallInterrupted(WorkerError):
    """A call's worker ended while it had other calls too, so sending it again may work."""


class SharedWorkerCrashed(CallInterrupted):
    """A worker crashed while it had several calls, so any of them may be the cause."""
