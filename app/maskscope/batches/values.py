"""Extracts the values from a JSON, XML or plain-text output."""

import json
from collections.abc import Iterator
from xml.etree import ElementTree

from pydantic_core import from_json

from maskscope.export.outputs import is_json
from maskscope.runs.fields import json_values


def values_in(text: str) -> dict[str, str]:
    """Each leaf as JSON, by its pointer. Plain text is one leaf."""
    whole = text if is_json(text) else json.dumps(text)
    return _xml_values(text) or found_values(text) or {"": whole}


def found_values(text: str) -> dict[str, str]:
    """Like `json_values`, but also returns the complete values of a truncated object."""
    if (whole := json_values(text)) is not None:
        return whole
    try:
        begun = from_json(text[text.index("{") :], allow_partial=True)
    except (ValueError, TypeError):
        return {}
    return json_values(json.dumps(begun)) or {}


def _xml_values(text: str) -> dict[str, str]:
    """Attributes and leaf elements, by their paths below the root. Repeated ones form a list."""

    def leaves(element: ElementTree.Element, path: str) -> Iterator[tuple[str, str]]:
        yield from ((f"{path}/{_local(name)}", value) for name, value in element.attrib.items())
        if not len(element):
            yield path, element.text or ""
        for tag in dict.fromkeys(child.tag for child in element):
            alike = [child for child in element if child.tag == tag]
            for index, child in enumerate(alike):
                yield from leaves(child, f"{path}/{_local(tag)}" + f"/{index}" * (len(alike) > 1))

    try:
        root = ElementTree.fromstring(text.strip())
        return {path: json.dumps(value) for path, value in leaves(root, "")}
    except (ElementTree.ParseError, ValueError, RecursionError):
        return {}


def _local(name: str) -> str:
    return name.rpartition("}")[2]
