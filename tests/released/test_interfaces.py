"""The released options, JSON keys and plug-in API, as far as they need no model."""

import dataclasses
import inspect
import json
import re
import runpy
import sys

import pytest

from maskscope import plugin
from tests.support.command import maskscope
from tests.support.released import RELEASED, missing_keys, read_json

OPTIONS = read_json(RELEASED / "options.json")
JSON_COMMANDS = {
    "check": (0, "check", "audited.preset.json", "--json"),
    "check, refused": (2, "check", "unclosed.regex", "--json"),
    "check --cases": (0, "check", "--cases", "cases.jsonl"),
    "explain": (0, "explain", "--constraint", "audited.preset.json", "--token", "x", "--json"),
}
REQUIRED = inspect.Parameter.empty
PLUGIN_CLASSES = {
    "ConstraintKind": {
        "title": REQUIRED,
        "translate": REQUIRED,
        "suffixes": (),
        "looks_like": None,
        "syntax": "plain",
    },
    "OutputValidator": {"description": REQUIRED, "objections": REQUIRED},
    "SourceError": {"message": REQUIRED, "line": None},
    "TokenFilter": {"description": REQUIRED, "prepare": REQUIRED},
    "Translation": {"kind": REQUIRED, "source": REQUIRED, "lines": ()},
}


def options_in(help_text):
    """Each option's names, and each of its choices as `--name=choice`."""
    found = set()
    for usage in re.findall(r"^  (-\S+(?: \S+)*)", help_text, re.MULTILINE):
        names = re.findall(r"(?<!\S)--?[a-z][a-z-]*", usage)
        choices = re.search(r"\[(\S+\|\S+)\]", usage)
        found.update(names)
        found.update(f"{names[0]}={each}" for each in (choices[1].split("|") if choices else ()))
    return found


@pytest.mark.parametrize("command", OPTIONS)
def test_a_command_keeps_its_options(command, monkeypatch, capsys):
    # In this process, because starting one for each command would take seconds.
    monkeypatch.setattr(sys, "argv", [*command.split(), "--help"])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_module("maskscope", run_name="__main__")
    assert set(OPTIONS[command]) - options_in(capsys.readouterr().out) == set()


@pytest.mark.parametrize("name", JSON_COMMANDS)
def test_a_command_keeps_its_json_keys_and_exit_code(name):
    exit_code, *arguments = JSON_COMMANDS[name]
    done = maskscope(*arguments, cwd=RELEASED / "files")
    assert done.returncode == exit_code, done.stderr
    assert missing_keys(name, json.loads(done.stdout)) == set()


def test_the_plugin_module_keeps_its_names():
    assert {"Allowed", *PLUGIN_CLASSES} <= set(plugin.__all__) & set(dir(plugin))
    assert plugin.SourceError("A mistake.", 3).line == 3


@pytest.mark.parametrize("name", PLUGIN_CLASSES)
def test_a_plugin_class_keeps_its_fields_with_their_order_and_defaults(name):
    released, current = PLUGIN_CLASSES[name], getattr(plugin, name)
    parameters = [(p.name, p.default) for p in inspect.signature(current).parameters.values()]
    assert parameters[: len(released)] == list(released.items())
    assert all(default is not REQUIRED for _, default in parameters[len(released) :])
    if name != "SourceError":
        assert set(released) <= {field.name for field in dataclasses.fields(current)}
