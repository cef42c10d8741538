"""Loads the kinds of constraint, and detects the kind of a source text.

A built-in kind has an entry in `domain.kinds` and a module in this package. The module defines
`read(spec)`, `looks_like(source)` and `SUFFIXES`. It may also define `tidy(source)`, and
`read_in(spec, folder)` if it can refer to other files. A kind is loaded on first use. One that
fails to load is reported and skipped.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib import import_module
from pathlib import Path, PurePath

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar.binding import bind_input
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.parse import check_size, find_embedded
from maskscope.constraints.pasted.tidy import tidy
from maskscope.constraints.plugins import SKIPPED, installed_plugins, plugin_errors
from maskscope.constraints.translated import read_translated
from maskscope.domain.errors import ConstraintError, PluginError
from maskscope.domain.kinds import KINDS, InstalledKinds, Kind
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import ConstraintSpec
from maskscope.plugin import ConstraintKind


@dataclass(frozen=True, slots=True)
class _Reader:
    kind: Kind
    read: Callable[[ConstraintSpec], Constraint]
    suffixes: tuple[str, ...]
    looks_like: Callable[[str], bool]
    tidy: Callable[[str], str] | None = None
    read_in: Callable[[ConstraintSpec, Path], Constraint] | None = None


def read_constraint(spec: ConstraintSpec, folder: Path | None = None) -> Constraint:
    """Parses a constraint. With `folder`, a `$ref` may read files in it, so nothing is cached."""
    if folder and spec.quotable:
        return _with_input(_read(spec, folder), spec)
    if folder:
        return _read(spec, folder)
    return _read_for_input(spec) if spec.quotable else _read_cached(spec)


def detect_kind(source: str, file_name: str = "") -> str:
    """Detects the kind without executing `source`. A file suffix narrows the candidates."""
    check_size(source)
    if embedded := find_embedded(source):
        return embedded.kind
    suffix = PurePath(file_name).suffix.lower()
    owners = [each.kind for each in _readers() if suffix in each.suffixes] if suffix else []
    names = {kind.name for kind in owners}
    for reader in _readers():
        is_candidate = not names or names & {reader.kind.name, reader.kind.refines}
        if is_candidate and reader.looks_like(source):
            return reader.kind.name
    return min(owners, key=lambda kind: bool(kind.refines), default=KINDS[0]).name


def reformat(spec: ConstraintSpec) -> str:
    check_size(spec.source)
    lay_out = tidy if find_embedded(spec.source) else _reader(spec.kind).tidy
    return lay_out(spec.source) if lay_out else spec.source


def list_installed() -> InstalledKinds:
    plugins = installed_plugins()
    kinds, failures = [], list(plugins.failures.values())
    for kind in _kinds():
        try:
            kinds.append(_reader(kind.name).kind)
        except PluginError as error:
            failures.append(sentences(error.message, SKIPPED))
    return InstalledKinds(tuple(kinds), plugins.switches(), tuple(failures))


def _kinds() -> Iterator[Kind]:
    yield from KINDS
    for name, plugin in installed_plugins().loaded.items():
        if isinstance(plugin, ConstraintKind):
            yield Kind(name, plugin.title, plugin.syntax)


def _readers() -> Iterator[_Reader]:
    """The readers that load successfully, in detection order."""
    for kind in sorted(_kinds(), key=lambda kind: kind.detection_order):
        with suppress(PluginError):
            yield _reader(kind.name)


@cache
def _reader(name: str) -> _Reader:
    kind = next((kind for kind in _kinds() if kind.name == name), None)
    if kind is None:
        raise _no_such_kind(name)
    with plugin_errors(msg("Loading the kind `{name}`", name=name)):
        return _built_in(kind) if kind.module else _from_plugin(kind)


def _built_in(kind: Kind) -> _Reader:
    module = import_module(f"{__package__}.{kind.module}")
    optional = getattr(module, "tidy", None), getattr(module, "read_in", None)
    return _Reader(kind, module.read, module.SUFFIXES, module.looks_like, *optional)


def _from_plugin(kind: Kind) -> _Reader:
    plugin = installed_plugins().loaded[kind.name]
    assert isinstance(plugin, ConstraintKind)

    def looks_like(source: str) -> bool:
        # Detection calls this for every text, so an error here must not block the other kinds.
        with suppress(Exception, SystemExit):
            return bool(plugin.looks_like and plugin.looks_like(source))
        return False

    read = partial(read_translated, plugin, _read)
    return _Reader(kind, read, tuple(plugin.suffixes), looks_like)


def _no_such_kind(name: str) -> PluginError | ConstraintError:
    if failure := installed_plugins().failures.get(name):
        return PluginError(failure)
    names = sorted(f"`{kind.name}`" for kind in _kinds())
    message = msg("There is no kind of constraint called `{name}`.", name=name)
    return ConstraintError(message, msg("Use one of {names:or}.", names=names))


def _read(spec: ConstraintSpec, folder: Path | None = None) -> Constraint:
    reader = _reader(spec.kind)
    check_size(spec.source)
    try:
        if spec.verbatim:
            from maskscope.constraints.verbatim import read_verbatim  # imports several kinds

            return read_verbatim(spec, reader.read)
        if embedded := find_embedded(spec.source):
            bare = spec.replace(kind=embedded.kind, source=embedded.excerpt.text)
            return EmbeddedConstraint(embedded, lambda: _reader(bare.kind).read(bare))
        return reader.read_in(spec, folder) if folder and reader.read_in else reader.read(spec)
    except RecursionError as error:
        message = msg("The constraint is nested too deeply once its references are followed.")
        raise ConstraintError(message) from error


_read_cached = lru_cache(maxsize=4)(_read)


@lru_cache(maxsize=4)
def _read_for_input(spec: ConstraintSpec) -> Constraint:
    """All inputs share one reading of the constraint."""
    return _with_input(_read_cached(spec.replace(quotable=())), spec)


def _with_input(template: Constraint, spec: ConstraintSpec) -> Constraint:
    texts = tuple(each.text for each in spec.quotable or ())
    constraint = template.with_input(texts)
    constraint.grammar = bind_input(template.grammar, texts)
    return constraint
