"""Rewrites repeats of optional items, which have so many parses that validation would be slow."""

from collections.abc import Mapping

from maskscope.constraints.grammar.nodes import EMPTY, Alt, Cited, Node, Ref, Repeat
from maskscope.constraints.grammar.trees import alt, fold_all, repeat, with_children

_MOST_INDIRECTIONS = 16


def simpler_repeats(rules: Mapping[str, Node]) -> dict[str, Node]:
    """The same rules, with `("a"?){2,3}` as `"a"{0,3}`, and `("a"? "b"?){2,3}` as `...{0,3}`."""

    def simplified(node: Node, parts: list[Node]) -> Node:
        if not isinstance(node, Repeat):
            return with_children(node, parts)
        item, least, most = parts[0], node.least, node.most
        if may_be_empty(item, _MOST_INDIRECTIONS):
            least = 0
        match resolved(item):
            case Repeat(inner, 0 | 1 as fewest, largest) if most != 0:
                return repeat(inner, least * fewest, largest and most and largest * most)
            case Alt(items) if least == 0:
                item = alt(*(each for each in items if resolved(each) != EMPTY))
        return repeat(item, least, most)

    def resolved(node: Node) -> Node:
        for _ in range(_MOST_INDIRECTIONS):
            if not isinstance(node, Cited | Ref):
                break
            node = node.item if isinstance(node, Cited) else rules[node.rule]
        return node

    known: dict[str, bool] = {}

    def may_be_empty(node: Node, depth: int) -> bool:
        """True only if it surely can. A recursive or very deep rule is taken to be unable to."""

        def combine(part: Node, inner: list[bool]) -> bool:
            if isinstance(part, Ref):
                if part.rule not in known and depth:
                    known[part.rule] = False
                    known[part.rule] = may_be_empty(rules[part.rule], depth - 1)
                return known.get(part.rule, False)
            if isinstance(part, Alt):
                return any(inner)
            is_optional = isinstance(part, Repeat) and part.least == 0
            return is_optional or (all(inner) if inner else part == EMPTY)

        return fold_all([node], combine)[0]

    return dict(zip(rules, fold_all(list(rules.values()), simplified), strict=True))
