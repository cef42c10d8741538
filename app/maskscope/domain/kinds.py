"""Descriptions of the constraint kinds and plug-ins, for use without importing their code."""

from dataclasses import dataclass
from typing import Literal

from maskscope.domain.messages import msg

Syntax = Literal["json", "regex", "grammar", "python", "xml", "plain"]


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of constraint, such as JSON Schema or regex.

    `syntax` selects the highlighting. A kind that `writes_json` may also write other text. `module`
    implements a built-in kind (see `constraints.registry`). Detection tries kinds in ascending
    order of `turn`, and a kind may match files of the more general kind that it `refines`.
    """

    name: str
    title: str
    syntax: Syntax = "plain"
    writes_json: bool = False
    module: str = ""
    detection_order: int = 0
    refines: str = ""


KINDS = (
    Kind("json_schema", "JSON Schema", "json", True, "json_schema.kind", detection_order=7),
    Kind("pydantic", "Pydantic", "python", True, "pydantic_classes.kind", detection_order=1),
    Kind(
        "regex", msg("Regex"), "regex", False, "regex", detection_order=8
    ),  # almost anything is a regex
    Kind("ebnf", msg("Grammar"), "grammar", False, "ebnf", detection_order=3),
    Kind(
        "choice", msg("Choice"), "plain", False, "choice", detection_order=6, refines="json_schema"
    ),
    Kind("xsd", "XML Schema", "xml", False, "xsd", detection_order=2),
    Kind(
        "tools", msg("Tool calls"), "json", True, "tools", detection_order=5, refines="json_schema"
    ),
    Kind(
        "structural_tag",
        msg("Structural tag"),
        "json",
        False,
        "structural_tag",
        detection_order=4,
        refines="json_schema",
    ),
)


@dataclass(frozen=True, slots=True)
class PluginSwitch:
    """A validator or token filter plug-in, which a task enables by `name`."""

    name: str
    role: Literal["validator", "token filter"]
    description: str


@dataclass(frozen=True, slots=True)
class InstalledKinds:
    """The kinds and plug-ins that the grammar worker loaded, and a message for each failure."""

    kinds: tuple[Kind, ...] = KINDS
    switches: tuple[PluginSwitch, ...] = ()
    failures: tuple[str, ...] = ()

    def kind(self, name: str) -> Kind:
        """Looks up a kind. An unknown name gives a plain-text kind with that name as its title."""
        return next((kind for kind in (*self.kinds, *KINDS) if kind.name == name), Kind(name, name))


def writes_json(name: str) -> bool:
    """Whether `name` is a built-in kind that writes JSON."""
    return InstalledKinds().kind(name).writes_json
