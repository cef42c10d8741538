"""The panel with the result, its fields, the history and comparisons."""
