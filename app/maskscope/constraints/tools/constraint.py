"""A list of tools as a constraint on the calls that a model writes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from maskscope.constraints.base import ValueOptions, in_reading_order
from maskscope.constraints.grammar.analysis import prune
from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.constraints.grammar.nodes import Cited
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import alt
from maskscope.constraints.json_schema import SchemaConstraint
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.regions import JsonRegionConstraint, RegionFinder, regions_of
from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.tools.call_layout import CallLayout
from maskscope.constraints.tools.finder import AnswerFinder, CallFinder
from maskscope.constraints.tools.lints import lint
from maskscope.constraints.tools.listing import ToolList, read_listing
from maskscope.constraints.tools.tool import Tool
from maskscope.constraints.tools.validator import ToolCallValidator
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, Violation
from maskscope.domain.request import ConstraintSpec


def read(spec: ConstraintSpec) -> "ToolsConstraint":
    return ToolsConstraint(read_listing(spec.source), spec)


class ToolsConstraint(JsonRegionConstraint):
    """Allows calls to the listed tools. The format's `markers` may be control tokens."""

    native_kind = "ebnf"

    def __init__(self, listing: ToolList, spec: ConstraintSpec) -> None:
        self.span = listing.span
        self._listing = listing
        answer = listing.answer if spec.calls == "optional" else None
        self._answer = SchemaConstraint(answer, spec, None) if answer else None
        self._arrangement = arrangement = CallLayout.of(spec, listing.parallel, bool(answer))
        self.markers = arrangement.format.markers
        spec = spec.replace(layout=arrangement.layout(spec.layout))
        key, typed = arrangement.format.arguments_key, Excerpt.whole(spec.source)
        self._tools = {each.name: Tool(each, key, spec, typed) for each in listing.definitions}
        own = (
            msg("`{name}`: {note}", name=name, note=note)
            for name, tool in self._tools.items()
            for note in tool.call.notes
        )
        self.notes, self.imported = (*listing.document.notes, *own), listing.document.imported
        rules = RuleBuilder()
        calls = alt(*(tool.lower_into(rules) for tool in self._tools.values()))
        call = Cited(rules.shared("call", lambda: calls), "tools", listing.span)
        root = arrangement.lower(call, spec.layout, rules)
        if self._answer:
            root = alt(root, rules.include(self._answer.grammar, "answer"))
        grammar = prune(rules.finish(root))
        assert grammar, "each tool has been seen to match something"
        self.grammar = grammar

    @property
    def definitions(self) -> str:
        """The tools as JSON in OpenAI's shape, which is what a chat template takes."""
        return to_json([tool.in_openai_shape for tool in self._tools.values()])

    @property
    def native(self) -> str:
        return to_portable_ebnf(self.grammar)

    def describe(self) -> str:
        lines = (to_json(tool.in_openai_shape["function"]) for tool in self._tools.values())
        tools = "\n".join(["You can call these tools:", *lines, self._arrangement.instruction()])
        return f"{tools}\n{self.describe_answer()}".rstrip()

    def describe_answer(self) -> str:
        """The description of the answer alone, for when the chat template describes the tools."""
        return f"If you call no tool: {self._answer.describe()}" if self._answer else ""

    def validate(self, text: str) -> tuple[Violation, ...]:
        if self._answer and not self._arrangement.opens_call(text, self._tools):
            return self._answer.validate(text)
        return ToolCallValidator(text, self._arrangement, self._tools, self.span).violations()

    def findings(self) -> tuple[Finding, ...]:
        found = [*lint(self._listing, self._arrangement.calls), *self._of_parameters()]
        found += self._answer.findings() if self._answer else ()
        return in_reading_order(found)

    def with_input(self, texts: tuple[str, ...]) -> Self:
        bound = super().with_input(texts)
        bound._tools = {name: tool.with_input(texts) for name, tool in self._tools.items()}
        bound._answer = self._answer and self._answer.with_input(texts)
        return bound

    def finder(self) -> RegionFinder:
        if self._answer:
            return AnswerFinder(self._arrangement, self._tools, self._answer)
        return CallFinder(self._arrangement, self._tools)

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        found = [*self._name_options(text.encode(errors="replace")), *super().options(text)]
        return tuple(sorted(found, key=lambda options: options.start))

    def renaming(self, name: str, new_name: str) -> editing.Edits:
        """The edits that rename a tool. Empty if there is no such tool."""
        if name not in self._tools:
            return ()
        path = (*self._tools[name].definition.path, "name")
        return editing.replace_value(self._listing.document, path, new_name)

    def _of_parameters(self) -> Iterator[Finding]:
        for tool in self._tools.values():
            for each in tool.call.findings():
                yield replace(
                    each, witness=each.witness and self._arrangement.enclose(each.witness)
                )

    def _name_options(self, output: bytes) -> Iterator[ValueOptions]:
        texts = tuple(map(to_json, self._tools))
        for region in regions_of(self, output) if len(texts) > 1 else ():
            for piece in region.spans(output):
                is_name = piece.path == (*region.prefix, "name") and piece.kind == "string"
                if is_name and region.schema:
                    yield ValueOptions(piece.pointer, piece.start, piece.end, texts)
