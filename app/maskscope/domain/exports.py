"""Where a task can be deployed, and what is lost on the way there."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from maskscope.domain.calls import Call
from maskscope.domain.kinds import Syntax
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.request import ModelChoice, Task
from maskscope.domain.servers import ServerKind
from maskscope.domain.source import Span

Form = Literal["json", "curl", "python"]
Language = Literal["schema", "regex", "choice", "grammar", "tag", "tools"]


@dataclass(frozen=True, slots=True)
class ExportTarget:
    """The module of the same name in `targets` writes it.

    A server has no `syntax` and `file_name` of its own: they depend on the `Form`. One that
    `names_model` knows the model by a name of its own, not by its folder here.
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
    ExportTarget("vllm-offline", "vLLM offline", "python", "generate.py"),
    ExportTarget("llamacpp", "llama.cpp"),
    ExportTarget("ollama", "Ollama"),
    ExportTarget("openai", "OpenAI"),
    ExportTarget("gbnf", "GBNF", "grammar", "grammar.gbnf", names_model=False),
    ExportTarget("pydantic", "Pydantic", "python", "classes.py", names_model=False),
)


class CaveatSeverity(StrEnum):
    """From the gravest down."""

    REFUSED = "refused"  # the target would not take the constraint
    DROPPED = "dropped"  # it would let invalid output through, or go without a setting
    NARROWED = "narrowed"  # it would block some valid output
    CHANGED = "changed"  # the rewrite means something else here
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class Caveat:
    """`span` is in the constraint as typed."""

    fate: CaveatSeverity
    keyword: str
    message: str
    span: Span | None = None


@dataclass(frozen=True, slots=True)
class ServerRequest:
    """`body` is JSON, to be posted to `path`. The reply is text, unless it is `tool_calls`."""

    path: str
    body: str
    caveats: tuple[Caveat, ...]
    tool_calls: bool = False
    can_be_rewritten: bool = False


@dataclass(frozen=True)
class WriteRequest(Call[ServerRequest]):
    """A request whose reply can be judged here: tools go as a mask on text wherever they can.

    A `lookalike` only copies OpenAI's API, so what it takes and refuses is not known.
    """

    task: Task
    server: ServerKind
    model: str
    constrained: bool = True
    lookalike: bool = False
    rewritten: bool = False


@dataclass(frozen=True, slots=True)
class ExportedCode:
    """`offer` is what the constraint can be rewritten as, so that the target enforces more."""

    code: str
    syntax: Syntax
    file_name: str
    caveats: tuple[Caveat, ...] = ()
    offer: Language | None = None


@dataclass(frozen=True)
class Export(Call[ExportedCode]):
    """`model` is named as the target knows it, and `folder` is where it is installed here.

    `form`, `url` and `key_variable` are for servers. An empty one means the server's usual.
    `is_plan` says that the task is the first of two stages.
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
