"""Reads a model's files and selects its device."""
