"""Reads an XML Schema document."""
