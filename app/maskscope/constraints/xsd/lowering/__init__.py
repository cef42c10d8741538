"""Converts an XML Schema to a grammar."""
