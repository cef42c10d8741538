"""Constraints that a plug-in translates from the user's text into a built-in kind."""

from collections.abc import Callable
from itertools import accumulate

from maskscope.constraints.base import Constraint
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.generated import GeneratedRegion, GeneratedText
from maskscope.constraints.pasted.parse import EmbeddedSource
from maskscope.constraints.plugins import plugin_errors
from maskscope.domain.errors import ConstraintError
from maskscope.domain.kinds import KINDS
from maskscope.domain.messages import msg
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Source
from maskscope.plugin import ConstraintKind, SourceError, Translation


class TranslatedConstraint(EmbeddedConstraint):
    """A plug-in's constraint. Unlike its base class, it is reported under the original kind."""


def read_translated(
    plugin: ConstraintKind, read: Callable[[ConstraintSpec], Constraint], spec: ConstraintSpec
) -> Constraint:
    """Translates `spec` with the plug-in, then parses the result with `read`."""
    original = Source(spec.source)
    with plugin_errors(msg("The plug-in `{name}`", name=spec.kind)):
        try:
            translation = plugin.translate(spec.source)
        except SourceError as error:
            span = original.line_span(error.line) if error.line else None
            raise ConstraintError(str(error), span=span) from error
        if all(kind.name != translation.kind for kind in KINDS):
            raise ValueError(msg("`{kind}` is not a built-in kind", kind=translation.kind))
        excerpt = GeneratedText.of(original, translation.source, _regions(original, translation))
    inner = spec.replace(kind=translation.kind, source=translation.source)
    return TranslatedConstraint(
        EmbeddedSource(translation.kind, excerpt, (), None), lambda: read(inner)
    )


def _regions(original: Source, translation: Translation) -> list[GeneratedRegion]:
    starts = [0, *accumulate(len(line) + 1 for line in translation.source.split("\n"))]
    lines = zip(starts, starts[1:], translation.lines, strict=False)
    whole = GeneratedRegion(0, len(translation.source), original.line_span(1))
    return [
        whole,
        *(GeneratedRegion(start, end, original.line_span(line)) for start, end, line in lines),
    ]
