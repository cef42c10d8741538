"""Export targets, and the caveats of exporting a task to them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from maskscope.domain.calls import Call
from maskscope.domain.kinds import Syntax
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.messages import msg
from maskscope.domain.request import ModelChoice, Task
from maskscope.domain.servers import ServerKind
from maskscope.domain.source import Span

Form = Literal["json", "curl", "python"]
Language = Literal["schema", "regex", "choice", "grammar", "tag", "tools"]


@dataclass(frozen=True, slots=True)
class ExportTarget:
    """An engine, server or file format that a task can be exported to, by a module in `targets`.

    For a server, the `Form` determines `syntax` and `file_name`. If `names_model` is true, the
    target refers to the model by its own name instead of by the local folder.
    """

    name: str
    title: str
    syntax: Syntax | None = None
    file_name: str = ""
    names_model: bool = True

    @property
    def is_server(self) -> bool:
        return self.syntax is None


TARGETS = (
    ExportTarget("genai", "OpenVINO GenAI", "python", "generate.py", names_model=False),
    ExportTarget("ovms", "OpenVINO Model Server"),
    ExportTarget("vllm", "vLLM"),
    ExportTarget("vllm-offline", msg("vLLM offline"), "python", "generate.py"),
    ExportTarget("llamacpp", "llama.cpp"),
    ExportTarget("ollama", "Ollama"),
    ExportTarget("openai", "OpenAI"),
    ExportTarget("gbnf", "GBNF", "grammar", "grammar.gbnf", names_model=False),
    ExportTarget("pydantic", "Pydantic", "python", "classes.py", names_model=False),
)


class CaveatSeverity(StrEnum):
    """How an export departs from the task, from most to least severe."""

    REFUSED = "refused"  # the target would reject the constraint
    DROPPED = "dropped"  # it would allow invalid output, or ignore a setting
    NARROWED = "narrowed"  # it would block some valid output
    CHANGED = "changed"  # the rewritten constraint has a different meaning
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Caveat:
    """One way in which a target departs from the task. `span` is in the original constraint."""

    severity: CaveatSeverity
    keyword: str
    message: str
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class ServerRequest:
    """A JSON `body` to post to `path`. With `tool_calls`, the reply is calls instead of text."""

    path: str
    body: str
    caveats: tuple[Caveat, ...]
    tool_calls: bool = False
    can_be_rewritten: bool = False


@dataclass(frozen=True)
class WriteRequest(Call[ServerRequest]):
    """Builds a server request whose reply we can validate.

    Where possible, tools are sent as a constraint on plain text. `generic_api` marks a server that
    only imitates OpenAI's API, so the features that it supports are unknown.
    """

    task: Task
    server: ServerKind
    model: str
    constrained: bool = True
    generic_api: bool = False
    rewritten: bool = False
    server_context: int = 0


@dataclass(frozen=True, slots=True)
class ExportedCode:
    """An export's result. `offer` is a form of the constraint that would be enforced better."""

    code: str
    syntax: Syntax
    file_name: str
    caveats: tuple[Caveat, ...] = ()
    offer: Language | None = None


@dataclass(frozen=True)
class Export(Call[ExportedCode]):
    """Writes a task as a request, a script or a file for `target`.

    `model` has the target's name for the model, and `folder` is its local path. `form`, `url`,
    `key_variable` and `server_context` apply to servers; empty means the server's default.
    `is_plan` marks the first stage of a two-stage preset.
    """

    task: Task
    target: str
    model: ModelChoice
    folder: str = ""
    form: Form = "json"
    rewritten: bool = False
    url: str = ""
    key_variable: str = ""
    seconds: float = COMPILE_SECONDS
    is_plan: bool = False
    server_context: int = 0
