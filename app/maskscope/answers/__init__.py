"""What makes answers right: the field list, examples, scoring whole values, and confidence."""
