"""The decode loop of one sequence."""
