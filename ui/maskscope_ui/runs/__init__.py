"""The middle and right columns: a run's tokens, its result and the inspector."""
