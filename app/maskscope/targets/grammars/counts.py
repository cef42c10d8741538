"""Splits large repeats. llama.cpp unrolls a repeat into rules, and fails at 2,000 of them."""

from maskscope.constraints.grammar.nodes import EMPTY, Alt, Grammar, Node, Ref, Repeat, Seq
from maskscope.constraints.grammar.trees import alt, fold_all, repeat, seq, with_children

_BLOCK = 1000
_UNBOUNDED = 2**31 - 1  # no output is this long

# A node, and an upper bound on the number of rules that llama.cpp generates for it.
_Weighted = tuple[Node, int]


def with_small_counts(grammar: Grammar) -> Grammar:
    """An equivalent grammar whose repeat counts are small enough for llama.cpp."""
    return _RepeatSplitter(grammar).grammar()


class _RepeatSplitter:
    def __init__(self, grammar: Grammar) -> None:
        self._given = grammar.rules
        self._added: dict[str, Node] = {}

    def grammar(self) -> Grammar:
        bodies = (body for body, _ in fold_all(list(self._given.values()), self._weighted))
        return Grammar(dict(zip(self._given, bodies, strict=True)) | self._added)

    def _weighted(self, node: Node, parts: list[_Weighted]) -> _Weighted:
        weight = sum(weight for _, weight in parts) + isinstance(node, Seq | Alt)
        if not isinstance(node, Repeat):
            return with_children(node, [part for part, _ in parts]), weight
        item, least = parts[0][0], node.least
        most = None if node.most is None or node.most >= _UNBOUNDED else node.most
        count = max(most or least, 1)
        if (weight + 1) * count <= _BLOCK:
            return repeat(item, least, most), weight + count + 1
        item = self._rule(item) if weight else item
        more = repeat(item) if most is None else self._at_most(item, most - least)
        return self._rule(seq(self._exactly(item, least), more)), 0

    def _exactly(self, item: Node, count: int) -> Node:
        if count <= _BLOCK:
            return repeat(item, count, count)
        blocks, rest = divmod(count, _BLOCK)
        return seq(self._exactly(self._block(item), blocks), self._exactly(item, rest))

    def _at_most(self, item: Node, count: int) -> Node:
        if count <= _BLOCK:
            return repeat(item, 0, count) if count else EMPTY
        (blocks, rest), block = divmod(count, _BLOCK), self._block(item)
        fewer = seq(self._at_most(block, blocks - 1), self._at_most(item, _BLOCK - 1))
        return alt(fewer, seq(self._exactly(block, blocks), self._at_most(item, rest)))

    def _block(self, item: Node) -> Node:
        return self._rule(repeat(item, _BLOCK, _BLOCK))

    def _rule(self, body: Node) -> Node:
        name = f"repeat_{len(self._added) + 1}"
        while name in self._given:
            name += "_"
        self._added[name] = body
        return Ref(name)
