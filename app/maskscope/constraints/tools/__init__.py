"""Tool calls: a list of tools, as APIs and MCP servers give it."""
