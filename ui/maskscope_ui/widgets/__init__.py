"""Small widgets and helpers that the panels share."""
