"""Making a task better with examples."""
