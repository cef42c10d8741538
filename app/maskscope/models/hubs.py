"""Lists and downloads a repository's files through its hub's official client."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from maskscope.documents.files import FULL_DISK
from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.models.names import Repository


class Hub(Protocol):
    """A client for one repository on Hugging Face or ModelScope."""

    def sizes(self) -> dict[str, int]:
        """The size of each file at the top level of the repository."""

    def download(self, file: str, folder: Path) -> None: ...


def hub_for(repository: Repository) -> Hub:
    return _ModelScope(repository) if repository.on_modelscope else _HuggingFace(repository)


def unreachable(repository: Repository, cause: str) -> ModelError:
    mirror = "MODELSCOPE_ENDPOINT" if repository.on_modelscope else "HF_ENDPOINT"
    return ModelError(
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

    def sizes(self) -> dict[str, int]:
        from huggingface_hub import RepoFile

        # The tree endpoint reports sizes on mirrors too, unlike the model info endpoint.
        with self._wrap_errors():
            tree = self._api.list_repo_tree(self._repository.id)
            return {item.path: item.size for item in tree if isinstance(item, RepoFile)}

    def download(self, file: str, folder: Path) -> None:
        with self._wrap_errors():
            self._api.hf_hub_download(self._repository.id, file, local_dir=folder)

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
        # It would also ask the local network whether this is one of Alibaba's cloud machines.
        os.environ.setdefault("MODELSCOPE_DOWNLOAD_INTRA_CLOUD", "false")
        try:
            from modelscope_hub import HubApi
        except ImportError as error:
            hint = msg('In the checkout, run `pip install ".[modelscope]"`.')
            raise ModelError(msg("ModelScope's client is not installed."), hint) from error
        self._repository = repository
        self._api = HubApi()

    def sizes(self) -> dict[str, int]:
        with self._wrap_errors():
            tree = self._api.list_repo_files(self._repository.id, "model", recursive=False)
        return {item.path: item.size for item in tree if not item.is_dir}

    def download(self, file: str, folder: Path) -> None:
        with self._wrap_errors():
            self._api.download_file(self._repository.id, "model", file, local_dir=folder)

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
    return ModelError(message, msg("Try again later."))


def _failed(repository: Repository, error: BaseException) -> Exception:
    """Unwraps a client's nested errors to the root cause. A failed write stays an `OSError`."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    if isinstance(error, OSError) and (error.filename or error.errno in FULL_DISK):
        return OSError(error.errno, error.strerror)
    if isinstance(error, ValueError):
        return unreachable(repository, msg("its response is not valid"))
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return unreachable(repository, cause.rstrip(".") or type(error).__name__)
