"""The window's state, which the panels draw and change."""
