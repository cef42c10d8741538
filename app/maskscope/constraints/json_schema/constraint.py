"""A JSON Schema as a constraint."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path as FilePath
from typing import Self

from maskscope.constraints.base import Constraint, Cursor, ValueOptions, in_reading_order
from maskscope.constraints.grammar.nodes import Node
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.json_schema.audit.emptiness import why_empty
from maskscope.constraints.json_schema.audit.findings import audit
from maskscope.constraints.json_schema.audit.lints import lint_schema
from maskscope.constraints.json_schema.loading.loader import load
from maskscope.constraints.json_schema.loading.schema import KeywordCitation, Schema
from maskscope.constraints.json_schema.loading.values import from_pointer, to_json
from maskscope.constraints.json_schema.lowering.lowered_schema import (
    LoweredSchema,
    LoweringOptions,
    lower,
    lower_inline,
)
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import Shape, term_of
from maskscope.constraints.json_schema.validation.cursor import JsonCursor
from maskscope.constraints.json_schema.validation.guard import SchemaGuard
from maskscope.constraints.json_schema.validation.navigation import possible_at
from maskscope.constraints.json_schema.validation.options import options_in, shapes_at
from maskscope.constraints.json_schema.validation.validator import SchemaValidator
from maskscope.constraints.json_schema.validation.violations import validate_text
from maskscope.constraints.pasted.document import Document, Path
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, Violation
from maskscope.domain.request import ConstraintSpec

_EXTRA_KEYS_NOTE = msg(
    "Allowed undeclared keys, because no value matches with only the declared keys."
)


def read(document: Document, spec: ConstraintSpec, folder: FilePath | None) -> "SchemaConstraint":
    try:
        return SchemaConstraint(document, spec, folder)
    except RecursionError:
        message = msg("The schema's references and combinators are nested too deeply.")
        raise ConstraintError(message, span=document.span()) from None


class SchemaConstraint(Constraint):
    """A JSON Schema. `wrap` nests it in another schema, as a tool call nests its arguments."""

    def __init__(
        self,
        document: Document,
        spec: ConstraintSpec,
        folder: FilePath | None,
        wrap: Callable[[Schema], Schema] | None = None,
    ) -> None:
        self.document = document
        self.notes = document.notes
        self.imported = document.imported
        loaded = load(document, spec.files, folder)
        self._loaded = replace(loaded, root=wrap(loaded.root)) if wrap else loaded
        self.files = self._loaded.files
        self.notes += self._loaded.notes
        self._validator = SchemaValidator(self._loaded.patterns)
        self._rewriter = Rewriter(self._loaded.root, self._loaded.patterns)
        self._term = term_of(self._loaded.root)
        for_input = spec.quotable is not None
        self._options = LoweringOptions(spec.layout, spec.extra_keys, spec.key_order, for_input)
        lowered = self._lower(self._options)
        if lowered is None and not spec.extra_keys:
            self._options = replace(self._options, extra_keys=True)
            self.notes += (_EXTRA_KEYS_NOTE,)
            lowered = self._lower(self._options)
        if lowered is None:
            raise why_empty(self._term, self._rewriter)
        self._lowered = lowered
        self.grammar = lowered.grammar

    @property
    def native(self) -> str:
        return to_json(self.document.value)

    def describe(self) -> str:
        return f"Answer with JSON only. It must match this JSON Schema:\n{self.native}"

    def validate(self, text: str) -> tuple[Violation, ...]:
        return validate_text(text, self._loaded.root, self._validator)

    def findings(self) -> tuple[Finding, ...]:
        return self._findings

    def with_input(self, texts: tuple[str, ...]) -> Self:
        bound = super().with_input(texts)
        bound._validator = SchemaValidator(self._loaded.patterns, texts)
        bound._guard = self._guard.with_validator(bound._validator)
        return bound

    def cursor(self) -> Cursor:
        return JsonCursor(self._guard)

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return tuple(options_in(text, self._term, self._rewriter, self._validator.can_quote))

    def lower_into(self, rules: RuleBuilder, name: str) -> Node:
        """Adds the schema's rules to a larger grammar, and returns the node for its value."""
        return lower_inline(self._term, self._rewriter, self._options, rules, name)

    def shapes_at(self, path: Path) -> list[Shape]:
        return shapes_at(path, self._term, self._rewriter)

    def subschemas_at(self, path: Path) -> list[Schema]:
        """The subschemas that may apply at a path of the output, outermost first."""
        return possible_at(self._loaded.root, map(str, path), self._loaded.patterns)

    def schemas_at(self, pointer: str) -> tuple[Path, ...]:
        """The document paths of the subschemas that may apply at a JSON Pointer of the output."""
        schemas = possible_at(self._loaded.root, from_pointer(pointer), self._loaded.patterns)
        return tuple(dict.fromkeys(schema.path for schema in schemas if not schema.external))

    @cached_property
    def _findings(self) -> tuple[Finding, ...]:
        lints = lint_schema(self.document, self._options.key_order == "schema")
        found = [*self._gaps(), *self._loaded.ignored, *lints]
        return in_reading_order(found)

    def _gaps(self) -> Iterable[Finding]:
        if not self._lowered.sites:
            return ()
        # Witnesses hold for no input in particular.
        options = replace(self._options, layout="free", for_input=False)
        free = self._lowered if options == self._options else self._lower(options)
        ordered = replace(options, key_order="schema")
        plain = free if ordered == options else self._lower(ordered)
        if free is None or plain is None:
            return ()
        own = {(site.gap.cite.span, site.gap.narrows) for site in self._lowered.sites}
        sites = tuple(s for s in plain.sites if (s.gap.cite.span, s.gap.narrows) in own)
        validator = SchemaValidator(self._loaded.patterns)
        validate = partial(validate_text, root=self._loaded.root, validator=validator)
        return audit(replace(plain, sites=sites), validate, free.grammar)

    def _lower(self, options: LoweringOptions) -> LoweredSchema | None:
        return lower(self._term, self._rewriter, options)

    @cached_property
    def _guard(self) -> SchemaGuard:
        cites = (site.gap.cite for site in self._lowered.sites if not site.gap.narrows)
        unenforced = (cite.owner for cite in cites if isinstance(cite, KeywordCitation))
        return SchemaGuard(self._loaded.root, unenforced, self._loaded.patterns, self._validator)
