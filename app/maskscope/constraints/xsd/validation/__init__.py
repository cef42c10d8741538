"""Validates XML output against the schema, during and after generation."""
