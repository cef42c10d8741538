"""The formats in which models write tool calls, and detection from a chat template."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from maskscope.domain.conversation import ToolCall
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

AUTO = "auto"
PLAIN = "json"


@dataclass(frozen=True, slots=True)
class CallFormat:
    """How a model writes a call: a JSON object with `name`, then `arguments_key`.

    `before` and `after` enclose each call, or the whole list if `is_list`. `markers` are texts that
    may be control tokens in a tokenizer; such tokens must then be decoded to their text.
    """

    name: str
    arguments_key: str = "arguments"
    before: str = ""
    after: str = ""
    is_list: bool = False
    markers: tuple[str, ...] = ()

    @property
    def trigger(self) -> str:
        """A regex for what starts a call in free text."""
        return re.escape(self.markers[0]) if self.markers else r'\{[ \t\r\n]*"name"'

    def write(self, calls: Sequence[ToolCall]) -> str:
        """The calls as a model of this format would have written them."""
        written = [
            f'{{"name": {json.dumps(call.name)}, "{self.arguments_key}": {call.arguments or "{}"}}}'
            for call in calls
        ]
        if written and self.is_list:
            written = [f"[{', '.join(written)}]"]
        return "\n".join(self.before + each + self.after for each in written)


_FORMATS = (
    CallFormat(PLAIN),
    CallFormat(
        "hermes",
        before="<tool_call>\n",
        after="\n</tool_call>",
        markers=("<tool_call>", "</tool_call>"),
    ),
    CallFormat("llama3", arguments_key="parameters"),
    CallFormat("mistral", before="[TOOL_CALLS]", is_list=True, markers=("[TOOL_CALLS]",)),
)
CALL_FORMATS = tuple(each.name for each in _FORMATS)


def call_format(name: str) -> CallFormat:
    """Looks up a format by name. No model is known here, so `auto` means plain JSON."""
    for each in _FORMATS:
        if each.name == (PLAIN if name == AUTO else name):
            return each
    hint = msg("Use {names:or}.", names=[f"`{known}`" for known in (AUTO, *CALL_FORMATS)])
    raise ConstraintError(msg("There is no call format called `{name}`.", name=name), hint)


def format_of_template(chat_template: str) -> str:
    """Detects the call format. A template with non-JSON calls gets plain JSON, despite markers."""

    def has(*texts: str) -> bool:
        return any(text in chat_template for text in texts)

    if has("<tool_call>") and not has("<function=", "<arg_key>"):
        return "hermes"
    if has("[TOOL_CALLS]") and not has("[ARGS]"):
        return "mistral"
    if has('"parameters": dictionary'):
        return "llama3"
    return PLAIN
