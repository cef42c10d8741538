"""The panel that shows the token stream."""
