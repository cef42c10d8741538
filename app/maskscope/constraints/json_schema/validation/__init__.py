"""Validates JSON output against the schema, during and after generation."""
