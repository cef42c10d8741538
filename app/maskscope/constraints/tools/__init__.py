"""Tool calls: a list of tools, as APIs and MCP servers give it. No tool is ever run."""

from maskscope.constraints.pasted.tidy import tidy
from maskscope.constraints.tools.constraint import ToolsConstraint, read
from maskscope.constraints.tools.listing import looks_like

__all__ = ["SUFFIXES", "ToolsConstraint", "looks_like", "read", "tidy"]

SUFFIXES = (".tools",)
