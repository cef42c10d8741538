"""Arrays whose strings must all differ, which a mask that tracks an object's keys can enforce."""

from collections.abc import Callable
from dataclasses import dataclass

from maskscope.constraints.grammar.citations import citing
from maskscope.constraints.grammar.nodes import EMPTY, AnyOrder, MemberRule, Node, Text
from maskscope.constraints.json_schema.lowering.containers import Container
from maskscope.constraints.json_schema.lowering.languages import language_of
from maskscope.constraints.json_schema.lowering.strings import encodings
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import ArrayShape, Shape, StringShape
from maskscope.constraints.patterns.automaton import ALL_TEXTS

_MOST_REQUIRED = 2000


@dataclass(frozen=True, eq=False)
class UniqueStrings:
    """An array with `uniqueItems`, and its items. The mask does not compare the `others`."""

    shape: ArrayShape
    strings: list[StringShape]
    others: list[Shape]

    @staticmethod
    def of(shape: ArrayShape, rewriter: Rewriter) -> "UniqueStrings | None":
        """None unless all the strings are listed, or else each one can be made longer."""
        is_plain = not (shape.prefix or shape.contains) and shape.least <= _MOST_REQUIRED
        if not (is_plain and shape.cite("uniqueItems")) or shape.most in (0, 1):
            return None
        choice = rewriter.choice(shape.rest)
        strings = [each for each in choice if isinstance(each, StringShape)]
        if not strings or any(each.quoted or each.gaps for each in strings):
            return None
        if not (all(each.values for each in strings) or all(map(_is_unbounded, strings))):
            return None
        return UniqueStrings(shape, strings, [each for each in choice if each not in strings])

    def lower(self, container: Container, item: Callable[[Shape], Node]) -> Node:
        name = f"{container.name}_items"
        content = container.rules.ref(self, name, lambda: self._items(container, item))
        return container.enclose("[]", self.shape.cite("type"), content, not self.shape.least)

    def _items(self, container: Container, item: Callable[[Shape], Node]) -> Node:
        """Each item is a key without a value."""
        shape, members = self.shape, [(item(each), MemberRule()) for each in self.others]
        listed = {value: each for each in self.strings for value in each.values or ()}
        for index, (value, each) in enumerate(listed.items()):
            cite = each.cause("enum", "const")
            texts = encodings(value)
            members += ((citing(Text(t), cite), MemberRule(t, 1 << index)) for t in texts)
        for each in () if listed else self.strings:
            is_free = language_of(each).automaton == ALL_TEXTS
            members.append((item(each), MemberRule(distinct=True, free=is_free)))
        return AnyOrder(
            keys=tuple(node for node, _ in members),
            values=(EMPTY,) * len(members),
            members=tuple(rule for _, rule in members),
            separator=container.comma(None),
            early_separator=container.comma(shape.cite("minItems")),
            close=container.close("]", shape.cite("maxItems", "uniqueItems")),
            least=max(1, shape.least),
            most=shape.most,
            unique_items=shape.cause("uniqueItems").over(EMPTY),
        )


def _is_unbounded(shape: StringShape) -> bool:
    """Whether every string starts a longer one, so that blocking a repeat leaves no dead end."""
    if shape.values is not None or shape.most is not None:
        return False
    language = language_of(shape)
    return not language.gaps and all(language.automaton.moves)
