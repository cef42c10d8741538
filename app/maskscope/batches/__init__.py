"""Batches: many runs of one task, with their inputs, results file, summary and export."""
