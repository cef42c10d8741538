"""Checks which JSON Schema keywords other engines enforce, and rewrites schemas to suit them."""
