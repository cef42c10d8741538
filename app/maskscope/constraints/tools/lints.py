"""Reports the parts of a tool list that have no effect, or that may confuse a model."""

import re
from collections.abc import Iterator

from maskscope.constraints.tools.listing import ToolList
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import Calls

_PORTABLE_NAME = re.compile(r"[\w./-]+", re.ASCII)


def lint(listing: ToolList, calls: Calls) -> Iterator[Finding]:
    yield from listing.skipped
    yield from _overridden(listing, calls)
    for each in listing.definitions:
        if not _PORTABLE_NAME.fullmatch(each.name):
            message = msg("APIs reject tool names that contain spaces or symbols. Use `_` or `-`.")
            yield Finding(FindingStatus.ADVICE, "name", message, each.span)
        if not each.description.strip() and len(listing.definitions) > 1:
            message = msg(
                "`{name}` has no description. Add one to help the model choose.", name=each.name
            )
            yield Finding(FindingStatus.ADVICE, "description", message, each.span)


def _overridden(listing: ToolList, calls: Calls) -> Iterator[Finding]:
    """Reports request fields about the number of calls that the calls setting overrides."""
    body = listing.document.value
    if not isinstance(body, dict):
        return
    choice = body.get("tool_choice")
    mode = choice.get("type") if isinstance(choice, dict) else choice
    differs = {
        "tool_choice": mode == "none" or (mode and (mode == "auto") != (calls == "optional")),
        "parallel_tool_calls": calls != "optional"
        and body.get("parallel_tool_calls") is (calls == "one"),
    }
    for key in filter(differs.get, differs):
        message = msg("The calls setting (`{calls}`) overrides `{key}`.", calls=calls, key=key)
        yield Finding(FindingStatus.IGNORED, key, message, listing.document.key_span((key,)))
