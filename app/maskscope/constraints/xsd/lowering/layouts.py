"""The white space, comments and XML declaration that each layout allows around and in tags."""

from maskscope.constraints.grammar.charsets import chars_of, subtract
from maskscope.constraints.grammar.nodes import EMPTY, NOTHING, Node, Repeat, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.grammar.whitespace import (
    INDENT,
    WHITESPACE,
    free_space,
    laid_out,
)
from maskscope.constraints.xsd.lowering.escapes import XML_CHARS
from maskscope.domain.request import Layout

_DEEPEST_INDENT = 12  # each level needs its own rules, and recursive types nest without end
_MOST_COMMENTS = 4  # in a row
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'


class XmlSpacing:
    def __init__(self, layout: Layout, rules: RuleBuilder) -> None:
        self.free = layout == "free"
        self.quotes = "\"'" if self.free else '"'
        self._indented, self._rules = layout == "indented", rules
        self.optional: Node = EMPTY
        self.before_attribute: Node = Text(" ")
        self.equals: Node = Text("=")
        if self.free:
            self.optional = free_space(rules)
            self.before_attribute = seq(WHITESPACE, self.optional)
            self.equals = seq(Repeat(Text(" "), 0, 1), Text("="), Repeat(Text(" "), 0, 1))

    def deeper(self, depth: int) -> int:
        """The depth of a child. The root has 0. Unless indented, all other elements have 1."""
        return min(depth + 1, _DEEPEST_INDENT) if self._indented else 1

    def before_tag(self, depth: int) -> Node:
        if self.free:
            return self._rules.shared("between_tags", self._spaces_and_comments)
        return laid_out("\n" + INDENT * depth) if self._indented else EMPTY

    def before_root(self) -> Node:
        if self.free:
            return seq(repeat(self._any_declaration(), 0, 1), self.before_tag(0))
        return repeat(Text(_DECLARATION), 0, 1) if self._indented else EMPTY

    def after_root(self) -> Node:
        return self.before_tag(0) if self.free else EMPTY

    def attribute(self, name: str, *values: str) -> Node:
        """An attribute with its leading space. The values must need no escaping."""
        quoted = (Text(quote + value + quote) for quote in self.quotes for value in values)
        return seq(self.before_attribute, Text(name), self.equals, alt(*quoted))

    def cdata(self) -> Node:
        return seq(Text("<![CDATA["), self._cdata_rest(0))

    def _cdata_rest(self, brackets: int) -> Node:
        """The rest of a CDATA section, after `brackets` (at most 2) `]`. `]]>` ends it."""

        def body() -> Node:
            may_end = brackets == 2
            other = subtract(XML_CHARS, chars_of("]>" if may_end else "]"))
            bracket = seq(Text("]"), self._cdata_rest(min(brackets + 1, 2)))
            return alt(seq(other, self._cdata_rest(0)), bracket, Text(">") if may_end else NOTHING)

        return self._rules.ref(("cdata", brackets), "cdata", body)

    def _any_declaration(self) -> Node:
        return seq(
            Text("<?xml"),
            self.attribute("version", "1.0"),
            repeat(self.attribute("encoding", "UTF-8", "utf-8"), 0, 1),
            repeat(self.attribute("standalone", "yes", "no"), 0, 1),
            self.optional,
            Text("?>"),
        )

    def _spaces_and_comments(self) -> Node:
        comment = seq(Text("<!--"), self._comment_rest(), self.optional)
        return seq(self.optional, Repeat(comment, 0, _MOST_COMMENTS))

    def _comment_rest(self) -> Node:
        def body() -> Node:
            more = seq(subtract(XML_CHARS, chars_of("-")), self._comment_rest())
            return alt(more, seq(Text("-"), more), Text("-->"))

        return self._rules.shared("comment", body)
