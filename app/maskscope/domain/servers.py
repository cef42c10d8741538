"""The address and settings of a remote server."""

import ipaddress
import re
from typing import Literal
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, field_validator

from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.messages import msg

ServerKind = Literal["vllm", "ovms", "openai", "llamacpp", "ollama"]
SERVER_TITLES: dict[ServerKind, str] = {
    "vllm": "vLLM",
    "ovms": "OpenVINO Model Server",
    "openai": msg("OpenAI-compatible"),
    "llamacpp": "llama.cpp",
    "ollama": "Ollama",
}

CONCURRENCY, MAX_CONCURRENCY = 4, 256
TIMEOUT_SECONDS, MAX_TIMEOUT_SECONDS = 120.0, 86_400
RETRIES, MAX_RETRIES = 4, 100
API_KEY_VARIABLE = "MASKSCOPE_API_KEY"
OPENAI_ORIGIN, OPENAI_KEY_VARIABLE = "https://api.openai.com", "OPENAI_API_KEY"
MAX_CONTEXT = 10_000_000
AZURE_DEPLOYMENT = "/openai/deployments/"
AZURE_HINT = msg(
    "For Azure, use `https://RESOURCE.openai.azure.com/openai/v1`, with the deployment's name as "
    "the model."
)

_ENDPOINT = re.compile(r"/((chat/)?completions|models|api/(chat|generate|tags))$")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def server_address(typed: str) -> str:
    """Normalises an address and strips any endpoint. It may hold a key, so no error quotes it."""
    typed = typed.strip()
    if any(sign in typed for sign in "@?#"):
        raise InputError(
            msg(
                "A server's address is saved with each run, so it cannot hold a password or a "
                "query."
            ),
            AZURE_HINT
            if "api-version=" in typed
            else msg("Keep the key in an environment variable or the system keyring."),
        )
    unreadable = InputError(
        msg("The server's address cannot be read."), msg("Write it like `http://localhost:8000`.")
    )
    try:
        parts = urlsplit(typed if "://" in typed else f"http://{typed}")
        reachable = parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.port != 0
    except ValueError:
        raise unreadable from None
    if not reachable or " " in typed or not typed.isprintable():
        raise unreadable
    return f"{parts.scheme}://{parts.netloc.lower()}{_ENDPOINT.sub('', parts.path.rstrip('/'))}"


class ServerChoice(FrozenModel):
    """A server's settings. They are stored in traces and preferences, so they hold no API key.

    An empty `kind` or `model` is detected from the server. `key_variable` names an environment
    variable, so settings from a trace or a batch file must never be used unchanged. `timeout` is
    the longest wait for the next chunk of a reply. With `rewritten`, a constraint is sent in the
    form that the server enforces best. `context` is the context length to ask Ollama for, or 0.
    """

    model_config = ConfigDict(hide_input_in_errors=True)

    url: str
    kind: ServerKind | None = None
    model: str = ""
    key_variable: str = ""
    concurrency: int = Field(default=CONCURRENCY, ge=1, le=MAX_CONCURRENCY)
    timeout: float = Field(default=TIMEOUT_SECONDS, gt=0, le=MAX_TIMEOUT_SECONDS)
    retries: int = Field(default=RETRIES, ge=0, le=MAX_RETRIES)
    rewritten: bool = False
    context: int = Field(default=0, ge=0, le=MAX_CONTEXT)

    @field_validator("url")
    @classmethod
    def _normalised(cls, url: str) -> str:
        try:
            return server_address(url)
        except InputError as error:
            raise ValueError(error.message.removesuffix(".")) from None

    @property
    def host(self) -> str:
        """The host name, with the port unless it is the scheme's default."""
        parts = urlsplit(self.url)
        return parts.netloc.removesuffix(f":{_DEFAULT_PORTS[parts.scheme]}")

    @property
    def origin(self) -> str:
        """The scheme and host, which an API key is stored under."""
        return f"{urlsplit(self.url).scheme}://{self.host}"

    @property
    def is_local(self) -> bool:
        name = urlsplit(self.url).hostname or ""
        try:
            return ipaddress.ip_address(name).is_loopback
        except ValueError:
            return name == "localhost"
