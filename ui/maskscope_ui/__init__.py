"""The window. Widgets draw state and forward intent."""
