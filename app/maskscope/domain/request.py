"""Everything that affects a generation."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, PrivateAttr

from maskscope.domain.conversation import PromptTemplate, Turn
from maskscope.domain.examples import Example, FittedWeights
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.kinds import KINDS
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.servers import ServerChoice
from maskscope.domain.serving import ServeOptions

Layout = Literal["indented", "compact", "free", "line"]
DescribeAs = Literal["fields", "schema"]
DescribeAt = Literal["start", "end"]
Choose = Literal["whole", "tokens"]
Overlap = Literal["auto", "allow", "forbid"]
KeyOrder = Literal["schema", "any"]
Weights = Literal["int8", "int4", "int4-npu"]
Calls = Literal["one", "several", "optional"]
# `auto`, then the names in `constraints.tools.formats`, which is too slow to import for a menu.
CALL_FORMAT_CHOICES = ("auto", "json", "hermes", "llama3", "mistral")
EngineName = Literal["traced", "native", "server"]
# The device property that disables all of OpenVINO's reduced-precision arithmetic, on any CPU.
EXACT_PRECISION = ("EXECUTION_MODE_HINT", "ACCURACY")
QUOTE_KEYWORD = "x-quote"


class QuotableText(FrozenModel):
    """A text that `x-quote` values may be taken from: a row's cell, or else the prompt."""

    column: str | None = None
    text: str


class SiblingFile(FrozenModel):
    """A copy of a file that a `$ref` points to, so that it is not read from disk again."""

    name: str
    text: str


class DerivedSchema(FrozenModel):
    """The JSON Schema of the Pydantic class `root`, from source code with the hash `digest`.

    `classes` lists every class in that code that could be the root.
    """

    digest: str
    root: str
    classes: tuple[str, ...]
    text: str


class ConstraintSpec(FrozenModel):
    """A constraint exactly as typed, and the options that affect its grammar.

    `calls` and `call_format` apply to tools. The format `auto` is resolved to the model's own
    before a run starts, and means plain JSON without a model. `plugins` names the enabled
    validators and token filters. `root` and `derived` apply to Pydantic, where an empty `root`
    means the last class. A `verbatim` source came from a program, so it is never unwrapped.

    `quotable` is the input of one run, for `x-quote`. Without one, any text may be quoted. It is
    None until the run starts, and empty for a trial run that stands for all inputs.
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
    key_order: KeyOrder = "schema"
    quotable: tuple[QuotableText, ...] | None = None
    # Private, so that it is never written to a file and no file or request can set it.
    _permitted: str | None = PrivateAttr(default=None)

    @property
    def may_run(self) -> bool:
        """Whether the user has allowed exactly this source to run as code."""
        return self._permitted == self.source

    @property
    def may_quote(self) -> bool:
        """False if the constraint plainly has no `x-quote`, so that it need not carry the input."""
        texts = (
            self.source,
            self.derived.text if self.derived else "",
            *(f.text for f in self.files),
        )
        is_translated = all(kind.name != self.kind for kind in KINDS)
        return is_translated or any(QUOTE_KEYWORD in text for text in texts)

    def for_other_engines(self) -> Self:
        """Without the settings that only Maskscope's own mask can apply."""
        return self.replace(key_order="schema", quotable=None)

    def permitted(self, may_run: bool = True) -> Self:
        spec = self.model_copy()
        spec._permitted = self.source if may_run else None
        return spec


class Sampling(FrozenModel):
    """Sampling settings. Temperature 0 is greedy, `top_k` 0 is off, and no seed means random.

    The repetition penalty applies to the tokens of the prompt too. The other two do not.
    """

    temperature: float = Field(default=0.0, ge=0, le=100)
    top_k: int = Field(default=0, ge=0, lt=1 << 31)
    top_p: float = Field(default=1.0, gt=0, le=1)
    min_p: float = Field(default=0.0, ge=0, lt=1)
    repetition_penalty: float = Field(default=1.0, gt=0, le=100)
    presence_penalty: float = Field(default=0.0, ge=-2, le=2)
    frequency_penalty: float = Field(default=0.0, ge=-2, le=2)
    seed: int | None = Field(default=None, ge=0)

    @property
    def has_penalty(self) -> bool:
        return self.repetition_penalty != 1 or bool(self.presence_penalty or self.frequency_penalty)


