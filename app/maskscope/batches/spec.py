"""`BatchSpec`: a batch's settings, stored beside its results so that it can be resumed."""

import hashlib
import secrets
from collections.abc import Iterator

from pydantic import Field

from maskscope.batches.inputs import Inputs, InputSource
from maskscope.batches.scoring import check_expected
from maskscope.documents.presets import PlanItem
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import InputError
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.kinds import writes_json
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import NEW_TASK_SETTINGS, Request, Task
from maskscope.domain.servers import ServerChoice
from maskscope.domain.templates import filled, fold, placeholders

# Extra placeholders in an item's prompt: the plan's prompt, and the item's 1-based number.
ITEM_VALUES = ("request", "number")
_SEEDS = 2**31
# Settings that may change on resume, as they only affect where and how fast a row runs.
_MAY_CHANGE = (
    "model.device",
    "model.properties",
    "drafts",
    "compile_seconds",
    *(f"server.{name}" for name in ServerChoice.model_fields if name != "model"),
)
_LONGEST_SHOWN = 60


class Variant(FrozenModel):
    name: str = ""
    request: Request


class BatchSpec(FrozenModel):
    """A batch's settings. Each variant samples each input row `count` times; `inputs` is a hash."""

    title: str = ""
    variants: tuple[Variant, ...] = Field(min_length=1)
    items: tuple[PlanItem, ...] = ()
    source: InputSource | None = None
    count: int = Field(default=1, ge=1)
    inputs: str = ""
    input_rows: int = 1
    unreadable: tuple[int, ...] = ()  # the input rows whose documents `inputs` leaves out
    seed: int = 0
    runs_code: bool = False  # only a record: a file can never permit code to run

    @property
    def cases(self) -> int:
        """The number of rows in one variant, not counting items."""
        return self.input_rows * self.count

    @property
    def tasks(self) -> list[Task]:
        return [*(each.request.task for each in self.variants), *(i.task for i in self.items)]

    @property
    def columns(self) -> list[str]:
        """The input columns that the prompts use."""
        names = [name for each in self.variants for name in placeholders(each.request.task)]
        later = [name for item in self.items for name in placeholders(item.task)]
        return names + [name for name in later if fold(name) not in ITEM_VALUES]

    @property
    def is_greedy(self) -> bool:
        """Whether no output depends on its seed. Plans are always greedy, so they are ignored."""
        sampled = [item.task for item in self.items] or self.tasks
        return not any(task.sampling.temperature for task in sampled)

    def row_seed(self, row: int, attempt: int) -> int:
        digest = hashlib.sha256(f"{self.seed}/{row}/{attempt}".encode()).digest()
        return int.from_bytes(digest[:8]) % _SEEDS

    def with_inputs(self, inputs: Inputs) -> "BatchSpec":
        """Checks that `inputs` fit the prompts. Returns a copy with their hash and a seed."""
        self._check_items()
        self._check_columns(inputs)
        check_expected(inputs, writes_json(self.tasks[0].constraint.kind))
        given = self.tasks[0].sampling.seed
        return self.replace(
            inputs=inputs.fingerprint(),
            input_rows=len(inputs.rows),
            unreadable=tuple(inputs.unreadable),
            runs_code=any(task.constraint.may_run for task in self.tasks),
            seed=secrets.randbelow(_SEEDS) if given is None else given,
        )

    def for_resume(self, now: Request) -> "BatchSpec":
        """A stored batch, ready to resume with the device, server and code permission of `now`."""
        spec, place = now.task.constraint, now.model.model_dump(include={"device", "properties"})

        def permitted(task: Task) -> Task:
            may_run = self.runs_code and spec.may_run and spec.source == task.constraint.source
            return task.replace(constraint=task.constraint.permitted(may_run))

        def adapted(variant: Variant) -> Variant:
            request = variant.request.replace(
                task=permitted(variant.request.task),
                model=variant.request.model.replace(**place),
                server=_current_server(variant.request, now),
                drafts=now.drafts,
                compile_seconds=now.compile_seconds,
            )
            return variant.replace(request=request)

        items = tuple(item.replace(task=permitted(item.task)) for item in self.items)
        return self.replace(variants=tuple(map(adapted, self.variants)), items=items)

    def as_begun(self, stored: "BatchSpec") -> "BatchSpec":
        """Undoes the defaults of a new task, if `stored` was begun before they existed."""

        def as_before(variant: Variant, earlier: Variant) -> Variant:
            task, old = variant.request.task, earlier.request.task
            if not old.model_fields_set.isdisjoint(NEW_TASK_SETTINGS):
                return variant
            task = task.replace(**{name: getattr(old, name) for name in NEW_TASK_SETTINGS})
            if (task.constraint.layout, old.constraint.layout) == ("line", "indented"):
                task = task.with_constraint(layout="indented")
            return variant.replace(request=variant.request.replace(task=task))

        if len(self.variants) != len(stored.variants):
            return self
        return self.replace(variants=tuple(map(as_before, self.variants, stored.variants)))

    def task_of(self, variant: str, item: str) -> Task:
        """The task of a row, with its placeholders."""
        named = {each.name: each.request.task for each in self.variants}
        return (
            {each.key: each.task for each in self.items}.get(item)
            or named.get(variant)
            or self.tasks[0]
        )

    def changes_from(self, stored: "BatchSpec") -> list[str]:
        """Describes each difference from `stored` that would change the rows."""
        before, after = stored._settings(), self._settings()
        changes: list[str] = [msg("the inputs")] if self.inputs != stored.inputs else []
        if self.runs_code != stored.runs_code:
            changes.append(msg("whether the classes may run as code"))
        outline = [name for name in ("variants", "items") if before[name] != after[name]]
        for name in outline or before | after:
            if before.get(name) != after.get(name):
                was = str(before.get(name, ""))
                with_value = msg("`{name}` (it was `{value}`)", name=name, value=was)
                changes.append(with_value if _is_short(was) else f"`{name}`")
        return changes

    def _settings(self) -> dict[str, object]:
        found: dict[str, object] = {
            "count": self.count,
            "variants": ", ".join(each.name for each in self.variants) or "none",
            "items": ", ".join(item.key for item in self.items) or "none",
        }
        for index, variant in enumerate(self.variants):
            for name, value in _leaves(variant.request.model_dump(mode="json")):
                if name not in _MAY_CHANGE:
                    owner = f"{variant.name}: " if index else ""
                    found[owner + name.removeprefix("task.")] = value
        for item in self.items:
            found.update(_leaves(item.task.model_dump(mode="json"), f"{item.key}: "))
        return found

    def _check_items(self) -> None:
        if self.items and len(self.variants) > 1:
            message = msg("An experiment cannot use a two-stage preset.")
            raise InputError(message, msg("Remove the variants."))
        keys = [item.key for item in self.items]
        if len(set(keys)) < len(keys) or not all(keys):
            raise InputError(msg("Each item of a plan needs a unique key."))
        for item in self.items:
            if not (item.task.prompt or item.task.system):
                raise InputError(msg("The item `{key}` has no prompt.", key=item.key))

    def _check_columns(self, inputs: Inputs) -> None:
        known = set(map(fold, inputs.columns))
        hint = msg("The columns are {names}.", names=[*map(_placeholder, inputs.columns)])
        for name in (_placeholder(name) for name in self.columns if fold(name) not in known):
            if not self.source:
                message = msg("The prompt uses {name}, but there are no inputs.", name=name)
                raise InputError(message, msg("Give a file or a folder of inputs."))
            path = self.source.path
            message = msg(
                "The prompt uses {name}, but {path} has no such column.", name=name, path=path
            )
            raise InputError(message, sentences(hint, inputs.hint))
        for variant in self.variants if self.source else ():
            if not placeholders(variant.request.task):
                message = msg("The prompt uses no column, so every row would get the same prompt.")
                if len(self.variants) > 1:
                    message = msg("In `{name}`: {text}", name=variant.name, text=message)
                raise InputError(message, hint)


