"""Scans XML byte by byte. It accepts any bytes and validates nothing."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from maskscope.constraints.xsd.loading.markup import step
from maskscope.domain.limits import MAX_NESTING
from maskscope.domain.steps import Role

_WHITE = b" \t\n\r"
_NAME_ENDS = _WHITE + b"/>="
_LONGEST_NAME = 200
_NON_ELEMENTS = ((b"<!--", b"-->"), (b"<![CDATA[", b"]]>"), (b"<?", b"?>"), (b"<!D", b">"))


@dataclass(frozen=True, slots=True)
class ClosedValue:
    """The byte range of a finished attribute value (with a `quote`) or of an element's content.

    The output was `length` bytes long when it closed, and `ending` would complete the document.
    """

    pointer: str
    start: int
    end: int
    quote: str
    length: int
    ending: str


@dataclass(slots=True)
class _Open:
    name: str
    pointer: str
    start: int = 0  # of its content
    has_text: bool = False
    children: Counter[str] = field(default_factory=Counter)


class XmlScanner:
    """An incremental scanner. `complete(parent_pointer, partial_name)` predicts the full name."""

    def __init__(self, complete: Callable[[str, str], str] = lambda _, begun: begun) -> None:
        self.data = bytearray()
        self.closed: list[ClosedValue] = []
        self._complete = complete
        self._open = [_Open("", "")]
        self._read: Callable[[int], tuple[Role, str]] = self._text
        self._tag_start = self._mark = 0  # the last `<`, and the start of a name or a value
        self._attribute, self._quote = "", 0

    def push(self, byte: int) -> tuple[Role, str]:
        """Consumes a byte, and returns its role and the path of the node that it belongs to."""
        self.data.append(byte)
        return self._read(byte)

    @property
    def _top(self) -> _Open:
        return self._open[-1]

    def _marked(self, end: int) -> str:
        return self.data[self._mark : min(end, self._mark + _LONGEST_NAME)].decode(errors="ignore")

    def _text(self, byte: int) -> tuple[Role, str]:
        top = self._top
        if byte == ord("<"):
            self._read, self._tag_start = self._after_bracket, len(self.data) - 1
            return Role.SYNTAX, top.pointer
        top.has_text = top.has_text or byte not in _WHITE
        return Role.VALUE if top.has_text else Role.SYNTAX, top.pointer

    def _after_bracket(self, byte: int) -> tuple[Role, str]:
        if byte in b"/!?":
            self._read = self._end_tag if byte == ord("/") else self._non_element
            return Role.SYNTAX, self._top.pointer
        if byte in _NAME_ENDS or len(self._open) > MAX_NESTING:
            self._read = self._text
            return self._text(byte)
        self._read, self._mark = self._element_name, len(self.data) - 1
        return self._element_name(byte)

    def _non_element(self, _: int) -> tuple[Role, str]:
        is_cdata = self.data.startswith(b"<![", self._tag_start)
        for opener, closer in _NON_ELEMENTS:
            if self.data.startswith(opener, self._tag_start) and self.data.endswith(closer):
                self._read = self._text
        return Role.VALUE if is_cdata else Role.SYNTAX, self._top.pointer

    def _element_name(self, byte: int) -> tuple[Role, str]:
        parent = self._top
        if byte not in _NAME_ENDS:
            name = self._complete(parent.pointer, self._marked(len(self.data)))
            return Role.KEY, parent.pointer + step(name, parent.children[name] + 1)
        name = self._marked(len(self.data) - 1)
        parent.children[name] += 1
        self._open.append(_Open(name, parent.pointer + step(name, parent.children[name])))
        self._read = self._start_tag
        return self._start_tag(byte)

    def _start_tag(self, byte: int) -> tuple[Role, str]:
        pointer = self._top.pointer
        if byte == ord(">"):
            self._read, self._top.start = self._text, len(self.data)
            if self.data.endswith(b"/>"):
                self._close_element(len(self.data))
        elif byte in b"\"'":
            self._read, self._mark, self._quote = self._value, len(self.data), byte
            return Role.SYNTAX, f"{pointer}/@{self._attribute}"
        elif byte not in _NAME_ENDS:
            self._read, self._mark = self._attribute_name, len(self.data) - 1
            return self._attribute_name(byte)
        return Role.SYNTAX, pointer

    def _attribute_name(self, byte: int) -> tuple[Role, str]:
        if byte in _NAME_ENDS:
            self._read = self._start_tag
            return self._start_tag(byte)
        self._attribute, pointer = self._marked(len(self.data)), self._top.pointer
        return Role.KEY, f"{pointer}/{self._complete(pointer, f'@{self._attribute}')}"

    def _value(self, byte: int) -> tuple[Role, str]:
        pointer, length = f"{self._top.pointer}/@{self._attribute}", len(self.data)
        if byte != self._quote:
            return Role.VALUE, pointer
        ending = f">{self._end_tags()}"
        self.closed.append(ClosedValue(pointer, self._mark, length - 1, chr(byte), length, ending))
        self._read = self._start_tag
        return Role.SYNTAX, pointer

    def _end_tag(self, byte: int) -> tuple[Role, str]:
        pointer = self._top.pointer
        if byte == ord(">"):
            self._read = self._text
            if len(self._open) > 1:
                self._close_element(self._tag_start)
        return Role.SYNTAX, pointer

    def _close_element(self, end: int) -> None:
        element, length = self._open.pop(), len(self.data)
        self.closed.append(
            ClosedValue(element.pointer, element.start, end, "", length, self._end_tags())
        )

    def _end_tags(self) -> str:
        return "".join(f"</{element.name}>" for element in reversed(self._open[1:]))
