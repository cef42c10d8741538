"""The regex kind: the whole output must match one regular expression."""

from maskscope.constraints.regex.constraint import read

__all__ = ["SUFFIXES", "looks_like", "read"]

SUFFIXES = (".regex", ".re")


def looks_like(source: str) -> bool:
    return True
