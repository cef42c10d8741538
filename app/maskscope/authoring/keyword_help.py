"""Says what the keyword at a place in the text does, and whether the mask enforces it there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from maskscope.authoring.fields import local_path, value_at
from maskscope.authoring.keywords import KEYWORD_INFO
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.pasted.vocabulary import APPLICATORS, SCHEMA_MAPS
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, FindingStatus

_DEFINITIONS = ("$defs", "definitions")
_STATUSES = {
    FindingStatus.GUARDED: msg(
        "The mask does not fully enforce it here. A value that violates it is retried."
    ),
    FindingStatus.NARROWED: msg("The mask enforces it here, but also blocks some valid values."),
    FindingStatus.IGNORED: msg("It has no effect here."),
}


@dataclass(frozen=True, slots=True)
class KeywordHelp:
    keyword: str
    summary: str
    enforcement: str


def keyword_help(
    document: Document, offset: int, findings: Sequence[Finding] | None
) -> KeywordHelp | None:
    """Help for the keyword whose name is at `offset`. Without `findings`, it did not compile."""
    paths = _enclosing(document, offset)
    if not paths or offset > document.key_span(paths[-1]).end:
        return None
    keyword = str(paths[-1][-1])
    info = KEYWORD_INFO.get(keyword)
    own = [f for f in findings or () if _is_about(document, f, paths[-1])]
    if info is None:
        summary = sentences(*(finding.message for finding in own))
        return KeywordHelp(keyword, summary, msg("The mask does not use it."))
    if not info.asserts:
        unused = msg(
            "It does not restrict the output. The model sees it only if the constraint is added "
            "to the prompt."
        )
        return KeywordHelp(keyword, info.summary, unused)
    if findings is None:
        unknown = msg("Whether the mask enforces it is known once the schema compiles.")
        return KeywordHelp(keyword, info.summary, unknown)
    return KeywordHelp(keyword, info.summary, _enforcement(document, paths, findings))


def _enforcement(document: Document, paths: list[Path], findings: Sequence[Finding]) -> str:
    gaps = [finding for finding in findings if finding.status in _STATUSES]
    if own := [gap for gap in gaps if _is_about(document, gap, paths[-1])]:
        worst = min(own, key=lambda gap: list(_STATUSES).index(gap.status))
        return sentences(_STATUSES[worst.status], *(gap.message for gap in own))
    for path in reversed(paths[:-1]):
        if gap := next((gap for gap in gaps if _is_about(document, gap, path)), None):
            inside = msg("It is inside `{key}`, which is not enforced exactly.", key=path[-1])
            return sentences(inside, gap.message)
    if not _is_used(document.value, paths[-1]):
        return msg("It has no effect, because nothing refers to this definition.")
    if paths[-1][-1] in ("uniqueItems", "nullable", "x-quote", "required"):  # noqa: SIM102
        if value_at(document.value, paths[-1]) is False:
            return _STATUSES[FindingStatus.IGNORED]
    return msg("The mask enforces it here.")


def _is_about(document: Document, finding: Finding, path: Path) -> bool:
    if finding.span is None:
        return False
    if not document.key_span(path).start <= finding.span.start < document.span(path).end:
        return False
    paths = _enclosing(document, finding.span.start)
    # A finding may point at a subschema of the keyword that it names.
    named = [each for each in paths if each[-1] == finding.keyword]
    return (named or paths)[-1] == path


def _enclosing(document: Document, offset: int) -> list[Path]:
    """The paths of the keywords whose name or value contains `offset`, outermost first."""

    def child(path: Path) -> Path | None:
        paths = ((*path, key) for key in document.node(path).children)
        return next(
            (p for p in paths if document.key_span(p).start <= offset < document.span(p).end), None
        )

    found: list[Path] = []
    schema: Path | None = ()
    while schema is not None and isinstance(document.node(schema).value, dict):
        if (keyword := child(schema)) is None:
            break
        found.append(keyword)
        is_list = isinstance(document.node(keyword).value, list)
        if keyword[-1] in SCHEMA_MAPS or (keyword[-1] in APPLICATORS and is_list):
            schema = child(keyword)
        else:
            schema = keyword if keyword[-1] in APPLICATORS else None
    return found


def _is_used(root: Any, path: Path) -> bool:
    """False only for a place in a definition that no chain of references can reach."""
    if path[0] not in _DEFINITIONS:
        return True
    reached: list[Path] = []
    pending = list(_references({k: v for k, v in root.items() if k not in _DEFINITIONS}))
    while pending:
        target = local_path(pending.pop())
        if target is None:  # an anchor or an id, which may be anywhere
            return True
        if target and target not in reached:
            reached.append(target)
            pending += _references(value_at(root, target))
    return any(tuple(map(str, path[: len(target)])) == target for target in reached)


def _references(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        names = ("$ref", "$dynamicRef", "$recursiveRef")
        yield from (value[name] for name in names if isinstance(value.get(name), str))
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _references(each)
