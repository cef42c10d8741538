"""Explains why no value matches a schema."""

from collections.abc import Iterator

from maskscope.constraints.json_schema.loading.schema import KeywordCitation
from maskscope.constraints.json_schema.loading.values import to_pointer
from maskscope.constraints.json_schema.lowering.lowered_schema import LoweringOptions, lower
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    ObjectShape,
    Shape,
    Term,
)
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg


def why_empty(term: Term, rewriter: Rewriter) -> ConstraintError:
    """Follows required members and items down to the one that cannot exist, and reports it."""
    path: list[str | int] = []
    seen = {term}
    while choice := rewriter.choice(term):
        needs = (
            need for need in _needs(choice[0]) if not lower(need[1], rewriter, LoweringOptions())
        )
        step, inner, cite = next(needs, (None, term, choice[0].cites[-1]))
        if step is None:
            return _unmet(cite, path)
        if inner in seen:
            message = msg(
                "The schema matches nothing: `{keyword}` makes a value contain itself.",
                keyword=cite.keyword,
            )
            hint = msg("Make the recursion optional, or allow null.")
            return ConstraintError(message, hint, cite.span)
        path.append(step)
        seen.add(term := inner)
    return _unmet(rewriter.emptied_by(term) or term[0].schema.cite("not"), path)


def _needs(shape: Shape) -> Iterator[tuple[str | int, Term, KeywordCitation]]:
    if isinstance(shape, ObjectShape):
        yield from ((name, shape.member(name), shape.cause("required")) for name in shape.required)
    if isinstance(shape, ArrayShape):
        for index in range(min(shape.least, len(shape.prefix) + 1)):
            yield index, shape.item(index), shape.cause("minItems")


def _unmet(cite: KeywordCitation, path: list[str | int]) -> ConstraintError:
    schema, span, keyword = cite.owner, cite.span, cite.keyword
    if schema.is_false:
        cause, span = msg("the value is ruled out by `false`"), schema.document.span(schema.path)
    elif len(schema) > 1:
        cause = msg("no value meets `{keyword}` together with the other keywords", keyword=keyword)
    else:
        cause = msg("no value meets `{keyword}`", keyword=keyword)
    if path:
        cause = msg("at `{at}`, which is required, {cause}", at=to_pointer(path), cause=cause)
    return ConstraintError(msg("The schema matches nothing: {cause}.", cause=cause), span=span)
