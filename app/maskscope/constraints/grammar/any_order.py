"""Parses the members of an object in any order, and keeps track of those that are written."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from maskscope.constraints.grammar import charsets, wording
from maskscope.constraints.grammar.member_sets import WrittenMembers
from maskscope.constraints.grammar.nodes import (
    EMPTY,
    AnyOrder,
    Chars,
    Cited,
    LazyChars,
    LazyChoice,
    Node,
    Reason,
    Seq,
    TextFinder,
)
from maskscope.domain.messages import msg

_MOST_NAMED = 6


def first_member(node: AnyOrder, *, exact: bool) -> Node:
    """The start of the members. Unless `exact`, it follows the node's looser form."""
    return _BeforeMember(WrittenMembers(node, exact))


class _BeforeMember(LazyChoice):
    def __init__(self, written: WrittenMembers) -> None:
        self._written = written

    def options(self, string: str) -> Sequence[Node]:
        return self._options

    @cached_property
    def _options(self) -> list[Node]:
        written, node = self._written, self._written.node
        rules = [(index, node.members[index]) for index in written.next_members()]
        options: list[Node] = [
            Seq((node.keys[index], _AfterOtherKey(written, index)))
            for index, rule in rules
            if not rule.text
        ]
        keys = [_Key(rule.text, index) for index, rule in rules if rule.text]
        is_free = any(rule.free for _, rule in rules)
        # A written key may start a longer one. Following it keeps such a parse apart from others.
        taken = [json.dumps(name, ensure_ascii=False) for name in written.other_keys]
        taken = [*(taken if options else ()), *(written.named_keys() if is_free else ())]
        keys += (_Key(text, None) for text in taken)
        return [_InKey(written, keys, 0, is_free), *options] if keys else options

    def ending(self, shortest: TextFinder) -> str:
        return _ending(self._written, shortest, with_member=True)

    def why_not(self, char: str) -> Reason | None:
        missing = [wording.quoted(text[1:-1]) for text in self._written.missing_keys()]
        if not missing or char == '"':
            return None
        return Reason(msg("The object still lacks {keys}.", keys=_shortened(missing)))


class _Key(NamedTuple):
    """A key as JSON, and the index of its member. Without one it is taken, so it cannot end."""

    text: str
    member: int | None


class _InKey(LazyChars):
    """The named `keys` that match the `offset` characters which have been read."""

    def __init__(self, written: WrittenMembers, keys: list[_Key], offset: int, free: bool) -> None:
        self._written, self._keys, self._offset, self.free = written, keys, offset, free
        self._after: dict[str, list[Node]] = {}
        first = keys[0].member
        key = None if first is None else written.node.keys[first]
        self.cite = key if isinstance(key, Cited) else None

    @cached_property
    def _by_char(self) -> Mapping[str, list[_Key]]:
        groups: defaultdict[str, list[_Key]] = defaultdict(list)
        for key in self._keys:
            if key.member is not None or self._offset + 1 < len(key.text):
                groups[key.text[self._offset]].append(key)
        return groups

    @property
    def chars(self) -> Chars:
        return charsets.chars_of(self._by_char)

    def after(self, char: str) -> Sequence[Node]:
        if char not in self._by_char:
            return ()
        if char not in self._after:
            self._after[char] = list(self._following(self._by_char[char]))
        return self._after[char]

    def _following(self, keys: list[_Key]) -> Iterator[Node]:
        offset = self._offset + 1
        if longer := [key for key in keys if len(key.text) > offset]:
            yield _InKey(self._written, longer, offset, self.free)
        for text, member in keys:
            if len(text) == offset and member is not None:
                yield _value(self._written, member)

    def continuations(self, most: int) -> Iterable[str]:
        return (key.text[self._offset : -1] for key in self._keys)

    def ending(self, shortest: TextFinder) -> str:
        required, members = self._written.node.required, self._written.node.members
        named = [(text, member) for text, member in self._keys if member is not None]
        # A required key has to be written anyway, so it adds nothing to the ending.
        named = [key for key in named if members[key[1]].once & required][:1] or named
        endings = (
            text[self._offset :]
            + shortest.text(self._written.node.values[member])
            + _ending(self._written.with_member(member), shortest)
            for text, member in named
        )
        return min(endings, key=len, default="")

    def why_not(self, char: str) -> Reason | None:
        written, begun = self._written, self._keys[0].text[: self._offset] + char
        taken = (*written.named_keys(), *(key.text for key in self._keys if key.member is None))
        if text := next((text for text in taken if text.startswith(begun)), None):
            return _repeated(written.node, json.loads(text))
        if written.node.most is None:
            return None
        return Reason(msg("`maxProperties` leaves room only for the keys that the object needs."))


class _AfterOtherKey(LazyChoice):
    def __init__(self, written: WrittenMembers, member: int) -> None:
        self._written, self._member = written, member
        self._values: dict[str | None, Node] = {}

    def options(self, string: str) -> Sequence[Node]:
        written = self._written
        is_tracked = written.exact and written.node.members[self._member].distinct
        name = json.loads(string) if is_tracked else None
        if name in written.other_keys:
            return ()
        if name not in self._values:
            self._values[name] = _value(written, self._member, name)
        return (self._values[name],)

    def ending(self, shortest: TextFinder) -> str:
        value = shortest.text(self._written.node.values[self._member])
        return value + _ending(self._written.with_member(self._member), shortest)


class _AfterMember(LazyChoice):
    def __init__(self, written: WrittenMembers) -> None:
        self._written = written

    def options(self, string: str) -> Sequence[Node]:
        return self._options

    @cached_property
    def _options(self) -> list[Node]:
        written, node = self._written, self._written.node
        if not written.may_close:
            return [Seq((node.early_separator, _BeforeMember(written)))]
        if not written.next_members():
            return [Seq((node.close, _Full(node)))]
        return [Seq((node.separator, _BeforeMember(written))), node.close]

    def ending(self, shortest: TextFinder) -> str:
        return _ending(self._written, shortest)


class _Full(LazyChoice):
    """The end of an object that had to close. It only explains why."""

    def __init__(self, node: AnyOrder) -> None:
        self._node = node

    def options(self, string: str) -> Sequence[Node]:
        return (EMPTY,)

    def ending(self, shortest: TextFinder) -> str:
        return ""

    def why_not(self, char: str) -> Reason:
        if self._node.unique_items:
            return Reason(msg("The array has all the items that it may have."))
        return Reason(msg("The object has all the keys that it may have."))


def _repeated(node: AnyOrder, name: str) -> Reason:
    text = wording.quoted(name)
    if node.unique_items:
        return Reason(msg("The array already has the item {item}.", item=text), node.unique_items)
    return Reason(msg("The object already has the key {key}.", key=text))


def _value(written: WrittenMembers, member: int, name: str | None = None) -> Node:
    return Seq((written.node.values[member], _AfterMember(written.with_member(member, name))))


def _ending(written: WrittenMembers, shortest: TextFinder, *, with_member: bool = False) -> str:
    """The text that ends the object. `with_member` is for when a separator has been written."""
    node = written.node
    members = written.cheapest_ending(shortest, with_member=with_member) or []
    texts = [shortest.text(node.keys[i]) + shortest.text(node.values[i]) for i in members]
    joined = shortest.text(node.separator).join(texts if with_member else ["", *texts])
    return joined + shortest.text(node.close)


def _shortened(names: list[str]) -> list[str]:
    if len(names) <= _MOST_NAMED:
        return names
    return [*names[: _MOST_NAMED - 1], msg("{n} more", n=len(names) - _MOST_NAMED + 1)]
