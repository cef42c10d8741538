"""The window's state, which the panels display and change."""
