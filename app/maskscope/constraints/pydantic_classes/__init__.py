"""Pydantic, both ways: classes as a constraint, and a JSON Schema shown as classes.

Only `child` runs the user's code, in a process of its own. `running` is the one way to it.
"""
