"""Presets, traces and history: versioned files, written atomically."""
