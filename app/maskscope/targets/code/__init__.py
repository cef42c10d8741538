"""Writes requests as shell commands and Python scripts."""
