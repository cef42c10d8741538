"""Exports a task for other engines, as request bodies, scripts, grammars or classes."""
