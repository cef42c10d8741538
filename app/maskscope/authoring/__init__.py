"""Helps to write a JSON Schema: its fields as a table, guessed and inferred fields, and keywords.

Nothing here compiles a schema, so the window calls it directly.
"""
