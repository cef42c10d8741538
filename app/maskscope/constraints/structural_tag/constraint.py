"""A structural tag as a constraint."""

from typing import Any, Self

from maskscope.constraints.base import in_reading_order
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.regions import JsonRegionConstraint, RegionFinder
from maskscope.constraints.pasted.document import Document
from maskscope.constraints.pasted.parse import read_part
from maskscope.constraints.structural_tag.finder import ValueFinder
from maskscope.constraints.structural_tag.leaves import inner_findings
from maskscope.constraints.structural_tag.lowering import lower
from maskscope.constraints.structural_tag.parts import JsonPart
from maskscope.constraints.structural_tag.pasted import find_tag
from maskscope.constraints.structural_tag.reader import TagReader
from maskscope.constraints.structural_tag.template import render
from maskscope.constraints.structural_tag.validator import validate
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, Violation
from maskscope.domain.request import ConstraintSpec


def read(spec: ConstraintSpec) -> "TagConstraint":
    return TagConstraint(find_tag(spec.source), spec)


class TagConstraint(JsonRegionConstraint):
    def __init__(self, document: Document, spec: ConstraintSpec) -> None:
        self._document = document
        reader = TagReader(document, spec)
        self._root = reader.read()
        self._leaves, self._findings = reader.leaves, reader.findings
        self._values = [leaf for leaf in reader.leaves if isinstance(leaf, JsonPart)]
        self._schemas = {value: value.schema for value in self._values}
        own = (note for value in self._values for note in value.schema.notes)
        self.notes, self.imported = (*document.notes, *dict.fromkeys(own)), document.imported
        grammar = lower(self._root)
        if grammar is None:
            raise ConstraintError(msg("This structural tag matches nothing."), span=self._root.span)
        self.grammar = grammar

    @property
    def native(self) -> str:
        """The tag in XGrammar's current syntax, even if it was written in the legacy one."""
        value = self._document.value
        inner = self._from_legacy() if "structures" in value else value.get("format", value)
        return to_json({"type": "structural_tag", "format": inner})

    def describe(self) -> str:
        lead = (
            "Answer in this form. Replace each part in double parentheses with what it describes."
        )
        return f"{lead}\n{render(self._root)}"

    def validate(self, text: str) -> tuple[Violation, ...]:
        return validate(self._root, text, self._schemas)

    def findings(self) -> tuple[Finding, ...]:
        found = [*self._findings, *(each for leaf in self._leaves for each in inner_findings(leaf))]
        return in_reading_order(found)

    def with_input(self, texts: tuple[str, ...]) -> Self:
        bound = super().with_input(texts)
        bound._schemas = {value: value.schema.with_input(texts) for value in self._values}
        return bound

    def finder(self) -> RegionFinder:
        return ValueFinder(
            self.grammar, {value.span: each for value, each in self._schemas.items()}
        )

    def _from_legacy(self) -> dict[str, Any]:
        tags = []
        for index, each in enumerate(self._document.value["structures"]):
            schema = read_part(self._document, ("structures", index, "schema")).value
            content = {"type": "json_schema", "json_schema": schema}
            tags.append(
                {"type": "tag", "begin": each["begin"], "content": content, "end": each["end"]}
            )
        others = {key: value for key, value in self._document.value.items() if key != "structures"}
        return {**others, "type": "triggered_tags", "tags": tags}
