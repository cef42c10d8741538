"""Precision, recall and F1 of a batch, with intervals, and comparisons between batches."""
