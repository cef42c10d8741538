"""Reads a JSON Schema document and resolves its references."""
