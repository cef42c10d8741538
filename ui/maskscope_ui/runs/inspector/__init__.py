"""The panel that describes the selected token."""
