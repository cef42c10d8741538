"""Maps each part of a derived schema to the line of Python that it came from."""

from collections.abc import Iterator
from dataclasses import replace

from maskscope.constraints.pasted.document import Document, DocumentNode
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.generated import GeneratedRegion, GeneratedText
from maskscope.constraints.pasted.literal import read_literal
from maskscope.constraints.pydantic_classes.code import PythonSource
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import DerivedSchema


def located_schema(code: PythonSource, derived: DerivedSchema) -> Document:
    try:
        document = read_literal(Excerpt.whole(derived.text))
    except ConstraintError as error:
        message = msg("The schema of `{name}` cannot be read.", name=derived.root)
        raise ConstraintError(sentences(message, error.message), span=code.span(1)) from error
    regions = [GeneratedRegion(0, len(derived.text), code.span(1))]
    regions += _class_regions(code, derived.root, document.root)
    if definitions := document.root.children.get("$defs"):
        for name, node in definitions.children.items():
            regions += _class_regions(code, _class_name(code, str(name)), node)
    excerpt = GeneratedText.of(code.excerpt.source, derived.text, regions)
    return replace(document, excerpt=excerpt, notes=code.notes)


def _class_name(code: PythonSource, definition: str) -> str:
    """The class behind a `$defs` name. Pydantic names the definition of `Box[int]` `Box_int_`."""
    starts = (name for name in code.classes if f"{definition}_".startswith(f"{name}_"))
    return max(starts, key=len, default="")


def _class_regions(code: PythonSource, name: str, node: DocumentNode) -> Iterator[GeneratedRegion]:
    if name not in code.classes:
        return
    yield _region(code, node, code.classes[name].lineno)
    if properties := node.children.get("properties"):
        for key, member in properties.children.items():
            if line := code.field_line(name, str(key)):
                yield _region(code, member, line)


def _region(code: PythonSource, node: DocumentNode, line: int) -> GeneratedRegion:
    return GeneratedRegion(node.key[0] if node.key else node.start, node.end, code.span(line))
