"""Constraints as people paste them: loose JSON, Python, YAML, and whole API requests."""
