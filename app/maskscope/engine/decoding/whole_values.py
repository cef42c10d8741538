"""Notices where an output reaches a field that is chosen whole, and plans the tokens to write."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from maskscope.answers.outline import OutputField
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.validation.scanner import JsonScanner
from maskscope.constraints.pasted.document import Path
from maskscope.domain.steps import NULL, WholeChoice
from maskscope.engine.choosing.chooser import Chooser
from maskscope.engine.choosing.task_state import TaskState, ValueSlot, without_lead
from maskscope.engine.decoding.sequence_state import SequenceState
from maskscope.engine.requests import Decoding
from maskscope.engine.sampling.distribution import Distribution

_KEY_END = b'":'
_SPACES_SEARCHED = 140


@dataclass(frozen=True, slots=True)
class PlannedToken:
    """`choices` were made at this token. An `open` one may be any token that starts with it."""

    token: int
    in_value: bool
    choices: tuple[WholeChoice, ...] = ()
    open: bool = False


@dataclass(slots=True)
class _Text:
    """Text to write, with the byte range of each choice. That of a key left out is empty.

    It may end with the key of a field that has no value yet, which is then `awaited`.
    """

    data: bytes = b""
    choices: list[tuple[int, int, WholeChoice]] = field(default_factory=list)
    awaited: OutputField | None = None

    def add(self, text: str | bytes, choice: WholeChoice | None = None) -> None:
        start = len(self.data)
        self.data += text.encode(errors="replace") if isinstance(text, str) else text
        if choice:
            self.choices.append((start, len(self.data), choice))


class WholeValues:
    """Wherever the plan cannot be followed, it is dropped, and ordinary decoding goes on."""

    def __init__(self, state: TaskState, chooser: Chooser, output: SequenceState) -> None:
        self._state, self._chooser, self._output = state, chooser, output
        self._writer, self._tokens = state.writer, state.tokens
        self._by_path = {each.path: each for each in state.outline.walk(items=False)}
        spec = state.task.constraint
        self._knows_next_key = spec.key_order == "schema" and not spec.extra_keys
        keys = {to_json(each.name)[:-1].encode(errors="replace") for each in state.fields.values()}
        self._tail = max(map(len, keys)) + _SPACES_SEARCHED
        self._at_key = re.compile(rb'(?:%b)("\s*:\s*"?|"?)\Z' % b"|".join(map(re.escape, keys)))
        self._planned = deque[PlannedToken]()
        self._after_plan: tuple[int, ...] = ()
        self._has_started = False

    @property
    def draft(self) -> list[int]:
        """The rest of the plan, then the tokens that scoring the next value will read first."""
        return [*(each.token for each in self._planned), *self._after_plan] if self._planned else []

    def drop(self) -> None:
        self._planned.clear()

    def plan(self) -> Decoding[None]:
        """Call this before each step. It does nothing until the output reaches such a field."""
        if self._planned:
            return
        is_start, self._has_started = not self._has_started, True
        data, root = self._output.data, self._state.outline
        if not data and self._knows_next_key and root.members and not root.nullable:
            text = _Text(b"{")
            if self._chooser.is_chosen_ahead(root.members[0]):
                yield from self._add_members(text, root, 0)
                self._queue(text)
        elif reached := self._reached(data, is_start):
            yield from self._plan_value(*reached)

    def take(self, distribution: Distribution, banned: Collection[int]) -> PlannedToken | None:
        """The next token of the plan, if there is one and it is allowed."""
        if not self._planned:
            return None
        planned = self._planned.popleft()
        ways = np.array([planned.token])
        if planned.open:
            ways = self._tokens.starting_with(self._tokens.vocabulary.pieces[planned.token])
        ways = ways[distribution.allowed[ways]]
        if banned:
            ways = ways[~np.isin(ways, list(banned))]
        if not len(ways):
            self.drop()
            return None
        token = int(ways[distribution.logits[ways].argmax()])
        return planned if token == planned.token else replace(planned, token=token)

    def _reached(self, data: bytes, is_start: bool) -> tuple[OutputField, ValueSlot] | None:
        context, fields = list(self._output.context), self._state.fields
        if "" in fields:
            return (fields[""], ValueSlot(context, b"", data.lstrip())) if is_start else None
        found = self._at_key.search(data[-self._tail :])
        if not (found or is_start):  # a branch may start inside a value
            return None
        lead = b""
        if found and b":" not in found[1] and not self._writer.space:
            lead = _KEY_END[len(found[1]) :]
            if not self._output.forced().startswith(lead):
                return None
        scanner = JsonScanner()
        scanner.feed(data + lead)
        piece, begun = scanner.open_scalar, b""
        if piece and piece.kind != "key":
            begun = data[piece.start :]
        elif piece or not (data + lead).rstrip().endswith(b":"):
            return None
        elif data.endswith(b":"):
            lead = self._writer.space.encode()
        place = self._by_path.get(piece.path if piece else scanner.path)
        is_chosen = place and place.pointer in fields
        return (place, ValueSlot(context, lead, begun)) if place and is_chosen else None

    def _choice(self, place: OutputField, slot: ValueSlot) -> Decoding[WholeChoice | None]:
        prompt = self._output.context[: len(self._output.context) - len(self._output)]
        return (yield from self._chooser.choose(place, slot, prompt))

    def _plan_value(self, place: OutputField, slot: ValueSlot) -> Decoding[None]:
        choice = yield from self._choice(place, slot)
        for option, rest in _possible(choice, slot.begun):
            if self._accepts(slot.lead + rest):
                assert choice
                text = _Text(slot.lead)
                text.add(rest, replace(choice, chosen=option))
                longer = _Text(text.data, list(text.choices))
                if self._knows_next_key:
                    yield from self._add_following(longer, place.path)
                self._queue(longer if self._accepts(longer.data) else text)
                return

    def _add_following(self, text: _Text, path: Path) -> Decoding[None]:
        """Adds what comes after the value at `path`, as far as it is known."""
        if path:
            owner = self._by_path[path[:-1]]
            yield from self._add_members(text, owner, owner.members.index(self._by_path[path]) + 1)

    def _add_members(self, text: _Text, owner: OutputField, start: int) -> Decoding[None]:
        depth, is_first = len(owner.path) + 1, start == 0
        for member in owner.members[start:]:
            choice = None
            if self._chooser.is_chosen_ahead(member):
                choice = yield from self._choice(member, ValueSlot([], b""))
            if choice and choice.chosen == NULL and not member.nullable:
                text.add("", choice)
                continue
            if not (choice or member.required):
                return
            text.add(self._writer.before_member(depth, is_first) + self._writer.key(member.name))
            if not choice:
                text.awaited = member
                return
            text.add(choice.chosen, choice)
            is_first = False
        if not owner.irregular:
            text.add("}" if is_first else self._writer.closing(depth))
            yield from self._add_following(text, owner.path)

    def _accepts(self, data: bytes) -> bool:
        with self._output.mask.speculate():
            return not data or self._output.mask.accept_bytes(data)

    def _queue(self, text: _Text) -> None:
        is_json, vocabulary = self._state.outline.is_json, self._tokens.vocabulary
        data = without_lead(text.data) if is_json else text.data
        self._after_plan = self._state.opening_quote(text.awaited) if text.awaited else ()
        end, left = 0, list(text.choices)
        tokens = self._tokens.encode(data) or ()
        for index, token in enumerate(tokens):
            start, end = end, end + len(vocabulary.pieces[token])
            is_last = index == len(tokens) - 1
            made = tuple(choice for at, _, choice in left if at < end or is_last)
            left = left[len(made) :]
            in_value = bool(made) or any(a < end and start < b for a, b, _ in text.choices)
            is_open = is_last and is_json and data == text.data and not data[-1:].isdigit()
            self._planned.append(PlannedToken(token, in_value, made, is_open))
        if tokens and "" in self._state.fields:  # or an option could run on into a longer one
            self._planned.append(PlannedToken(self._stop_token, in_value=False))

    @property
    def _stop_token(self) -> int:
        return min(self._tokens.vocabulary.stops)


def _possible(choice: WholeChoice | None, begun: bytes) -> Iterator[tuple[str, bytes]]:
    """The options that start with `begun`, best first, each with the rest of its text."""
    texts = [choice.chosen, *(option.text for option in choice.options)] if choice else []
    for text in dict.fromkeys(texts):
        if (data := text.encode(errors="replace")).startswith(begun):
            yield text, data[len(begun) :]
