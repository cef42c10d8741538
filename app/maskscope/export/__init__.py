"""Results and traces, in forms that other programs read."""
