"""Loads a schema with `xmlschema`, which gets no file or network access, and locates its parts."""

import re
import warnings
from collections.abc import Iterable, Iterator
from io import StringIO
from xml.etree.ElementTree import Element

from xmlschema import SchemaLoader, XMLResource, XMLSchema11, XMLSchemaException
from xmlschema.names import XML_NAMESPACE, XSD_IMPORT, XSD_NAMESPACE, XSI_NAMESPACE
from xmlschema.validators import XsdAttribute, XsdComplexType, XsdComponent, XsdElement, XsdGroup

from maskscope.constraints.grammar.citations import Citation
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.sibling_files import SiblingReader
from maskscope.constraints.xsd.loading.includes import IncludedFile, IncludedFiles
from maskscope.constraints.xsd.loading.library_messages import clause
from maskscope.constraints.xsd.loading.markup import Tag, find_tags, local
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

Declaration = XsdElement | XsdAttribute

_XS = f"{{{XSD_NAMESPACE}}}"
_NTH_CHILD = re.compile(r"unexpected child with tag \S+ at position (\d+)")
_HOW_TO_START = msg("A schema starts with `{tag}`.", tag=f'<xs:schema xmlns:xs="{XSD_NAMESPACE}">')


def parse(excerpt: Excerpt, subject: str) -> tuple[XMLResource, dict[Element, Tag]]:
    """Parses XML for `xmlschema`, and locates each element. Raises `ConstraintError`."""
    tags = find_tags(excerpt, subject)
    try:
        resource = XMLResource(StringIO(excerpt.text), allow="none", defuse="always")
    except (XMLSchemaException, ValueError, LookupError) as error:
        message = msg(
            "{subject} cannot be read: {cause}.", subject=subject, cause=clause(str(error))
        )
        raise excerpt.error(0, message) from None
    return resource, dict(zip(resource.root.iter(), tags, strict=True))


