"""The nodes of a context-free grammar over Unicode characters, with source locations."""

from collections.abc import Mapping
from dataclasses import dataclass

from maskscope.domain.source import Span

ROOT_RULE = "root"


@dataclass(frozen=True, slots=True)
class Text:
    """Exactly this text, which may be empty."""

    text: str


@dataclass(frozen=True, slots=True)
class Chars:
    """One character from these inclusive code point ranges, which are sorted and disjoint."""

    ranges: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Seq:
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Alt:
    """Any one of the items. With none, it matches nothing."""

    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Repeat:
    """`item`, repeated from `least` to `most` times. `most` is None for no upper bound."""

    item: "Node"
    least: int = 0
    most: int | None = None


@dataclass(frozen=True, slots=True)
class Ref:
    rule: str


@dataclass(frozen=True, slots=True)
class Cited:
    """`item`, tagged with its source keyword or rule. Explanations report the innermost tag."""

    item: "Node"
    keyword: str
    span: Span | None


Node = Text | Chars | Seq | Alt | Repeat | Ref | Cited

EMPTY = Text("")
NOTHING = Alt(())


@dataclass(frozen=True, eq=False)
class Grammar:
    """Rules by name, starting at `ROOT_RULE`. Compared and hashed by identity."""

    rules: Mapping[str, Node]
