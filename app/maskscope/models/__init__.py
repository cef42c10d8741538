"""Catalogue, download, conversion and devices."""