class XmlSchema:
    """A loaded schema. Outputs start with the global element `root`; `other_roots` are the rest."""

    def __init__(self, excerpt: Excerpt, reader: SiblingReader) -> None:
        if not excerpt.text:
            raise excerpt.error(0, msg("The schema is empty."), _HOW_TO_START)
        self.excerpt = excerpt
        resource, self.tags = parse(excerpt, msg("The schema"))
        self._top = resource.root
        self._files: dict[Element, IncludedFile] = {}  # for each element of another file
        self._check_top()
        included = self._follow_includes(resource, reader)
        self._files = {each: file for file in included.files for each in file.resource.root.iter()}
        self._check_imports()
        self.validator = self._build(resource, included.loader())
        self.root, *self.other_roots = self._roots()

    def cite(self, part: object) -> Citation:
        """Cites the start tag of a schema component, or of an element of the schema's XML.

        A part of another file is cited at the `include` or `import` that leads to it.
        """
        element = part if isinstance(part, Element) else getattr(part, "elem", None)
        if element is None:
            return Citation("", None)
        tag = self.tags.get(self._files[element].source if element in self._files else element)
        return Citation(
            local(element.tag), self.excerpt.span(tag.start, tag.opened) if tag else None
        )

    def global_components(self) -> Iterator[XsdComponent]:
        """The global declarations and types of all the schema's files."""
        maps = self.validator.maps
        return (each for each in maps.iter_globals() if each.schema.maps is maps)

    def declaration_at(self, pointer: str) -> Declaration | None:
        """The declaration at a path. Compare it with None: an element without children is falsy."""
        found: Declaration | None = None
        choices: Iterable[Declaration] = (self.root, *self.other_roots)
        for step in pointer.split("/")[1:]:
            if found is not None:
                choices = declared_in(found, attributes=step.startswith("@"))
            name = local(step.removeprefix("@").partition("[")[0])
            found = next((each for each in choices if each.local_name == name), None)
            if found is None:
                break
        return found

    def _error(self, element: Element, message: str, hint: str = "") -> ConstraintError:
        if element in self._files:
            message = msg("In `{name}`: {message}", name=self._files[element].name, message=message)
        return ConstraintError(message, hint, self.cite(element).span or self.cite(self._top).span)

    def _check_top(self) -> None:
        top, name = self._top, self.tags[self._top].name
        if top.tag == f"{_XS}schema":
            return
        if local(top.tag) == "schema":
            message = msg("`<{name}>` is not in the namespace of XML Schema.", name=name)
        elif top.tag.startswith(_XS):
            message = msg("`<{name}>` is only a part of a schema.", name=name)
        else:
            message = msg(
                "This is an XML document whose root is `<{name}>`, not a schema for one.", name=name
            )
        raise self._error(top, message, _HOW_TO_START)

    def _follow_includes(self, resource: XMLResource, reader: SiblingReader) -> IncludedFiles:
        included = IncludedFiles(resource, reader, lambda text: parse(text, msg("The schema"))[0])
        for element in self._top:
            try:
                included.follow(element)
            except ConstraintError as error:
                raise self._error(element, error.message, error.hint) from error
        return included

    def _check_imports(self) -> None:
        """Rejects an import without a location, unless another file supplies its namespace."""
        known = {XML_NAMESPACE, XSD_NAMESPACE, XSI_NAMESPACE}
        known |= {file.resource.root.get("targetNamespace", "") for file in self._files.values()}
        for element in self._top.findall(XSD_IMPORT):
            namespace = element.get("namespace", "")
            if "schemaLocation" not in element.attrib and namespace not in known:
                message = msg("This `import` names no file for `{namespace}`.", namespace=namespace)
                raise self._error(element, message, msg("Add a `schemaLocation`."))

    def _build(self, resource: XMLResource, loader: type[SchemaLoader]) -> XMLSchema11:
        try:
            with warnings.catch_warnings(action="ignore"):
                return XMLSchema11(
                    resource, allow="none", defuse="always", use_fallback=False, loader_class=loader
                )
        except (XMLSchemaException, ArithmeticError, re.error) as error:
            cause = clause(getattr(error, "message", None) or str(error))
            element = getattr(error, "elem", None)
            place = self._top if element is None else element
            if child := _NTH_CHILD.match(cause):
                place = next(iter(place[int(child[1]) - 1 :]), place)
            raise self._error(
                place, msg("The schema is not valid: {cause}.", cause=cause)
            ) from None
        except RecursionError:
            message = msg("The schema nests too deeply once its references are followed.")
            raise self._error(self._top, message) from None

    def _roots(self) -> list[XsdElement]:
        """The global elements in source order, except that those used inside another come last."""
        used = {
            each.name
            for outer in self.global_components()
            for each in outer.iter_components(XsdElement)
            if isinstance(each, XsdElement) and each.ref is not None and each.ref is not outer
        }
        order = {element: index for index, element in enumerate(self._top)}
        roots = [each for each in self.validator.elements.values() if not each.abstract]
        if not roots:
            message = msg("The schema matches nothing: it has no global element to be the root.")
            hint = msg('Add one, such as `<xs:element name="answer" type="..."/>`.')
            raise self._error(self._top, message, hint)
        return sorted(
            roots,
            key=lambda each: (
                each.name in used or each.substitution_group in used,
                order.get(each.elem, len(order)),
            ),
        )


def substitutes(element: XsdElement) -> list[XsdElement]:
    """The element and its substitution group, without abstract or blocked members."""
    members = () if "substitution" in element.block else element.iter_substitutes()
    allowed = (each for each in members if not each.type.is_blocked(element))
    return [each for each in dict.fromkeys((element, *allowed)) if not each.abstract]


def declared_in(declaration: Declaration, *, attributes: bool) -> list[Declaration]:
    """The attributes of an element if `attributes` is true, otherwise its possible children."""
    kind = declaration.type
    if not isinstance(kind, XsdComplexType):
        return []
    if attributes:
        return [each for each in kind.attributes.values() if isinstance(each, XsdAttribute)]
    inner = kind.content.iter_elements() if isinstance(kind.content, XsdGroup) else ()
    return [each for part in inner if isinstance(part, XsdElement) for each in substitutes(part)]
