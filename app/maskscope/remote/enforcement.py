"""Determines whether a server ignored the constraint or does not support the violated keyword."""

from collections.abc import Sequence

from maskscope.domain.calls import Explain
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.outcome import EnforcementFailure, Outcome
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.servers import SERVER_TITLES
from maskscope.remote.generation import RemoteGeneration
from maskscope.workers.client import Worker

# Only for these kinds does our grammar allow all that a server's does. For JSON it fixes key order.
_EXACT_KINDS = ("regex", "choice", "ebnf")
# A violation inside one of these is reported under the inner keyword.
_APPLICATORS = {
    *("allOf", "anyOf", "oneOf", "if", "then", "else", "$ref", "$dynamicRef"),
    *("dependentSchemas", "dependencies", "patternProperties", "propertyNames"),
    *("prefixItems", "unevaluatedItems", "unevaluatedProperties"),
}


async def find_enforcement_failure(
    generation: RemoteGeneration, outcome: Outcome, grammar: Worker
) -> EnforcementFailure | None:
    """None if the reply is valid, was only cut off, or fails only checks that run locally."""
    spec = generation.request.task.constraint
    if not (generation.request.constrained and outcome.violations) or outcome.undecided:
        return None
    caveats = generation.http_request.caveats
    dropped = {each.keyword for each in caveats if each.severity is CaveatSeverity.DROPPED}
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
    refusals = (each.message for each in caveats if each.severity is CaveatSeverity.REFUSED)
    cause = next(refusals, msg("Check the server's kind, version and log."))
    message = msg("The server ignored the constraint. {cause}", cause=cause)
    return EnforcementFailure("ignored", message)


def _unenforced(broken: set[str], dropped: set[str], title: str) -> EnforcementFailure | None:
    """An empty keyword means a syntax error in `broken`, and the whole constraint in `dropped`."""
    if "" in dropped:
        return EnforcementFailure(
            "unenforced",
            msg(
                "This kind of server ({title}) does not always enforce this constraint.",
                title=title,
            ),
        )
    if broken <= dropped:
        message = msg(
            "The reply violates only {names}, which this kind of server ({title}) "
            "is known not to enforce.",
            names=[f"`{keyword}`" for keyword in sorted(broken)],
            title=title,
        )
    elif "" not in broken and (applicators := dropped & _APPLICATORS):
        message = msg(
            "The violation may be inside {names}, which this kind of server ({title}) "
            "is known not to enforce.",
            names=[f"`{keyword}`" for keyword in sorted(applicators)],
            title=title,
        )
    else:
        return None
    return EnforcementFailure("unenforced", message)


def _local_keywords(spec: ConstraintSpec) -> set[str]:
    """The keywords under which plug-ins and Pydantic validators report violations."""
    return {*spec.plugins, *([spec.derived.root] if spec.derived else [])}


async def _is_invalid_prefix(spec: ConstraintSpec, text: str, exact: bool, grammar: Worker) -> bool:
    """Whether a cut-off reply was already invalid. Unconstrained models often reach the limit."""
    begun = text.rstrip("\ufffd") if exact else text.lstrip()[:1]
    if not begun:
        return False
    try:
        plain = spec.replace(layout="free", plugins=())
        return not (await grammar.ask(Explain(plain, b"", begun.encode()))).allowed
    except MaskscopeError:
        return False
