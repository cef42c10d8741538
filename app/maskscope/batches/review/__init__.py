"""Reviewing a batch: a person's corrections, the order of rows, and what a review supports."""
