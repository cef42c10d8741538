"""The task being edited, and the panels of the left column that show it."""
