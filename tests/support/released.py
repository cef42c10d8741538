"""Comparing today's behaviour with the fixtures in `tests/released`, where keys may be added."""

import json
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "released"
# Full precision on the CPU, so that the output does not depend on the processor's instruction set.
EXACT = ("--device", "CPU", "--device-property", "EXECUTION_MODE_HINT=ACCURACY")


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def without_added_keys(value, stored):
    """`value` without the keys that `stored` lacks, at any depth."""
    if isinstance(value, dict) and isinstance(stored, dict):
        return {key: without_added_keys(value[key], stored[key]) for key in value if key in stored}
    if isinstance(value, list) and isinstance(stored, list) and len(value) == len(stored):
        return list(map(without_added_keys, value, stored))
    return value


def key_paths(value, path=""):
    """Every key in a JSON value, written like `.steps[].token`."""
    if isinstance(value, list):
        return set().union(*(key_paths(item, f"{path}[]") for item in value))
    if isinstance(value, dict):
        members = {f"{path}.{key}": member for key, member in value.items()}
        return set(members).union(*(key_paths(member, at) for at, member in members.items()))
    return set()


def missing_keys(name, *outputs):
    """The keys that `keys.json` lists under `name` and that none of the outputs has."""
    return set(read_json(RELEASED / "keys.json")[name]).difference(*map(key_paths, outputs))