BATCH_SPECS = FileFormat("batch", 1, BatchSpec)


def smoke_test_request(request: Request) -> Request:
    """A one-token request with dummy inputs. If it fails, every row would fail."""
    task = filled(request.task, dict.fromkeys(placeholders(request.task), "a"))
    brief = task.replace(max_tokens=1, close=False, think=0, choose="tokens", calibrate=False)
    if placeholders(request.task):
        brief = brief.with_quotable(())  # a dummy input may hold nothing that can be quoted
    return request.replace(task=brief, server=request.server and request.server.replace(retries=0))


def _current_server(stored: Request, now: Request) -> ServerChoice | None:
    """Takes the address and key from `now`, as a file must never choose where inputs are sent."""
    if stored.engine != "server":
        return None
    if stored.server and now.server:
        return now.server.replace(model=stored.server.model, rewritten=stored.server.rewritten)
    message = msg("This batch was started on a server.")
    if stored.server:
        message = msg("This batch was started on the server at {host}.", host=stored.server.host)
    hint = msg("To resume it, choose the Server engine and its address in the run settings.")
    raise InputError(message, hint)


def _placeholder(column: str) -> str:
    return f"`{{{{{column[:_LONGEST_SHOWN]}}}}}`"


def _is_short(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_SHOWN and "\n" not in text and "`" not in text


def _leaves(settings: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name, "not set" if value is None else value
