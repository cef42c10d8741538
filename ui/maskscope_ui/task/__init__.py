"""The panels of the left column, which edit and check the task."""
