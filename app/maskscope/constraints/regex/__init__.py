"""The regex kind: the whole output must match one regular expression."""

from maskscope.constraints.regex.constraint import read

__all__ = ["read"]
