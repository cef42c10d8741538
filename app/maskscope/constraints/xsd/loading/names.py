"""Decides how an output writes namespaced names."""

from dataclasses import dataclass
from itertools import product

from xmlschema.names import XML_NAMESPACE
from xmlschema.validators import XsdAttribute, XsdElement

from maskscope.constraints.xsd.loading.markup import local
from maskscope.constraints.xsd.loading.schema import XmlSchema

_OWN_PREFIX = "tns"


@dataclass(frozen=True, slots=True)
class Naming:
    """The namespaces that the root declares: the target (default, or with `prefix`), and `xsi`."""

    namespace: str
    prefix: str
    xsi: bool

    def qualify(self, name: str) -> str:
        if name.startswith(f"{{{XML_NAMESPACE}}}"):
            return f"xml:{local(name)}"
        return f"{self.prefix}:{local(name)}" if self.prefix and name[0] == "{" else local(name)

    @property
    def attribute(self) -> str:
        return f"xmlns:{self.prefix}" if self.prefix else "xmlns"


def namings(schema: XmlSchema) -> list[Naming]:
    """The namings that can express the schema's documents, the preferred one first."""
    validator, namespace = schema.validator, schema.validator.target_namespace
    parts = [part for outer in validator.iter_globals() for part in outer.iter_components()]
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
    return [Naming(namespace, prefix, xsi) for prefix, xsi in ways]
