"""Rewrites the error messages of `xmlschema` in Maskscope's style."""

import re

from maskscope.constraints.grammar.wording import quoted
from maskscope.domain.shortening import shortened

_LONGEST_CLAUSE = 240
_LONGEST_VALUE = 60
_NAMESPACE = re.compile(r"\{[A-Za-z][\w+.-]*:[^{}\s]*\}")
# As in `Xsd11Element(name='a', occurs=[1, 1])`.
_COMPONENT = re.compile(r"(?:Xsd|XMLSchema)\d*(\w*)\((?:(?:name|ref)=('[^']*'))?[^()]*\)")
_OBJECT = re.compile(r" for <xmlschema\.[^>]*>")
_QUOTED = re.compile(r"(?<!\w)'([^'`]+)'(?!\w)")


def clause(message: str) -> str:
    """Shortens a message to one clause, with backticks for quotes and names for object reprs."""
    line = _NAMESPACE.sub("", message.strip().partition("\n")[0]).rstrip(".:")
    line = _OBJECT.sub("", line)
    line = _COMPONENT.sub(lambda found: found[2] or f"the {found[1].lower() or 'schema'}", line)
    line = shortened(_QUOTED.sub(r"`\1`", line), _LONGEST_CLAUSE)
    return line[0].lower() + line[1:] if line[1:2].islower() else line


def sentence(message: str) -> str:
    line = clause(message)
    return f"{line[0].upper()}{line[1:]}."


def value_name(value: str) -> str:
    return quoted(shortened(value, _LONGEST_VALUE)) if value else '`""`'
