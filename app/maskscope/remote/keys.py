"""Finds and stores API keys, and decides which server may receive each one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from types import ModuleType

from maskscope.domain.errors import InputError, StorageError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.servers import (
    API_KEY_VARIABLE,
    OPENAI_KEY_VARIABLE,
    OPENAI_ORIGIN,
    ServerChoice,
)

SERVICE = "maskscope"
_HIDDEN = "[key]"
# Shorter keys are not redacted from replies: a model may write a placeholder such as `EMPTY`.
_SHORTEST_SECRET = 16


@dataclass(frozen=True, slots=True)
class ApiKey:
    """An API key. `source` describes where it came from, and is safe to show."""

    secret: str = field(repr=False)
    source: str

    def __post_init__(self) -> None:
        if not (self.secret.isascii() and self.secret.isprintable()):
            message = msg("The key from {source} contains invalid characters.", source=self.source)
            raise InputError(message)

    def redact(self, message: str) -> str:
        return message.replace(self.secret, _HIDDEN)

    def redact_reply(self, text: str) -> str:
        return self.redact(text) if len(self.secret) >= _SHORTEST_SECRET else text


def find_key(server: ServerChoice) -> ApiKey | None:
    """Looks in the variable that the user named, else the keyring, else the default variables.

    A keyring entry applies to one exact origin. This may block while the system asks the user to
    unlock the keyring.
    """
    if server.key_variable:
        if key := _from_variable(server.key_variable):
            return key
        # The name is left out, in case the key itself was given in its place.
        message = msg("The environment variable that should hold the server's key is not set.")
        raise InputError(message, msg("Give the variable's name, not the key."))
    with suppress(StorageError), _keyring() as keyring:  # most servers need no key
        if secret := keyring.get_password(SERVICE, server.origin):
            return ApiKey(secret.strip(), msg("the system keyring"))
    openai_key = _from_variable(OPENAI_KEY_VARIABLE) if server.origin == OPENAI_ORIGIN else None
    return openai_key or _from_variable(API_KEY_VARIABLE)


def how_to_give_key(server: ServerChoice) -> str:
    ways = msg(
        "No key was sent. Set the environment variable `{variable}`, name another "
        "variable, or store a key for {origin} in the system keyring.",
        variable=API_KEY_VARIABLE,
        origin=server.origin,
    )
    if os.environ.get(OPENAI_KEY_VARIABLE):
        hint = msg("`{name}` goes only to OpenAI, unless you name it.", name=OPENAI_KEY_VARIABLE)
        return sentences(ways, hint)
    return ways


def store_key(server: ServerChoice, secret: str) -> None:
    key = ApiKey(secret.strip(), msg("the run settings"))
    with _keyring() as keyring:
        keyring.set_password(SERVICE, server.origin, key.secret)


def delete_key(server: ServerChoice) -> None:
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

    hint = msg("Put the key in an environment variable, and give that variable's name instead.")
    try:
        yield keyring
    except NoKeyringError:
        raise StorageError(msg("This computer has no system keyring."), hint) from None
    except InputError:
        raise
    except Exception as error:  # back ends raise their own types, and may quote the secret
        message = msg("The system keyring failed ({cause}).", cause=type(error).__name__)
        raise StorageError(message, hint) from None
