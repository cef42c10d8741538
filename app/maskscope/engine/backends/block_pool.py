"""Decides which blocks of the paged KV cache hold which tokens, and who may write to them.

The blocks form a tree: a block's parent holds the tokens just before its own. So sequences that
start alike share blocks, and a finished sequence's blocks serve later ones until they are evicted.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from maskscope.engine.backends.stateful import common_length


class BlockStorage(Protocol):
    """The memory of the blocks, which are numbered from 0."""

    def grow(self, blocks: int) -> None:
        """Makes room for this many blocks in all, and keeps the present ones."""

    def copy(self, source: int, target: int) -> None: ...

    def erase(self, block: int) -> None: ...


@dataclass(eq=False, slots=True)
class _Block:
    index: int
    parent: "_Block | None"
    writer: int  # the sequence that last wrote to it
    tokens: list[int] = field(default_factory=list)
    children: "dict[_Block, None]" = field(default_factory=dict)
    users: int = 0


@dataclass(slots=True)
class _Table:
    """A sequence's cached tokens, their blocks, and the empty blocks reserved for it."""

    tokens: list[int] = field(default_factory=list)
    blocks: list[_Block] = field(default_factory=list)
    reserved: list[int] = field(default_factory=list)


class BlockPool:
    """Starts with `size` blocks. It grows, up to `capacity`, only while all of them are in use."""

    def __init__(self, storage: BlockStorage, block_size: int, size: int, capacity: int) -> None:
        self.block_size = block_size
        self.capacity = capacity
        self.size = 0
        self._storage = storage
        self._root = _Block(-1, None, -1)
        self._tables: dict[int, _Table] = {}
        self._free: list[int] = []
        # Cached blocks that no sequence uses, in eviction order. Children precede their parents.
        self._unused: dict[_Block, None] = {}
        self._grow(size)

    @property
    def available(self) -> int:
        """The number of blocks that can still be reserved."""
        return len(self._free) + len(self._unused) + self.capacity - self.size

    def match(self, sequence_id: int, tokens: list[int]) -> int:
        """Moves the sequence to the longest cached prefix of `tokens`, and returns its length."""
        table = self._tables.setdefault(sequence_id, _Table())
        length = common_length(table.tokens, tokens)
        blocks = table.blocks[: self._blocks_for(length)]
        if length < len(tokens):
            found, found_length = self._search(table.blocks[: length // self.block_size], tokens)
            if found_length > length:
                blocks, length = found, found_length
        if blocks != table.blocks:
            for block in blocks:
                block.users += 1
                self._unused.pop(block, None)
            self._leave(table.blocks)
        table.blocks, table.tokens = blocks, tokens[:length]
        return length

    def reserve(self, sequence_id: int, length: int) -> bool:
        """Lets the sequence grow to `length` tokens. False if there are too few blocks."""
        table = self._tables[sequence_id]
        offset = len(table.tokens) % self.block_size
        last = table.blocks[-1] if offset else None
        # Tokens after the offset are overwritten only if they are its own, such as a wrong draft.
        must_copy = last is not None and (
            last.users > 1 or (len(last.tokens) > offset and last.writer != sequence_id)
        )
        needed = self._blocks_for(length) - len(table.blocks) - len(table.reserved) + must_copy
        if needed > self.available:
            return False
        for _ in range(needed):
            table.reserved.append(self._allocate())
        if last and must_copy:
            copy = self._attach(table.reserved.pop(), last.parent or self._root, sequence_id)
            self._storage.copy(last.index, copy.index)
            copy.tokens = last.tokens[:offset]
            table.blocks[-1] = copy
            self._leave([last])
        elif last:
            del last.tokens[offset:]
            last.writer = sequence_id
            for child in list(last.children):
                self._drop(child)
        return True

    def block_table(self, sequence_id: int, length: int) -> list[int]:
        """The blocks for the sequence's first `length` tokens, which must have been reserved."""
        table = self._tables[sequence_id]
        fresh = table.reserved[: self._blocks_for(length) - len(table.blocks)]
        for index in fresh:
            # Attention multiplies unused slots by zero, which would not cancel a leftover NaN.
            self._storage.erase(index)
        return [block.index for block in table.blocks] + fresh

    def commit(self, sequence_id: int, tokens: Sequence[int]) -> None:
        """Records that a forward pass has written `tokens` to the sequence's blocks."""
        table, done = self._tables[sequence_id], 0
        while done < len(tokens):
            offset = len(table.tokens) % self.block_size
            if not offset:
                parent = table.blocks[-1] if table.blocks else self._root
                table.blocks.append(self._attach(table.reserved.pop(0), parent, sequence_id))
            part = tokens[done : done + self.block_size - offset]
            table.blocks[-1].tokens += part
            table.tokens += part
            done += len(part)

    def release(self, sequence_id: int, reusable: bool) -> None:
        table = self._tables.pop(sequence_id, _Table())
        self._free += table.reserved
        self._leave(table.blocks)
        if not reusable and (first := next((b for b in table.blocks if not b.users), None)):
            self._drop(first)

    def discard(self, writers: Collection[int]) -> None:
        """Frees the unused, childless blocks of these writers, and parents that become so."""
        for block in [each for each in self._unused if each.writer in writers]:
            while block in self._unused and not block.children:
                self._drop(block)
                block = block.parent or self._root

    def clear(self) -> None:
        """Frees every block that no sequence uses."""
        while self._unused:
            self._drop(next(iter(self._unused)))

    def _blocks_for(self, length: int) -> int:
        return -(-length // self.block_size)

    def _search(self, blocks: list[_Block], tokens: list[int]) -> tuple[list[_Block], int]:
        """Extends `blocks`, which are full, along the cached path that best matches `tokens`."""
        length, matched = len(blocks) * self.block_size, self.block_size
        while matched == self.block_size:
            wanted, best, matched = tokens[length : length + self.block_size], None, 0
            for child in (blocks[-1] if blocks else self._root).children:
                if matched == len(wanted):
                    break
                if child.tokens[: matched + 1] == wanted[: matched + 1]:
                    best, matched = child, common_length(child.tokens, wanted)
            if best:
                blocks.append(best)
                length += matched
        return blocks, length

    def _attach(self, index: int, parent: _Block, writer: int) -> _Block:
        block = _Block(index, parent, writer, users=1)
        parent.children[block] = None
        return block

    def _leave(self, blocks: list[_Block]) -> None:
        for block in reversed(blocks):
            block.users -= 1
            if not block.users:
                self._unused[block] = None

    def _allocate(self) -> int:
        if not self._free and self._unused:
            self._drop(next(iter(self._unused)))
        elif not self._free:
            self._grow(min(2 * self.size, self.capacity))
        return self._free.pop()

    def _grow(self, size: int) -> None:
        self._storage.grow(size)
        self._free += reversed(range(self.size, size))
        self.size = size

    def _drop(self, top: _Block) -> None:
        """Frees an unused block and everything that continues it."""
        assert top.parent
        del top.parent.children[top]
        blocks = [top]
        while blocks:
            block = blocks.pop()
            del self._unused[block]
            self._free.append(block.index)
            blocks += block.children
            block.children.clear()
