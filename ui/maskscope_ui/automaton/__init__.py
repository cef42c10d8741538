"""Shows a regex's state machine, and the state that an output has reached."""
