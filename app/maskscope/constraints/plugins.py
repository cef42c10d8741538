"""Loads the installed plug-ins, and calls them so that any error names the plug-in."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points

import numpy as np
from numpy.typing import NDArray

from maskscope.domain.errors import MaskscopeError, PluginError
from maskscope.domain.kinds import KINDS, PluginSwitch
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Violation
from maskscope.domain.request import ConstraintSpec
from maskscope.plugin import Allowed, ConstraintKind, OutputValidator, TokenFilter

_GROUP = "maskscope.plugins"
SKIPPED = msg("It was skipped.")

Plugin = ConstraintKind | OutputValidator | TokenFilter


@dataclass(frozen=True, slots=True)
class Plugins:
    """The loaded plug-ins, and an error message for each one that failed to load, by name."""

    loaded: Mapping[str, Plugin]
    failures: Mapping[str, str]

    def switches(self) -> tuple[PluginSwitch, ...]:
        return tuple(
            PluginSwitch(
                name,
                "token filter" if isinstance(plugin, TokenFilter) else "validator",
                plugin.description,
            )
            for name, plugin in self.loaded.items()
            if not isinstance(plugin, ConstraintKind)
        )


@dataclass(frozen=True, slots=True)
class NamedFilter:
    """A token filter plug-in with its entry point name."""

    name: str
    plugin: TokenFilter

    def prepare(self, pieces: Sequence[bytes]) -> Allowed:
        """Prepares the filter for a vocabulary, once per run. Call the result at each step.

        Each call returns a new array. The filter never blocks a token without text, such as a stop
        token. An error in the plug-in is raised as a `PluginError` that names it.
        """
        empty = np.fromiter((not piece for piece in pieces), np.bool_, len(pieces))
        subject = msg("The token filter `{name}`", name=self.name)
        with plugin_errors(subject):
            allowed = self.plugin.prepare(tuple(pieces))

        def checked(output: bytes) -> NDArray[np.bool_]:
            with plugin_errors(subject):
                flags = np.asarray(allowed(bytes(output)), np.bool_)
                if flags.shape != empty.shape:
                    n, m = flags.size, empty.size
                    raise ValueError(msg("it returned {n} flags for {m} tokens", n=n, m=m))
            return flags | empty

        return checked


@contextmanager
def plugin_errors(subject: str) -> Iterator[None]:
    """Converts unexpected exceptions to a `PluginError` that names `subject`."""
    try:
        yield
    except MaskscopeError:
        raise
    except (Exception, SystemExit) as error:
        cause = msg("{type}: {error}", type=type(error).__name__, error=error)
        message = msg("{subject} failed ({cause}).", subject=subject, cause=cause)
        raise PluginError(message) from error


@cache
def installed_plugins() -> Plugins:
    loaded: dict[str, Plugin] = {}
    failures: dict[str, str] = {}
    for entry in sorted(entry_points(group=_GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            loaded[entry.name] = _load(entry, taken=[*loaded, *(kind.name for kind in KINDS)])
        except MaskscopeError as error:
            failures[entry.name] = sentences(error.message, SKIPPED)
    return Plugins(loaded, failures)


def token_filters(spec: ConstraintSpec) -> tuple[NamedFilter, ...]:
    """The token filters that the spec enables. `plugin_violations` reports missing ones."""
    enabled = _enabled(spec).items()
    return tuple(NamedFilter(name, each) for name, each in enabled if isinstance(each, TokenFilter))


def plugin_violations(spec: ConstraintSpec, text: str) -> tuple[Violation, ...]:
    """Runs the enabled validators. A missing or failing plug-in also counts as a violation."""
    unknown = msg("The text is not known to be valid.")
    missing = missing_plugins(spec).items()
    found = [Violation(sentences(why, unknown), keyword=name) for name, why in missing]
    for name, plugin in _enabled(spec).items():
        if isinstance(plugin, OutputValidator):
            try:
                found += _violations(name, plugin, text)
            except MaskscopeError as error:
                found.append(Violation(sentences(error.message, unknown), keyword=name))
    return tuple(found)


def missing_plugins(spec: ConstraintSpec) -> dict[str, str]:
    """The reason, by name, for each plug-in that the spec enables but that is unavailable."""
    return {
        name: installed_plugins().failures.get(name)
        or msg("No validator or token filter called `{name}` is installed.", name=name)
        for name, plugin in _enabled(spec).items()
        if not isinstance(plugin, OutputValidator | TokenFilter)
    }


def _enabled(spec: ConstraintSpec) -> dict[str, Plugin | None]:
    return {name: installed_plugins().loaded.get(name) for name in spec.plugins}


def _violations(name: str, validator: OutputValidator, text: str) -> list[Violation]:
    with plugin_errors(msg("The validator `{name}`", name=name)):
        result = validator.objections(text)
        texts = filter(None, [result] if isinstance(result, str) else result)
        return [Violation(msg("`{name}`: {text}", name=name, text=t), keyword=name) for t in texts]


def _load(entry: EntryPoint, taken: Sequence[str]) -> Plugin:
    with plugin_errors(msg("Loading the plug-in `{name}`", name=entry.name)):
        if entry.name in taken:
            raise ValueError(msg("the name is already in use; rename {entry}", entry=entry.value))
        plugin = entry.load()
        if not isinstance(plugin, Plugin):
            raise TypeError(msg("{entry} is not a maskscope.plugin type", entry=entry.value))
    return plugin
