"""Everything that affects a generation."""

from typing import Literal, Self

from pydantic import Field, PrivateAttr

from maskscope.domain.conversation import Turn
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.servers import ServerChoice
from maskscope.domain.serving import ServeOptions

Layout = Literal["indented", "compact", "free"]
Weights = Literal["int8", "int4", "int4-npu"]
Calls = Literal["one", "several", "optional"]
# `auto`, then the names in `constraints.tools.formats`, which is too slow to load for a menu.
CALL_FORMAT_CHOICES = ("auto", "json", "hermes", "llama3", "mistral")
EngineName = Literal["traced", "native", "server"]
# The device property that turns off all of OpenVINO's rounding for speed, whatever the CPU has.
EXACT_PRECISION = ("EXECUTION_MODE_HINT", "ACCURACY")


class SiblingFile(FrozenModel):
    """The target of a `$ref`, carried along so that nothing reads the disk again."""

    name: str
    text: str


class DerivedSchema(FrozenModel):
    """The JSON Schema of the class `root`, from the code that has the hash `digest`.

    `classes` names every class in that code that could be the root.
    """

    digest: str
    root: str
    classes: tuple[str, ...]
    text: str


class ConstraintSpec(FrozenModel):
    """A constraint exactly as typed, and the options that shape its grammar.

    `calls` and `call_format` are for tools. A format of `auto` is the model's own, which a run
    settles before it starts; without a model it means plain JSON. `plugins` names the validators
    and token filters that are switched on. `root` and `derived` are for Pydantic: no `root` means
    the last class. A `verbatim` source came from a program, so nothing in it is unwrapped.
    """

    kind: str = "json_schema"
    source: str = ""
    layout: Layout = "indented"
    extra_keys: bool = False
    files: tuple[SiblingFile, ...] = ()
    calls: Calls = "one"
    call_format: str = "auto"
    plugins: tuple[str, ...] = ()
    root: str = ""
    derived: DerivedSchema | None = None
    verbatim: bool = False
    # Private, so that it is never written to a file and no file or request can set it.
    _permitted: str | None = PrivateAttr(default=None)

    @property
    def may_run(self) -> bool:
        """Whether the user has asked for exactly this source to be run as code."""
        return self._permitted == self.source

    def permitted(self, may_run: bool = True) -> Self:
        spec = self.model_copy()
        spec._permitted = self.source if may_run else None
        return spec


class Sampling(FrozenModel):
    """Temperature 0 is greedy, and `top_k` 0 is off. Without a seed, each run draws its own."""

    temperature: float = Field(default=0.0, ge=0, le=100)
    top_k: int = Field(default=0, ge=0, lt=1 << 31)
    top_p: float = Field(default=1.0, gt=0, le=1)
    repetition_penalty: float = Field(default=1.0, gt=0, le=100)
    seed: int | None = Field(default=None, ge=0)


class Task(FrozenModel):
    """The part of a request that a preset keeps: it means the same on any machine.

    `think` is how many tokens of free reasoning may come before the constraint applies. `turns`
    is the conversation so far: it stands between `system` and `prompt`.
    """

    constraint: ConstraintSpec = ConstraintSpec()
    prompt: str = ""
    system: str = ""
    describe: bool = True
    sampling: Sampling = Sampling()
    max_tokens: int = Field(default=256, ge=1)
    close: bool = True
    think: int = Field(default=0, ge=0)
    turns: tuple[Turn, ...] = ()

    def with_constraint(self, **changes: object) -> Self:
        return self.replace(constraint=self.constraint.replace(**changes))

    def with_sampling(self, **changes: object) -> Self:
        return self.replace(sampling=self.sampling.replace(**changes))


class ModelChoice(FrozenModel):
    """`name` is a hub id or a folder. `weights` matters only if the model needs converting."""

    name: str
    weights: Weights | None = None
    device: str = "auto"
    properties: tuple[tuple[str, str], ...] = ()


class OutputPrefix(FrozenModel):
    """Where the output starts: tokens kept from an earlier run, one picked, then typed text.

    `fingerprint` is that of the model whose tokens they are.
    """

    fingerprint: str = ""
    kept: tuple[int, ...] = ()
    picked: int | None = None
    typed: str = ""


class Request(FrozenModel):
    """With `constrained` off nothing is masked, but the constraint still judges the output.

    Only the `server` engine reads `server`, and it reads nothing of `model`. `served` is set for a
    run that a client of our own server asked for.
    """

    task: Task
    model: ModelChoice
    server: ServerChoice | None = None
    served: ServeOptions | None = None
    engine: EngineName = "traced"
    start: OutputPrefix = OutputPrefix()
    constrained: bool = True
    drafts: bool = True
    diagnose: bool = True
    compile_seconds: float = Field(default=COMPILE_SECONDS, gt=0)

    @property
    def needs_call_format(self) -> bool:
        """Whether it leaves the format of tool calls to the model."""
        return self.task.constraint.kind == "tools" and self.task.constraint.call_format == "auto"

    def with_call_format(self, own_format: str) -> Self:
        if not self.needs_call_format:
            return self
        return self.replace(task=self.task.with_constraint(call_format=own_format))

    def as_traced(self) -> Self:
        """The traced request that can follow this one's output. GenAI allows any whitespace."""
        if self.engine == "traced":
            return self
        return self.replace(task=self.task.with_constraint(layout="free"), engine="traced")
