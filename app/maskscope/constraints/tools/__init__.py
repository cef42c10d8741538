"""Constrains output to tool calls, given a tool list from an API or MCP server. Runs no tool."""

from maskscope.constraints.pasted.tidy import tidy
from maskscope.constraints.tools.constraint import ToolsConstraint, read
from maskscope.constraints.tools.listing import looks_like

__all__ = ["SUFFIXES", "ToolsConstraint", "looks_like", "read", "tidy"]

SUFFIXES = (".tools",)
