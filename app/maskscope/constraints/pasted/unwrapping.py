"""Extracts a regex or grammar from a saved file or a chat answer."""

import re

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.messages import msg

# Stricter than for JSON, because a regex or grammar may itself contain a code fence.
_FENCE = re.compile(r"(?ms)^[ \t]*(`{3,}|~{3,})[\w+#-]*[ \t]*\n(.*?)\n?^[ \t]*\1[ \t]*$")


def unwrap(source: str) -> tuple[Excerpt, list[str]]:
    """Removes any byte order mark and code fence, with notes, and normalises line breaks."""
    excerpt, notes = without_byte_order_mark(source)
    if "\r" in source:
        breaks = list(re.finditer(r"(?s)\r\n|.", excerpt.text))
        places = [*(found.start() for found in breaks), len(excerpt.text)]
        excerpt = excerpt.decoded(re.sub(r"\r\n?", "\n", excerpt.text), places, str)
    if fence := _FENCE.search(excerpt.text):
        if second := _FENCE.search(excerpt.text, fence.end()):
            hint = msg("Keep only the one that holds the constraint.")
            raise excerpt.error(second.start(1), msg("There is a second code block here."), hint)
        excerpt = excerpt.part(*fence.span(2))
        notes.append(msg("Read the text inside the code fence."))
    return excerpt, notes


def without_byte_order_mark(source: str) -> tuple[Excerpt, list[str]]:
    excerpt = Excerpt.whole(source)
    if source.startswith("\ufeff"):
        return excerpt.part(1, len(source)), [msg("Skipped a byte order mark.")]
    return excerpt, []