class Task(FrozenModel):
    """The machine-independent part of a request, which a preset stores.

    `think` is the number of unconstrained reasoning tokens allowed before the constraint applies.
    `turns` is the conversation so far, which goes between `system` and `prompt`.

    The prompt shows `shots` of the `examples` (None is automatic): the `nearest` to the input, or
    the same for every row. If it is to `choose` whole values, `spans` has the pointers of the
    strings that are chosen among spans of the input, beside those with `x-quote`. Without
    `weights`, they are fitted on the examples if it is to `calibrate`. `template` is what the
    prompts were filled from.

    The defaults are those of a stored file that lacks a setting. Use `new_task` for a new one.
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
    describe_as: DescribeAs = "schema"
    describe_at: DescribeAt = "end"
    choose: Choose = "tokens"
    spans: Literal["auto"] | tuple[str, ...] = "auto"
    overlap: Overlap = "auto"
    shots: int | None = Field(default=None, ge=0)
    nearest: bool = False
    calibrate: bool = True
    weights: FittedWeights | None = None
    template: PromptTemplate | None = None
    examples: tuple[Example, ...] = ()

    def with_examples(self, examples: Iterable[Example]) -> Self:
        """Also drops the weights, which were fitted on other examples."""
        return self.replace(examples=tuple(examples), weights=None)

    def with_constraint(self, **changes: object) -> Self:
        return self.replace(constraint=self.constraint.replace(**changes))

    def with_quotable(self, texts: Iterable[QuotableText] | None) -> Self:
        """Sets the input for `x-quote`, if the constraint may need it."""
        kept = tuple(texts) if texts is not None and self.constraint.may_quote else None
        return self if kept == self.constraint.quotable else self.with_constraint(quotable=kept)

    def with_input(self) -> Self:
        """The task as it runs. It quotes from the cells that its prompts hold, or its prompt."""
        cells, prompts = self.constraint.quotable, (self.prompt, self.system)
        if cells is not None and all(
            cell.column is not None and any(cell.text in text for text in prompts) for cell in cells
        ):
            return self.with_quotable(cells)
        return self.with_quotable([QuotableText(text=self.prompt)])

    def with_sampling(self, **changes: object) -> Self:
        return self.replace(sampling=self.sampling.replace(**changes))


NEW_TASK_SETTINGS = {"describe_as": "fields", "describe_at": "start", "choose": "whole"}


def new_task(constraint: ConstraintSpec | None = None, **settings: object) -> Task:
    """A task with the settings that a small model follows best. A stated layout is kept."""
    spec = constraint or ConstraintSpec()
    if "layout" not in spec.model_fields_set and spec.kind != "xsd":
        spec = spec.replace(layout="line")
    return Task.model_validate({"constraint": spec, **NEW_TASK_SETTINGS, **settings})


class ModelChoice(FrozenModel):
    """A model and its device. `name` is a hub id or a folder; `weights` applies to conversion."""

    name: str
    weights: Weights | None = None
    device: str = "auto"
    properties: tuple[tuple[str, str], ...] = ()


class OutputPrefix(FrozenModel):
    """The forced start of an output: tokens `kept` from a run, a `picked` token, then `typed` text.

    `fingerprint` identifies the model that the token ids belong to.
    """

    fingerprint: str = ""
    kept: tuple[int, ...] = ()
    picked: int | None = None
    typed: str = ""


class Request(FrozenModel):
    """A task, with the model or server and the engine that are to run it.

    If `constrained` is false, nothing is masked but the output is still validated. Only the
    `server` engine reads `server`, and it ignores `model`. `served` is set for a run that a client
    of Maskscope's own server requested.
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
        """Whether the tool call format has yet to be detected from the model."""
        return self.task.constraint.kind == "tools" and self.task.constraint.call_format == "auto"

    def with_call_format(self, call_format: str) -> Self:
        if not self.needs_call_format:
            return self
        return self.replace(task=self.task.with_constraint(call_format=call_format))

    def as_traced(self) -> Self:
        """The traced request that accepts this one's output. GenAI allows any whitespace."""
        if self.engine == "traced":
            return self
        return self.replace(task=self.task.with_constraint(layout="free"), engine="traced")
