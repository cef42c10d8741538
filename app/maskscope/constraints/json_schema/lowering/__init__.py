"""Converts the normal form of a schema to a grammar."""
