"""Checking and correcting values beside their source."""
