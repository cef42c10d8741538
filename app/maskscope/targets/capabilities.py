"""Describes which constraint formats a target accepts, and a constraint converted to one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.domain.exports import Caveat, CaveatSeverity, Language
from maskscope.targets.schemas.walk import Audit, Rewrite


@dataclass(frozen=True)
class TargetCapabilities:
    """The constraint formats that a target accepts, and its known limitations.

    `audit` finds the keywords of a JSON Schema that the target does not enforce, and `rewrites`
    make it enforce more. `print_grammar` writes a grammar in the target's dialect, and
    `audit_grammar` checks one. With `typed_grammars`, XGrammar's dialect is sent unchanged.
    `lacks_formats` lists the structural tag formats that the target cannot read. `tool_caveat`
    applies to every `tools` request. `after_refusal` says what happens to a refused constraint.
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
    """A constraint in a target's format. `content` is JSON data; `description` is for the model."""

    language: Language
    content: Any
    description: str
    caveats: tuple[Caveat, ...] = ()

    @property
    def losses(self) -> tuple[int, ...]:
        """Counts of caveats, most severe first. A smaller tuple means better enforcement."""
        severities = [caveat.severity for caveat in self.caveats]
        return tuple(
            map(
                severities.count,
                (CaveatSeverity.REFUSED, CaveatSeverity.DROPPED, CaveatSeverity.NARROWED),
            )
        )
