"""Whose doing it is when a server's reply breaks the constraint."""

from collections.abc import Sequence

from maskscope.domain.calls import Explain
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.outcome import EnforcementFailure, Outcome
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.servers import SERVER_TITLES
from maskscope.remote.generation import RemoteGeneration
from maskscope.workers.client import Worker

# Only for these does our grammar allow all that a server's does. For JSON it fixes the keys' order.
_EXACT_KINDS = ("regex", "choice", "ebnf")
# A fault under one of these is reported under the inner keyword that it breaks.
_APPLICATORS = {
    *("allOf", "anyOf", "oneOf", "if", "then", "else", "$ref", "$dynamicRef"),
    *("dependentSchemas", "dependencies", "patternProperties", "propertyNames"),
    *("prefixItems", "unevaluatedItems", "unevaluatedProperties"),
}


async def find_enforcement_failure(
    generation: RemoteGeneration, outcome: Outcome, grammar: Worker
) -> EnforcementFailure | None:
    """None if the reply is valid, was only cut off, or breaks only what no server is sent."""
    spec = generation.request.task.constraint
    if not (generation.request.constrained and outcome.violations):
        return None
    caveats = generation.http_request.caveats
    dropped = {each.keyword for each in caveats if each.fate is CaveatSeverity.DROPPED}
    if outcome.finish.cut_off:
        exact = spec.kind in _EXACT_KINDS and not dropped
        return (
            _ignored(caveats)
            if await _is_invalid_prefix(spec, outcome.text, exact, grammar)
            else None
        )
    broken = {each.keyword for each in outcome.violations} - _local_keywords(spec)
    if not broken:
        return None
    return _unenforced(broken, dropped, SERVER_TITLES[generation.route.kind]) or _ignored(caveats)


def _ignored(caveats: Sequence[Caveat]) -> EnforcementFailure:
    refusals = (each.message for each in caveats if each.fate is CaveatSeverity.REFUSED)
    cause = next(refusals, "Check the kind of server, and its version and log.")
    return EnforcementFailure(
        "ignored", f"The server ignored the constraint, and wrote what it forbids. {cause}"
    )


def _unenforced(broken: set[str], dropped: set[str], title: str) -> EnforcementFailure | None:
    """An empty keyword is the syntax in `broken`, and the whole constraint in `dropped`."""
    if "" in dropped:
        return EnforcementFailure(
            "unenforced", f"This kind of server ({title}) need not enforce this constraint."
        )
    if broken <= dropped:
        known = f"The reply breaks only what this kind of server ({title}) is known not to enforce"
        return EnforcementFailure("unenforced", f"{known}: {_listed(broken)}.")
    if "" not in broken and (applicators := dropped & _APPLICATORS):
        known = (
            f"The fault may lie under what this kind of server ({title}) is known not to enforce"
        )
        return EnforcementFailure("unenforced", f"{known}: {_listed(applicators)}.")
    return None


def _listed(keywords: set[str]) -> str:
    return ", ".join(f"`{keyword}`" for keyword in sorted(keywords))


def _local_keywords(spec: ConstraintSpec) -> set[str]:
    """The keywords under which plug-ins and Pydantic's validators object."""
    return {*spec.plugins, *([spec.derived.root] if spec.derived else [])}


async def _is_invalid_prefix(spec: ConstraintSpec, text: str, exact: bool, grammar: Worker) -> bool:
    """Without a constraint a model often talks on to the limit, which must not pass for a cut."""
    begun = text.rstrip("\ufffd") if exact else text.lstrip()[:1]
    if not begun:
        return False
    try:
        plain = spec.replace(layout="free", plugins=())
        return not (await grammar.ask(Explain(plain, b"", begun.encode()))).allowed
    except MaskscopeError:
        return False
