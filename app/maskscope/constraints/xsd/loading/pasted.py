"""Recognises, unwraps and formats a pasted XML Schema."""

import re
from collections.abc import Iterator

from maskscope.constraints.grammar.whitespace import INDENT
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.unwrapping import unwrap
from maskscope.constraints.xsd.loading.markup import Tag, find_tags
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

_COMMENT_OR_PI = re.compile(r"<!--.*?-->|<\?.*?\?>", re.S)
# Only these tags identify a schema. Any other could begin a regex or a BNF rule.
_OPENING = re.compile(
    r"\s*(?:<!--.*?-->\s*)*+(?:<\?xml\s|<!DOCTYPE\s|<xsd?:\w|<(?:[\w.-]+:)?schema\s+\w)", re.S
)


def find_schema(source: str) -> tuple[Excerpt, list[str]]:
    """The XML, and notes on any wrapping that was removed. A code fence inside the XML is kept."""
    is_bare = source.lstrip().startswith("<")
    excerpt, notes = (Excerpt.whole(source), []) if is_bare else unwrap(source)
    return excerpt.stripped(), notes


def looks_like(source: str) -> bool:
    try:
        return "<" in source and bool(_OPENING.match(find_schema(source)[0].text))
    except ConstraintError:
        return False


def tidy(source: str) -> str:
    """Formats the schema with one tag per line. Keeps comments, and elements that contain text."""
    excerpt, _ = find_schema(source)
    text, root = excerpt.text, find_tags(excerpt, msg("The schema"))[0]
    lines = [
        *_COMMENT_OR_PI.findall(text, 0, root.start),
        *_lines(text, root, ""),
        *_COMMENT_OR_PI.findall(text, root.end),
    ]
    whole = excerpt.span(0, len(text))
    return source[: whole.start] + "\n".join(lines) + source[whole.end :]


def _lines(text: str, tag: Tag, margin: str) -> Iterator[str]:
    starts = [tag.opened, *(child.end for child in tag.children)]
    ends = [*(child.start for child in tag.children), tag.closing]
    between = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    if not tag.children or any(_COMMENT_OR_PI.sub("", part).strip() for part in between):
        yield margin + text[tag.start : tag.end]
        return
    yield margin + text[tag.start : tag.opened]
    for part, child in zip(between, [*tag.children, None], strict=True):
        yield from (margin + INDENT + comment for comment in _COMMENT_OR_PI.findall(part))
        if child:
            yield from _lines(text, child, margin + INDENT)
    yield margin + text[tag.closing : tag.end]
