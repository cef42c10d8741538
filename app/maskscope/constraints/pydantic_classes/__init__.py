"""Uses Pydantic classes as a constraint, and converts a JSON Schema to classes.

Only `child` runs the user's code, in a separate process that only `running` starts.
"""
