"""Reads and writes presets, traces, the history and other versioned files."""
