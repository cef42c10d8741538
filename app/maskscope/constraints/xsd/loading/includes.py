"""Reads the files that a schema includes or imports, and hands them to `xmlschema`."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from xmlschema import SchemaLoader, XMLResource
from xmlschema.names import XML_NAMESPACE, XSD_IMPORT, XSD_INCLUDE, XSD_OVERRIDE, XSD_REDEFINE

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.sibling_files import SiblingReader, is_absolute
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

HOW_TO_COPY = msg("Copy its declarations into this schema, or into a file beside this one.")
HOW_TO_OPEN = msg("To refer to a file, open the schema from a file in the same folder.")

_TAGS = (XSD_IMPORT, XSD_INCLUDE, XSD_OVERRIDE, XSD_REDEFINE)
_LOCATION = "schemaLocation"


@dataclass(frozen=True, slots=True)
class IncludedFile:
    """A parsed file. `source` is the element of the main schema that leads to it."""

    name: str
    resource: XMLResource
    source: Element


class IncludedFiles:
    """Parses each file once, and replaces each `schemaLocation` with a key for the result.

    `xmlschema` itself is never allowed to open anything.
    """

    def __init__(
        self, main: XMLResource, reader: SiblingReader, parse: Callable[[Excerpt], XMLResource]
    ) -> None:
        self.files: list[IncludedFile] = []
        self._main, self._reader, self._parse = main, reader, parse
        self._keys: dict[str, str] = {}
        self._resources: dict[str, XMLResource] = {}

    def follow(self, source: Element) -> None:
        """Reads what one child of the main schema refers to. The caller locates any error."""
        pending = [(source, "")]
        for element, folder in pending:
            if (name := _file_name(element, folder)) is None:
                continue
            if name not in self._keys:
                key = self._keys[name] = f"urn:file:{len(self._keys)}"
                resource = self._resources[key] = self._read(name)
                if resource is not self._main:
                    self.files.append(IncludedFile(name, resource, source))
                    pending += ((child, posixpath.dirname(name)) for child in resource.root)
            element.set(_LOCATION, self._keys[name])

    def loader(self) -> type[SchemaLoader]:
        resources = self._resources

        class Loader(SchemaLoader):
            def is_missing(
                self, namespace: str, location: Any = None, base_url: Any = None
            ) -> bool:
                return location in resources  # a namespace may be imported from several files

            def load_schema(self, source: Any, *args: Any, **kwargs: Any) -> Any:
                return super().load_schema(resources[unquote(source)], *args, **kwargs)

        return Loader

    def _read(self, name: str) -> XMLResource:
        excerpt = Excerpt.whole(self._reader.read(name)).stripped()
        if excerpt.text == self._main.get_text():  # a file refers back to the main one
            return self._main
        try:
            return self._parse(excerpt)
        except ConstraintError as error:
            message = msg("The file `{name}` cannot be read. {error}", name=name, error=error)
            raise ConstraintError(message) from error


def _file_name(element: Element, folder: str) -> str | None:
    """The file that an element of a file in `folder` names, relative to the main schema."""
    if element.tag == XSD_IMPORT and element.get("namespace") == XML_NAMESPACE:
        element.attrib.pop(_LOCATION, None)  # the `xml:` attributes are built in
    location = element.get(_LOCATION, "").strip()
    if element.tag not in _TAGS or not location:
        return None
    if is_absolute(location):
        return location
    return posixpath.normpath(posixpath.join(folder, unquote(location).replace("\\", "/")))
