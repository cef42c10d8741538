"""Decides how an output writes namespaced names."""

from dataclasses import dataclass
from itertools import product

from xmlschema.names import XML_NAMESPACE, XSD_NAMESPACE
from xmlschema.utils.qnames import get_namespace
from xmlschema.validators import XsdAttribute, XsdComponent, XsdElement, XsdType

from maskscope.constraints.xsd.loading.markup import local
from maskscope.constraints.xsd.loading.schema import XmlSchema

_OWN_PREFIX = "tns"


@dataclass(frozen=True, slots=True)
class Naming:
    """The namespaces that the root declares: the target (default, or with `prefix`), and `xsi`.

    `imported` pairs each other namespace that the output may use with its prefix.
    """

    namespace: str
    prefix: str
    xsi: bool
    imported: tuple[tuple[str, str], ...] = ()

    def qualify(self, name: str) -> str:
        prefixes = {XML_NAMESPACE: "xml", **dict(self.imported), self.namespace: self.prefix}
        prefix = prefixes.get(get_namespace(name), self.prefix) if name[0] == "{" else ""
        return f"{prefix}:{local(name)}" if prefix else local(name)

    @property
    def attribute(self) -> str:
        return f"xmlns:{self.prefix}" if self.prefix else "xmlns"


def namings(schema: XmlSchema) -> list[Naming]:
    """The namings that can express the schema's documents, the preferred one first."""
    validator, namespace = schema.validator, schema.validator.target_namespace
    parts = [part for outer in schema.global_components() for part in outer.iter_components()]
    elements = [part for part in parts if isinstance(part, XsdElement)]
    needs_prefix = any(element.name[0] != "{" for element in elements) or any(
        isinstance(part, XsdAttribute) and part.name.startswith(f"{{{namespace}}}")
        for part in parts
    )
    typed = (key for key, uri in validator.namespaces.items() if uri == namespace and key != "xsi")
    prefix = next(filter(None, typed), _OWN_PREFIX)
    prefixes = [""] if not namespace else [prefix] if needs_prefix else ["", prefix]
    uses_xsi = any(element.nillable or element.type.abstract for element in elements)
    ways = product(prefixes, [True, False] if uses_xsi else [False])
    imported = _imported(schema, parts, prefix, with_types=any(e.type.abstract for e in elements))
    return [Naming(namespace, prefix, xsi, imported) for prefix, xsi in ways]


def _imported(
    schema: XmlSchema, parts: list[XsdComponent], own_prefix: str, *, with_types: bool
) -> tuple[tuple[str, str], ...]:
    """The other namespaces that have names which an output can contain, each with a prefix."""
    kinds = (XsdElement, XsdAttribute, XsdType) if with_types else (XsdElement, XsdAttribute)
    used = (get_namespace(part.name or "") for part in parts if isinstance(part, kinds))
    own = ("", XML_NAMESPACE, XSD_NAMESPACE, schema.validator.target_namespace)
    typed = {uri: key for key, uri in schema.validator.namespaces.items()}
    prefixes: dict[str, str] = {}
    for uri in dict.fromkeys(uri for uri in used if uri not in own):
        prefix = typed.get(uri) or "ns"
        while prefix in (own_prefix, "xsi", *prefixes.values()):
            prefix += "_"
        prefixes[uri] = prefix
    return tuple(prefixes.items())
