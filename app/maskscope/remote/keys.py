"""API keys: where each is kept, and which server may have it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from types import ModuleType

from maskscope.domain.errors import InputError, StorageError
from maskscope.domain.servers import (
    API_KEY_VARIABLE,
    OPENAI_KEY_VARIABLE,
    OPENAI_ORIGIN,
    ServerChoice,
)

SERVICE = "maskscope"
_HIDDEN = "[key]"
# Stand-ins for a key, such as `EMPTY`, are also words that a model may write.
_SHORTEST_SECRET = 16


@dataclass(frozen=True, slots=True)
class ApiKey:
    """`source` says where it came from, in words that may be shown."""

    secret: str = field(repr=False)
    source: str

    def __post_init__(self) -> None:
        if not (self.secret.isascii() and self.secret.isprintable()):
            raise InputError(f"The key from {self.source} has characters that no key can have.")

    def redact(self, message: str) -> str:
        return message.replace(self.secret, _HIDDEN)

    def redact_reply(self, text: str) -> str:
        return self.redact(text) if len(self.secret) >= _SHORTEST_SECRET else text


def find_key(server: ServerChoice) -> ApiKey | None:
    """From the variable that the user named, or kept for this very origin, or a usual variable.

    It may block, while the system asks to unlock its keyring.
    """
    if server.key_variable:
        if key := _from_variable(server.key_variable):
            return key
        # The name is left out, in case the key itself was given in its place.
        raise InputError(
            "The environment variable that should hold the server's key is not set.",
            "Give the variable's name, not the key.",
        )
    with suppress(StorageError), _keyring() as keyring:  # most servers need no key
        if secret := keyring.get_password(SERVICE, server.origin):
            return ApiKey(secret.strip(), "the system keyring")
    openai_key = _from_variable(OPENAI_KEY_VARIABLE) if server.origin == OPENAI_ORIGIN else None
    return openai_key or _from_variable(API_KEY_VARIABLE)


def how_to_give_key(server: ServerChoice) -> str:
    ways = (
        f"No key was sent. Put one in the environment variable `{API_KEY_VARIABLE}`, name another "
        f"variable, or keep one for {server.origin} in the system keyring."
    )
    if os.environ.get(OPENAI_KEY_VARIABLE):
        ways += f" `{OPENAI_KEY_VARIABLE}` goes only to OpenAI, unless you name it."
    return ways


def keep_key(server: ServerChoice, secret: str) -> None:
    key = ApiKey(secret.strip(), "the form")
    with _keyring() as keyring:
        keyring.set_password(SERVICE, server.origin, key.secret)


def forget_key(server: ServerChoice) -> None:
    with _keyring() as keyring:
        if keyring.get_password(SERVICE, server.origin) is not None:
            keyring.delete_password(SERVICE, server.origin)


def _from_variable(name: str) -> ApiKey | None:
    secret = os.environ.get(name, "").strip()
    return ApiKey(secret, f"`{name}`") if secret else None


@contextmanager
def _keyring() -> Iterator[ModuleType]:
    import keyring
    from keyring.errors import NoKeyringError

    hint = "Put the key in an environment variable, and name that instead."
    try:
        yield keyring
    except NoKeyringError:
        raise StorageError("This computer has no system keyring.", hint) from None
    except InputError:
        raise
    except Exception as error:  # each back end raises its own, and may quote the secret in it
        raise StorageError(f"The system keyring failed ({type(error).__name__}).", hint) from None
