"""Models of one JSON chunk of a reply from OpenAI's API or Ollama's. Other fields are ignored."""

from pydantic import AliasChoices, BaseModel, Field


class TokenLogprob(BaseModel):
    token: str = ""
    raw: list[int] | None = Field(default=None, alias="bytes")
    logprob: float | None = None
    top_logprobs: list["TokenLogprob"] | None = None


class ChunkFunction(BaseModel):
    """A function call. OpenAI sends `arguments` as JSON fragments, and Ollama as one object."""

    name: str | None = None
    arguments: str | dict[str, object] | None = None


class CallPart(BaseModel):
    """The part of a tool call that one chunk carries."""

    index: int | None = None
    function: ChunkFunction = ChunkFunction()


class ChunkMessage(BaseModel):
    content: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    thinking: str | None = None
    refusal: str | None = None
    tool_calls: list[CallPart] | None = None

    @property
    def thought(self) -> str:
        return self.reasoning or self.reasoning_content or self.thinking or ""


class _Logprobs(BaseModel):
    content: list[TokenLogprob] | None = None


class _Choice(BaseModel):
    delta: ChunkMessage | None = Field(
        default=None, validation_alias=AliasChoices("delta", "message")
    )
    logprobs: _Logprobs | None = None
    finish_reason: str | None = None


class _Usage(BaseModel):
    completion_tokens: int | None = None


class OpenAiChunk(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None

    @property
    def message(self) -> ChunkMessage | None:
        return self.choices[0].delta if self.choices else None

    @property
    def logprobs(self) -> list[TokenLogprob] | None:
        listed = self.choices[0].logprobs if self.choices else None
        return listed.content if listed else None

    @property
    def finish_reason(self) -> str | None:
        return self.choices[0].finish_reason if self.choices else None

    @property
    def tokens(self) -> int | None:
        return self.usage.completion_tokens if self.usage else None


class OllamaChunk(BaseModel):
    message: ChunkMessage | None = None
    logprobs: list[TokenLogprob] | None = None
    done: bool = False
    done_reason: str | None = None
    tokens: int | None = Field(default=None, alias="eval_count")

    @property
    def finish_reason(self) -> str | None:
        return (self.done_reason or "stop") if self.done else None
