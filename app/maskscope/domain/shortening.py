"""Shortens text for labels, messages and file names."""

import re

_WORD = re.compile(r"\w{1,20}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def shortened(text: str, longest: int) -> str:
    """At most `longest` characters, counting the ellipsis that marks a cut."""
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def slug(title: str, most_words: int = 6, joiner: str = "-") -> str:
    """A file name from the first words of a title, up to any colon. Empty if there are none."""
    name = joiner.join(_WORD.findall(title.partition(":")[0].lower())[:most_words])
    return f"{name}_" if _WINDOWS_DEVICE.fullmatch(name) else name
