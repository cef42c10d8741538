"""The kinds of constraint, and the plug-ins, as far as the window and command line know them."""

from dataclasses import dataclass
from typing import Literal

Syntax = Literal["json", "regex", "grammar", "python", "xml", "plain"]


@dataclass(frozen=True, slots=True)
class Kind:
    """`syntax` is how its text is highlighted. A kind that `writes_json` may write other text too.

    `module` reads a built-in kind: see `constraints.registry`. In detection the lowest `turn`
    claims a text first, and a kind may claim files of the more general kind that it `refines`.
    """

    name: str
    title: str
    syntax: Syntax = "plain"
    writes_json: bool = False
    module: str = ""
    turn: int = 0
    refines: str = ""


KINDS = (
    Kind("json_schema", "JSON Schema", "json", True, "json_schema.kind", turn=7),
    Kind("pydantic", "Pydantic", "python", True, "pydantic_classes.kind", turn=1),
    Kind("regex", "Regex", "regex", False, "regex", turn=8),  # almost anything is a regex
    Kind("ebnf", "Grammar", "grammar", False, "ebnf", turn=3),
    Kind("choice", "Choice", "plain", False, "choice", turn=6, refines="json_schema"),
    Kind("xsd", "XML Schema", "xml", False, "xsd", turn=2),
    Kind("tools", "Tool calls", "json", True, "tools", turn=5, refines="json_schema"),
    Kind(
        "structural_tag",
        "Structural tag",
        "json",
        False,
        "structural_tag",
        turn=4,
        refines="json_schema",
    ),
)


@dataclass(frozen=True, slots=True)
class PluginSwitch:
    """A plug-in that a task turns on by its `name`."""

    name: str
    role: Literal["validator", "token filter"]
    description: str


@dataclass(frozen=True, slots=True)
class InstalledKinds:
    """What the grammar worker could load. Each of `failures` says what it could not, and why."""

    kinds: tuple[Kind, ...] = KINDS
    switches: tuple[PluginSwitch, ...] = ()
    failures: tuple[str, ...] = ()

    def kind(self, name: str) -> Kind:
        """A kind that is not installed is plain text under its own name."""
        return next((kind for kind in (*self.kinds, *KINDS) if kind.name == name), Kind(name, name))


def writes_json(name: str) -> bool:
    """For the built-in kinds only."""
    return InstalledKinds().kind(name).writes_json
