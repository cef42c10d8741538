"""Queries the model about a finished run."""
