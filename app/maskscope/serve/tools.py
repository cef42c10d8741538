"""Converts a request's `tools` and `tool_choice` to a constraint of the kind `tools`."""

from dataclasses import dataclass

from maskscope.constraints.tools.call_layout import CallLayout
from maskscope.constraints.tools.splitting import CallSplitter
from maskscope.domain.request import Calls, ConstraintSpec
from maskscope.serve.api_error import ApiError, nearest
from maskscope.serve.chat_body import ChatBody, ChatTool
from maskscope.serve.exact_json import read_json, write_json
from maskscope.serve.requested_constraint import RequestedConstraint, two_constraints


@dataclass(frozen=True, slots=True)
class AvailableTools:
    """The tools that may be called. `answer` is the schema for a reply that calls none."""

    tools: tuple[ChatTool, ...]
    calls: Calls
    parallel: bool
    answer: RequestedConstraint | None

    @property
    def constraint(self) -> RequestedConstraint:
        """The tools as a list, or with their options as a request that the window can also read."""
        tools = [tool.model_dump(exclude_none=True) for tool in self.tools]
        if self.parallel and self.answer is None:
            return RequestedConstraint("tools", "tools", write_json(tools))
        request: dict[str, object] = {"tools": tools, "parallel_tool_calls": self.parallel}
        if self.answer is None:
            return RequestedConstraint("tools", "tools", write_json(request))
        schema = {"schema": read_json(self.answer.source)}
        request["response_format"] = {"type": "json_schema", "json_schema": schema}
        return RequestedConstraint(f"tools with {self.answer.param}", "tools", write_json(request))

    def splitter(self, spec: ConstraintSpec) -> CallSplitter:
        """Splits the output into text and calls. `spec` has the model's call format."""
        layout = CallLayout.of(spec, self.parallel, self.answer is not None)
        return CallSplitter(layout, [tool.function.name for tool in self.tools])


def find_tools(body: ChatBody, other: RequestedConstraint | None) -> AvailableTools | None:
    """The tools to use. As in OpenAI's API, the constraint `other` applies if none is called."""
    choice, parallel = body.tool_choice, body.parallel_tool_calls
    if choice.type == "none" or (choice.type == "auto" and not body.tools):
        return None
    if not body.tools:
        raise ApiError("`tool_choice` asks for a call, but there are no `tools`.", "tool_choice")
    mode, tools = _chosen(body)
    if other and (other.kind != "json_schema" or (mode != "auto" and not other.is_openai_field)):
        raise two_constraints("tools", other.param)
    if mode == "auto":
        return AvailableTools(tools, "optional", parallel, other)
    several = parallel and mode == "required"
    return AvailableTools(tools, "several" if several else "one", True, None)


def _chosen(body: ChatBody) -> tuple[str, tuple[ChatTool, ...]]:
    choice = body.tool_choice
    if choice.type == "function" and choice.function:
        return choice.type, _named(body, [choice.function.name])
    if choice.type == "allowed_tools" and choice.allowed_tools:
        allowed = choice.allowed_tools
        return allowed.mode, _named(body, [tool.function.name for tool in allowed.tools])
    if choice.type not in ("auto", "required"):
        param = f"tool_choice.{choice.type}"
        raise ApiError(f"`{param}` is missing.", param, "missing_required_parameter")
    return choice.type, tuple(body.tools)


def _named(body: ChatBody, names: list[str]) -> tuple[ChatTool, ...]:
    known = [tool.function.name for tool in body.tools]
    for name in set(names).difference(known):
        message = f"`tool_choice` asks for `{name[:80]}`, and no tool has that name."
        raise ApiError(message + nearest(name, known), "tool_choice")
    return tuple(tool for tool in body.tools if tool.function.name in names)
