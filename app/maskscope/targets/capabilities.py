"""What a target can be given, and the constraint in such a form."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.domain.exports import Caveat, CaveatSeverity, Language
from maskscope.targets.schemas.walk import Audit, Rewrite


@dataclass(frozen=True)
class TargetCapabilities:
    """`audit` judges a JSON Schema, and `rewrites` make one that fares better.

    `print_grammar` writes the target's dialect, and `audit_grammar` judges what it is given. With
    `typed_grammars`, XGrammar's own dialect goes as typed. `lacks_formats` names the parts of a
    structural tag that it cannot read. `tool_caveat` holds for any `tools`, and `after_refusal`
    says what follows a refusal.
    """

    title: str
    languages: tuple[Language, ...]
    audit: Audit | None = None
    rewrites: tuple[Rewrite, ...] = ()
    print_grammar: Callable[[Grammar], str] | None = None
    audit_grammar: Callable[[Grammar], Iterable[Caveat]] | None = None
    typed_grammars: bool = False
    lacks_formats: tuple[str, ...] = ()
    tool_caveat: Caveat | None = None
    after_refusal: str = ""


@dataclass(frozen=True)
class ConvertedConstraint:
    """`content` is JSON data, and `description` tells the model what it asks for."""

    language: Language
    content: Any
    description: str
    caveats: tuple[Caveat, ...] = ()

    @property
    def losses(self) -> tuple[int, ...]:
        """Of two parcels, the one with the lesser is enforced better."""
        severities = [caveat.fate for caveat in self.caveats]
        return tuple(
            map(
                severities.count,
                (CaveatSeverity.REFUSED, CaveatSeverity.DROPPED, CaveatSeverity.NARROWED),
            )
        )
