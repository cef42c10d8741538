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
    applies to every `tools` request. `tool_audit` replaces `audit` for a tool's parameters, and
    `inlines_tool_refs` replaces their references. `after_refusal` says what happens to a refused
    constraint. With `required_keys_first`, optional keys are written after the required ones.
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
    tool_audit: Audit | None = None
    inlines_tool_refs: bool = False
    after_refusal: str = ""
    required_keys_first: bool = False

    @property
    def constrains_tools(self) -> bool:
        """Whether a `tools` request is dependably enforced."""
        is_unsure = self.tool_caveat and self.tool_caveat.severity is not CaveatSeverity.NOTE
        return "tools" in self.languages and not is_unsure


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
        count = [caveat.severity for caveat in self.caveats].count
        # Without a keyword, it is the whole constraint that is dropped.
        whole = any(c.severity is CaveatSeverity.DROPPED and not c.keyword for c in self.caveats)
        dropped, narrowed = count(CaveatSeverity.DROPPED), count(CaveatSeverity.NARROWED)
        return count(CaveatSeverity.REFUSED), whole, dropped, narrowed
