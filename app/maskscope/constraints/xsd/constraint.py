"""An XML Schema as a constraint."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from pathlib import Path

from maskscope.constraints.base import Constraint, Cursor, ValueOptions, in_reading_order
from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.constraints.sibling_files import SiblingReader
from maskscope.constraints.xsd.audit.emptiness import why_empty
from maskscope.constraints.xsd.audit.findings import audit
from maskscope.constraints.xsd.loading.includes import HOW_TO_COPY, HOW_TO_OPEN
from maskscope.constraints.xsd.loading.pasted import find_schema
from maskscope.constraints.xsd.loading.schema import XmlSchema
from maskscope.constraints.xsd.lowering.editing import with_enumeration
from maskscope.constraints.xsd.lowering.lowered_xsd import lower
from maskscope.constraints.xsd.lowering.value_encoding import escaped
from maskscope.constraints.xsd.validation.cursor import XmlCursor
from maskscope.constraints.xsd.validation.scanner import XmlScanner
from maskscope.constraints.xsd.validation.violations import find_issues
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, Violation
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Edit

# After each retry a new cursor validates the same prefixes again, so the results are cached.
_CACHE_SIZE = 1024


class XsdConstraint(Constraint):
    native_kind = "ebnf"

    def __init__(self, spec: ConstraintSpec, folder: Path | None) -> None:
        excerpt, notes = find_schema(spec.source)
        reader = SiblingReader(spec.files, folder, HOW_TO_COPY, HOW_TO_OPEN)
        self._schema, self._layout = XmlSchema(excerpt, reader), spec.layout
        self.files = reader.files
        self._lowered = lower(self._schema, spec.layout)
        if self._lowered.grammar is None:
            raise why_empty(self._lowered.whole)
        self.grammar = self._lowered.grammar
        self._root = self._lowered.naming.qualify(self._schema.root.name)
        self.notes = (*notes, *reader.notes, self._root_note())
        self._validate = lru_cache(_CACHE_SIZE)(partial(find_issues, schema=self._schema))

    @property
    def native(self) -> str:
        """Our grammar as EBNF, because no other engine reads XSD."""
        return to_portable_ebnf(self.grammar)

    def describe(self) -> str:
        main = self._schema.excerpt.text
        others = (file for file in self.files if file.text.strip() != main)
        included = "".join(f"\n\nThe file {file.name}:\n{file.text.strip()}" for file in others)
        return (
            f"Answer with XML only: one <{self._root}> element. "
            f"It must match this XML Schema:\n{main}{included}"
        )

    def validate(self, text: str) -> tuple[Violation, ...]:
        return tuple(issue.violation for issue in find_issues(text, self._schema))

    def findings(self) -> tuple[Finding, ...]:
        return self._findings

    def cursor(self) -> Cursor:
        return XmlCursor(self._schema, self._validate if self._lowered.needs_guard else None)

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return tuple(self._options(text))

    def add_option(self, options: ValueOptions, text: str) -> tuple[Edit, ...]:
        return with_enumeration(self._schema, options.pointer, text)

    @cached_property
    def _findings(self) -> tuple[Finding, ...]:
        free = self._lowered if self._layout == "free" else lower(self._schema, "free")
        found = audit(self._schema, free, self.validate)
        return in_reading_order(found)

    def _options(self, text: str) -> Iterator[ValueOptions]:
        scanner = XmlScanner()
        for byte in text.encode(errors="replace"):
            scanner.push(byte)
        for value in scanner.closed:
            declaration = self._schema.declaration_at(value.pointer)
            listed = self._lowered.values.listed(declaration) if declaration is not None else ()
            texts = tuple(escaped(each, value.quote) for each in listed)
            if len(texts) > 1 and scanner.data[value.start : value.end].decode() in texts:
                yield ValueOptions(value.pointer, value.start, value.end, texts)

    def _root_note(self) -> str:
        note = msg("The root is `<{name}>`.", name=self._root)
        reason = msg("It is the first global element that no other element uses.")
        return sentences(note, reason) if self._schema.other_roots else note
