"""Rewrites a schema as a union of shapes, each of one JSON type."""
