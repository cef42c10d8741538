"""Chooses a field's value as a whole, among its options or among the spans of the input."""
