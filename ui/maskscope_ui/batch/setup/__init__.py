"""The inputs and the other settings of the next batch."""
