"""Parses pasted constraints: lenient JSON, Python, YAML, and whole API requests."""
