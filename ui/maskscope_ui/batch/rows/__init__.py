"""The table of a batch's rows, with its counts and filters."""
