"""Finds the values in an output that come from `enum` or `const`, with their alternatives."""

from collections.abc import Callable, Iterator

from maskscope.constraints.base import ValueOptions
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.normal_form.rewriting import Rewriter
from maskscope.constraints.json_schema.normal_form.shapes import (
    ArrayShape,
    BooleanShape,
    NullShape,
    NumberShape,
    ObjectShape,
    Shape,
    StringShape,
    Term,
)
from maskscope.constraints.json_schema.validation.scanner import scan
from maskscope.constraints.pasted.document import Path


def options_in(
    text: str, term: Term, rewriter: Rewriter, can_quote: Callable[[str], bool]
) -> Iterator[ValueOptions]:
    for piece in scan(text.encode(errors="replace")):
        if piece.closed and piece.kind not in ("key", "object", "array"):
            texts = _listed(shapes_at(piece.path, term, rewriter), can_quote)
            if len(texts) > 1:
                yield ValueOptions(piece.pointer, piece.start, piece.end, texts)


def shapes_at(path: Path, term: Term, rewriter: Rewriter) -> list[Shape]:
    """The shapes that the value at `path` may have, on any branch."""
    shapes = list(rewriter.choice(term))
    for step in path:
        if isinstance(step, int):
            terms = [shape.item(step) for shape in shapes if isinstance(shape, ArrayShape)]
        else:
            objects = [shape for shape in shapes if isinstance(shape, ObjectShape)]
            declaring = [shape for shape in objects if step in shape.by_name]
            terms = [shape.member(step) for shape in declaring or objects]
        shapes = [shape for inner in dict.fromkeys(terms) for shape in rewriter.choice(inner)]
    return shapes


def _listed(shapes: list[Shape], can_quote: Callable[[str], bool]) -> tuple[str, ...]:
    """The allowed values as JSON, or nothing unless `enum` or `const` lists them all."""
    values: list[object] = []
    for shape in shapes:
        match shape:
            case NullShape():
                values.append(None)
            case StringShape(quoted=True) if shape.values is not None:
                values += [value for value in shape.values if can_quote(value)]
            case StringShape() | NumberShape() | BooleanShape() if shape.values is not None:
                values += shape.values
            case _:
                return ()
    is_listed = any(shape.cite("enum", "const") for shape in shapes)
    return tuple(dict.fromkeys(map(to_json, values))) if is_listed else ()
