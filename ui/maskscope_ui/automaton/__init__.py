"""A regex's state machine, and where an output stands in it."""
