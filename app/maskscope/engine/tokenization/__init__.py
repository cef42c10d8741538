"""Converts between text, chat messages and tokens."""
