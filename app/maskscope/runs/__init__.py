"""Starts and records runs, and summarises their tokens for display."""
