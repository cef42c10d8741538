"""A regex or grammar inside an API request, with its spans mapped to the request's text."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from maskscope.constraints.base import Constraint, Cursor, GuardFailure, TokenLocation, ValueOptions
from maskscope.constraints.grammar.nodes import Cited, Grammar, Node
from maskscope.constraints.grammar.trees import fold_all, with_children
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.parse import EmbeddedSource
from maskscope.domain.errors import ConstraintError
from maskscope.domain.report import Finding, Fix, Violation
from maskscope.domain.source import Span


class EmbeddedConstraint(Constraint):
    """Wraps the constraint that `read` builds from the extracted text, and maps its spans."""

    def __init__(self, embedded: EmbeddedSource, read: Callable[[], Constraint]) -> None:
        self.kind = embedded.kind
        self.excerpt = embedded.excerpt
        try:
            self.inner = read()
        except ConstraintError as error:
            span = _mapped(self.excerpt, error.span) or self.excerpt.span(0, len(self.excerpt.text))
            raise ConstraintError(error.message, error.hint, span) from error
        rules = self.inner.grammar.rules
        bodies = fold_all(list(rules.values()), self._mapped_node)
        self.grammar = Grammar(dict(zip(rules, bodies, strict=True)))
        self.notes = (*embedded.notes, *self.inner.notes)
        self.imported = embedded.imported
        self.native_kind = self.inner.native_kind or embedded.kind

    @property
    def native(self) -> str:
        return self.inner.native

    def describe(self) -> str:
        return self.inner.describe()

    def validate(self, text: str) -> tuple[Violation, ...]:
        return tuple(_mapped_violation(self.excerpt, each) for each in self.inner.validate(text))

    def findings(self) -> tuple[Finding, ...]:
        return tuple(
            replace(each, span=_mapped(self.excerpt, each.span), fix=self._mapped_fix(each.fix))
            for each in self.inner.findings()
        )

    def with_input(self, texts: tuple[str, ...]) -> Self:
        bound = super().with_input(texts)
        bound.inner = self.inner.with_input(texts)
        return bound

    def cursor(self) -> Cursor:
        return _MappedCursor(self.inner.cursor(), self.excerpt)

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return self.inner.options(text)

    def _mapped_node(self, node: Node, parts: list[Node]) -> Node:
        if isinstance(node, Cited):
            return Cited(parts[0], node.keyword, _mapped(self.excerpt, node.span))
        return with_children(node, parts)

    def _mapped_fix(self, fix: Fix | None) -> Fix | None:
        if fix is None or self.excerpt.escapes is None:
            return None
        edits = (self.excerpt.edit(edit.start, edit.end, edit.text) for edit in fix.edits)
        return replace(fix, edits=tuple(filter(None, edits)))


class _MappedCursor(Cursor):
    def __init__(self, inner: Cursor, excerpt: Excerpt) -> None:
        self._inner = inner
        self._excerpt = excerpt

    def feed(self, data: bytes) -> TokenLocation:
        location = self._inner.feed(data)
        return replace(location, guard_failure=self._mapped(location.guard_failure))

    def finish(self) -> GuardFailure | None:
        return self._mapped(self._inner.finish())

    def open_guard_start(self) -> int | None:
        return self._inner.open_guard_start()

    def _mapped(self, failure: GuardFailure | None) -> GuardFailure | None:
        return failure and GuardFailure(
            failure.start, _mapped_violation(self._excerpt, failure.violation)
        )


def _mapped(excerpt: Excerpt, span: Span | None) -> Span | None:
    return span and excerpt.span(span.start, span.end)


def _mapped_violation(excerpt: Excerpt, violation: Violation) -> Violation:
    return replace(violation, span=_mapped(excerpt, violation.span))
