"""Turns a library's exception during a download, conversion or training into one of our errors."""

import contextlib
import shutil
from collections.abc import Iterator

from maskscope.documents.files import storage_error
from maskscope.domain.errors import MaskscopeError, ModelError, StorageError
from maskscope.domain.messages import msg
from maskscope.models.calls import BuildJob

_FULL_DISK_BYTES = 10_000_000


@contextlib.contextmanager
def explaining_failures(job: BuildJob, is_training: bool = False) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Native code and hub clients report a full disk inconsistently, or not at all.
        if shutil.disk_usage(job.staging).free < _FULL_DISK_BYTES:
            message = msg("Cannot get {name}: the disk is full.", name=job.origin)
            if is_training:
                message = msg("Cannot train {name}: the disk is full.", name=job.name)
            raise StorageError(message, msg("Free some space.")) from error
        if isinstance(error, MaskscopeError):
            raise
        if isinstance(error, OSError) and error.errno:
            raise storage_error(job.staging, error) from error
        cause = " ".join(str(error).split())[:400].rstrip(".") or type(error).__name__
        message = msg("Cannot convert {name}: {cause}.", name=job.origin, cause=cause)
        if is_training:
            message = msg("Cannot train {name}: {cause}.", name=job.name, cause=cause)
        raise ModelError(message) from error
