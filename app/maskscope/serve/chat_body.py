"""Pydantic models for the body of a chat completion request."""

from typing import Annotated, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from maskscope.domain.steps import TOP_CANDIDATES

Object = dict[str, object]
# Several APIs take a schema either as JSON or as a string that holds it.
Json = Object | str | bool
_PENALTY = AliasChoices("repetition_penalty", "repeat_penalty")  # vLLM's name, and llama.cpp's


class StrictBody(BaseModel):
    """Rejects unknown fields, because one might have been meant as a constraint."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class LenientBody(BaseModel):
    """Ignores unknown fields, because clients send back earlier replies with additions."""

    model_config = ConfigDict(frozen=True, extra="ignore")


class ContentPart(LenientBody):
    type: Literal["text", "refusal"]
    text: str = ""
    refusal: str = ""


class CalledFunction(LenientBody):
    name: str
    arguments: str | Object = ""


class ChatToolCall(LenientBody):
    id: str = ""
    function: CalledFunction


def as_parts(content: object) -> object:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


class ChatMessage(LenientBody):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: Annotated[list[ContentPart] | None, BeforeValidator(as_parts)] = None
    tool_calls: list[ChatToolCall] | None = None
    tool_call_id: str | None = None


class ChatFunction(StrictBody):
    name: str
    description: str | None = None
    parameters: Object | None = None
    strict: bool | None = Field(default=None, exclude=True)  # calls are always strict


class ChatTool(LenientBody):
    type: Literal["function"] = "function"
    function: ChatFunction


class AllowedTools(StrictBody):
    mode: Literal["auto", "required"]
    tools: list[ChatTool]


class ToolChoice(StrictBody):
    type: Literal["none", "auto", "required", "function", "allowed_tools"]
    function: ChatFunction | None = None
    allowed_tools: AllowedTools | None = None


class NamedFormat(StrictBody):
    """The fields that may accompany a schema and have no effect."""

    name: str | None = None
    description: str | None = None
    strict: bool | None = None


class ResponseFormat(NamedFormat):
    """The `response_format` field, or the similar `structured_output`."""

    type: Literal[
        "text", "json_object", "json_schema", "json", "regex", "grammar", "structural_tag"
    ]
    json_schema: Object | None = None
    schema_: Json | None = Field(default=None, alias="schema")
    pattern: str | None = None
    grammar: str | None = None
    format: Object | None = None
    structures: list[object] | None = None
    triggers: list[object] | None = None


class StructuredOutputs(StrictBody):
    """vLLM's `structured_outputs` field."""

    json_: Json | None = Field(default=None, alias="json")
    regex: str | None = None
    choice: list[str] | None = None
    grammar: str | None = None
    structural_tag: Json | None = None
    json_object: bool | None = None
    # vLLM's options. They are accepted when off, since some clients send every field.
    disable_fallback: bool | None = None
    disable_any_whitespace: Literal[False] | None = None
    disable_additional_properties: Literal[False] | None = None
    whitespace_pattern: None = None


class StreamOptions(LenientBody):
    include_usage: bool | None = None


def _as_list(stop: object) -> object:
    return [stop] if isinstance(stop, str) else stop


def as_choice(choice: object) -> object:
    return {"type": choice} if isinstance(choice, str) else choice


StopText = Annotated[str, Field(min_length=1, max_length=256)]


class GenerationBody(StrictBody):
    """The fields that both APIs take. `model` is ignored: the model being served always answers."""

    model: str = ""
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()

    stop: Annotated[list[StopText], BeforeValidator(_as_list)] = Field(default=[], max_length=16)
    temperature: float = Field(default=0, ge=0, le=100)
    top_p: float = Field(default=1, ge=0, le=1)
    top_k: int = Field(default=0, ge=-1, lt=1 << 31)
    min_p: float = Field(default=0, ge=0, le=1)
    repetition_penalty: float = Field(default=1, gt=0, le=100, validation_alias=_PENALTY)
    presence_penalty: float = Field(default=0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0, ge=-2, le=2)
    seed: int | None = None
    top_logprobs: int = Field(default=0, ge=0, le=TOP_CANDIDATES)

    parallel_tool_calls: bool = True
    structured_outputs: StructuredOutputs | None = None


class ChatBody(GenerationBody):
    """A chat completion request."""

    messages: list[ChatMessage] = Field(min_length=1)
    max_tokens: int | None = Field(default=None, ge=1)
    max_completion_tokens: int | None = Field(default=None, ge=1)
    logprobs: bool = False
    n: int = Field(default=1, ge=1, le=32)

    tools: list[ChatTool] = []
    tool_choice: Annotated[ToolChoice, BeforeValidator(as_choice)] = ToolChoice(type="auto")

    response_format: ResponseFormat | None = None
    structured_output: ResponseFormat | None = None
    guided_json: Json | None = None
    guided_regex: str | None = None
    guided_choice: list[str] | None = None
    guided_grammar: str | None = None
    structural_tag: Json | None = None
    json_schema: Json | None = None
    grammar: str | None = None
