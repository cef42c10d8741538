"""The constraint editor."""
