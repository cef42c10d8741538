"""Searches for the settings with which a task gets the most of its examples right."""
