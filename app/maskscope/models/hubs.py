"""Lists and downloads a repository's files through its hub's official client."""

import hashlib
import os
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from maskscope.documents.files import FULL_DISK, move
from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.models.calls import HubFile
from maskscope.models.errors import NetworkError
from maskscope.models.folders import damaged
from maskscope.models.names import Repository

_STALL_SECONDS = 30  # without a byte, after which the connection is dropped
_PARTIAL_CONTENT = 206


class Hub(Protocol):
    """A client for one repository on Hugging Face or ModelScope."""

    def files(self) -> list[HubFile]:
        """The files at the top level of the repository."""

    def download(self, file: HubFile, folder: Path) -> None:
        """Resumes from the part that `folder` has. The file gets its name only when it is whole."""


def hub_for(repository: Repository) -> Hub:
    return _ModelScope(repository) if repository.on_modelscope else _HuggingFace(repository)


def unreachable(repository: Repository, cause: str) -> NetworkError:
    mirror = "MODELSCOPE_ENDPOINT" if repository.on_modelscope else "HF_ENDPOINT"
    return NetworkError(
        msg(
            "Cannot reach {hub} for {name}: {cause}.",
            hub=repository.hub,
            name=repository.id,
            cause=cause,
        ),
        msg(
            "Check the network, set `{mirror}` to a mirror, or choose a local folder.",
            mirror=mirror,
        ),
    )


class _HuggingFace:
    def __init__(self, repository: Repository) -> None:
        from huggingface_hub import HfApi

        self._repository = repository
        self._api = HfApi()

    def files(self) -> list[HubFile]:
        from huggingface_hub import RepoFile

        # The tree endpoint reports sizes on mirrors too, unlike the model info endpoint.
        with self._wrap_errors():
            return [
                HubFile(item.path, item.size, item.blob_id, item.lfs.sha256 if item.lfs else "")
                for item in self._api.list_repo_tree(self._repository.id)
                if isinstance(item, RepoFile)
            ]

    def download(self, file: HubFile, folder: Path) -> None:
        """Uses plain HTTP with the client's session and token, and not `hf_hub_download`.

        That function deletes a partial file, can hang in Xet, and makes paths too long for Windows.
        """
        part = folder / f"{file.name}.part"
        part.touch()
        if (have := part.stat().st_size) < file.size:
            with self._wrap_errors():
                self._receive(file, part, have)
            if part.stat().st_size < file.size:
                raise unreachable(self._repository, msg("the connection closed early"))
        if file.sha256 and _sha256(part) != file.sha256:
            cause = msg("`{file}` does not match its checksum", file=file.name)
            raise damaged(str(self._repository), cause)
        move(part, folder / file.name)

    def _receive(self, file: HubFile, part: Path, have: int) -> None:
        from huggingface_hub import constants, get_session, hf_hub_url
        from huggingface_hub.utils import build_hf_headers, hf_raise_for_status

        headers = {**build_hf_headers(), "Accept-Encoding": "identity"}
        if have:
            headers["Range"] = f"bytes={have}-"
        is_set = "HF_HUB_DOWNLOAD_TIMEOUT" in os.environ
        seconds = constants.HF_HUB_DOWNLOAD_TIMEOUT if is_set else _STALL_SECONDS
        url = hf_hub_url(self._repository.id, file.name)
        with get_session().stream("GET", url, headers=headers, timeout=seconds) as response:
            hf_raise_for_status(response)
            # A mirror that ignores `Range` sends the whole file.
            mode = "ab" if response.status_code == _PARTIAL_CONTENT else "wb"
            with part.open(mode) as stream:
                for chunk in response.iter_bytes():
                    stream.write(chunk)
                    stream.flush()

    @contextmanager
    def _wrap_errors(self) -> Iterator[None]:
        from huggingface_hub import errors

        try:
            yield
        except errors.GatedRepoError as error:
            hint = msg("Accept its licence on its page, then set `HF_TOKEN` to your access token.")
            message = msg("{name} is a gated model.", name=self._repository)
            raise ModelError(message, hint) from error
        except errors.RepositoryNotFoundError as error:
            raise _refused(self._repository, 404) from error
        except errors.HFValidationError as error:
            message = msg("`{name}` is not a Hugging Face id.", name=self._repository)
            raise ModelError(message) from error
        except errors.HfHubHTTPError as error:
            raise _refused(self._repository, error.response.status_code) from error
        except Exception as error:
            raise _failed(self._repository, error) from error


class _ModelScope:
    def __init__(self, repository: Repository) -> None:
        # Its client would otherwise retry a dead connection for minutes.
        os.environ.setdefault("MODELSCOPE_API_MAX_RETRIES", "1")
        os.environ.setdefault("MODELSCOPE_DOWNLOAD_MAX_RETRIES", "1")
        os.environ.setdefault("MODELSCOPE_DOWNLOAD_TIMEOUT", str(_STALL_SECONDS))
        # It would also ask the local network whether this is one of Alibaba's cloud machines.
        os.environ.setdefault("MODELSCOPE_DOWNLOAD_INTRA_CLOUD", "false")
        try:
            from modelscope_hub import HubApi
        except ImportError as error:
            hint = msg("Run `{python} -m pip install modelscope-hub`.", python=sys.executable)
            raise ModelError(msg("ModelScope's client is not installed."), hint) from error
        self._repository = repository
        self._api = HubApi()

    def files(self) -> list[HubFile]:
        with self._wrap_errors():
            tree = self._api.list_repo_files(self._repository.id, "model", recursive=False)
        return [
            HubFile(item.path, item.size, item.blob_id or "", item.sha256 or "")
            for item in tree
            if not item.is_dir
        ]

    def download(self, file: HubFile, folder: Path) -> None:
        with self._wrap_errors():
            self._api.download_file(self._repository.id, "model", file.name, local_dir=folder)

    @contextmanager
    def _wrap_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if status := getattr(error, "status_code", None):
                raise _refused(self._repository, status) from error
            raise _failed(self._repository, error) from error


def _refused(repository: Repository, status: int) -> ModelError:
    names = {"hub": repository.hub, "name": repository.id}
    if status == 404:
        hint = msg("Check the spelling. No local folder has that name either.")
        return ModelError(msg("{hub} has no public model named {name}.", **names), hint)
    message = msg("{hub} refused {name} (HTTP {status}).", **names, status=status)
    if status in (401, 403):
        hint = msg("It may need an access token, or this network may block it.")
        return ModelError(message, hint)
    is_temporary = status in (408, 429) or status >= 500
    return (NetworkError if is_temporary else ModelError)(message, msg("Try again later."))


def _sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _failed(repository: Repository, error: BaseException) -> Exception:
    """Unwraps a client's nested errors to the root cause. A failed write stays an `OSError`."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    if isinstance(error, OSError) and (error.filename or error.errno in FULL_DISK):
        return OSError(error.errno, error.strerror)
    if isinstance(error, ssl.SSLCertVerificationError):
        return NetworkError(
            msg("The certificate of {hub} is not trusted.", hub=repository.hub),
            msg(
                "If a proxy inspects your traffic, add its certificate to the system's store, "
                "or set `SSL_CERT_FILE` to it."
            ),
        )
    if isinstance(error, ValueError):
        return unreachable(repository, msg("its response is not valid"))
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return unreachable(repository, cause.rstrip(".") or type(error).__name__)
