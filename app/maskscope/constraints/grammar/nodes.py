"""The nodes of a grammar over Unicode characters, with source locations.

Most are context-free. `InputSpan` and `AnyOrder` would need too many rules, so XGrammar compiles a
looser form of them, and the recogniser narrows its mask. Each of the two is a rule's whole body.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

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


class SpanLanguage(Protocol):
    """The strings that a quoted value may be, whatever the input."""

    def accepts(self, value: str) -> bool: ...

    def longest(self, text: str) -> list[int]:
        """For each offset, the length of the longest accepted span that starts there, or 0."""


@dataclass(frozen=True, slots=True, eq=False)
class InputSpan:
    """A span of the input as the content of a JSON string, then the closing quote.

    `item` is the looser form. It stands in until the input is known, which sets `start`.
    """

    item: "Node"
    language: SpanLanguage
    start: "LazyChars | None" = None


class MemberRule(NamedTuple):
    """When a member of an `AnyOrder` may be written.

    A named member has its key as JSON in `text`, and a bit of its own in `once`. Writing a member
    also sets the bits in `meets`. A class of keys is `distinct` if its keys must all differ, and
    `free` if its keys may start with any text.
    """

    text: str = ""
    once: int = 0
    meets: int = 0
    distinct: bool = False
    free: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class AnyOrder:
    """From `least` to `most` members of a JSON object in any order, then `close`.

    A member is one of `keys`, then the matching one of `values`. The members must together set all
    the bits in `required` and `demanded`. Until they do, `early_separator` comes between them. The
    looser form has one or more members, with no other rule.

    An array is one too, with its items as the keys. `unique_items` then cites that keyword.
    """

    keys: tuple["Node", ...]
    values: tuple["Node", ...]
    members: tuple[MemberRule, ...]
    separator: "Node"
    early_separator: "Node"
    close: "Node"
    required: int = 0
    demanded: int = 0
    least: int = 1
    most: int | None = None
    unique_items: Cited | None = None


class TextFinder(Protocol):
    """Finds the shortest text of a node that is in the grammar's rules."""

    def length(self, node: "Node") -> int | None: ...

    def text(self, node: "Node") -> str: ...


class Reason(NamedTuple):
    """A sentence for an explanation. `cited` replaces the keyword that the parse would cite."""

    message: str
    cited: Cited | None = None


class LazyNode(ABC):
    """A position inside a `InputSpan` or an `AnyOrder`, which is built when a parse reaches it."""

    @abstractmethod
    def ending(self, shortest: TextFinder) -> str:
        """A short text from here to the end of the string or the object, or "" if none."""

    def why_not(self, char: str) -> Reason | None:
        """Why `char` cannot come here although the looser form allows it, if this node knows."""
        return None


class LazyChoice(LazyNode):
    @abstractmethod
    def options(self, string: str) -> Sequence["Node"]:
        """The alternatives. `string` is the output from the start of its latest JSON string."""


class LazyChars(LazyNode):
    """Reads one character inside a JSON string. If `free`, another parse takes any plain text."""

    cite: Cited | None = None
    free = False

    @property
    @abstractmethod
    def chars(self) -> Chars: ...

    @abstractmethod
    def after(self, char: str) -> Sequence["Node"]:
        """The alternatives that follow `char`. There are none if it cannot come next."""

    @abstractmethod
    def continuations(self, most: int) -> Iterable[str]:
        """The texts that may come next in the string, which may be cut to `most` characters."""


Node = Text | Chars | Seq | Alt | Repeat | Ref | Cited | InputSpan | AnyOrder | LazyNode

EMPTY = Text("")
NOTHING = Alt(())


@dataclass(frozen=True, eq=False)
class Grammar:
    """Rules by name, starting at `ROOT_RULE`. Compared and hashed by identity.

    A grammar for one input keeps the `template` that it was made from, which other inputs share.
    """

    rules: Mapping[str, Node]
    template: "Grammar | None" = None

    @property
    def is_narrowed(self) -> bool:
        """Whether the grammar allows less than the form of it that XGrammar compiles."""
        return bool(self.template) or any(type(body) is AnyOrder for body in self.rules.values())
