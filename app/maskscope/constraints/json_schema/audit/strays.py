"""Reports schema keywords that stand beside a request's schema, where they have no effect."""

from collections.abc import Iterator

from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import APPLICATORS, ASSERTIONS, SCHEMA_MAPS
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus

_KEYWORDS = (APPLICATORS | SCHEMA_MAPS | ASSERTIONS) - {"type", "format"}


def stray_keywords(document: Document, schema: Path) -> Iterator[Finding]:
    """Looks in every object that encloses the schema at the path `schema`."""
    for depth in range(len(schema)):
        outer = schema[:depth]
        for key in document.node(outer).children:
            if key in _KEYWORDS and isinstance(key, str) and key != schema[depth]:
                yield _finding(document, outer, key, schema)


def _finding(document: Document, outer: Path, key: str, schema: Path) -> Finding:
    name, inner = schema[-1], document.node(schema).value
    message = msg(
        "`{key}` is outside `{schema}`, so it does nothing. Move it into `{schema}`.",
        key=key,
        schema=name,
    )
    fix = None
    if isinstance(inner, dict) and key not in inner:
        edits = editing.set_member(document, schema, key, document.node((*outer, key)).value)
        edits += editing.remove_member(document, outer, key)
        fix = editing.fix(msg("Move it into {name}", name=name), edits)
    return Finding(FindingStatus.IGNORED, key, message, document.key_span((*outer, key)), fix=fix)
