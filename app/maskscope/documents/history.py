"""The history of recent runs, stored as trace files."""

import contextlib
import re
import uuid
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from maskscope.documents import traces
from maskscope.documents.files import matching, storage_error
from maskscope.documents.traces import TRACES
from maskscope.documents.versioned import FileFormat
from maskscope.domain.errors import DocumentError
from maskscope.domain.outcome import Finish
from maskscope.domain.trace import Trace

KEPT_RUNS = 200
_PREVIEW_CHARACTERS = 200
_SUFFIX = ".entry.json"


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """A summary for listing a run without reading its trace. `finish` is None if it failed."""

    id: str
    created: datetime
    title: str
    model: str
    engine: str
    constrained: bool
    finish: Finish | None
    valid: bool
    tokens: int
    preview: str
    served: bool = False
    undecided: bool = False


_ENTRIES = FileFormat("history-entry", 1, HistoryEntry)


class History:
    """The run history. Each run has its own files, so several windows can share the folder."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "history"

    def add(self, trace: Trace) -> HistoryEntry:
        """Stores a trace, replacing any earlier version of it, and deletes the oldest runs."""
        if len(trace.branches) > 1:
            self._keep_conflicting_copy(trace)
        entry = self._write(trace)
        # Traces are counted, not entries, so a trace whose entry was never written expires too.
        for path in matching(self._folder, "*" + traces.SUFFIX)[KEPT_RUNS:]:
            self.remove(path.name.removesuffix(traces.SUFFIX))
        return entry

    def entries(self) -> list[HistoryEntry]:
        """The readable entries, newest first."""
        found = []
        for path in matching(self._folder, "*" + _SUFFIX):
            with contextlib.suppress(DocumentError):
                found.append(_ENTRIES.load(path))
        return found

    def stamp(self) -> int:
        """A value that changes whenever any process adds or removes a run."""
        try:
            return self._folder.stat().st_mtime_ns
        except OSError:
            return 0

    def load(self, run_id: str) -> Trace:
        return TRACES.load(self._path(run_id, traces.SUFFIX))

    def remove(self, run_id: str) -> None:
        for suffix in (_SUFFIX, traces.SUFFIX):
            path = self._path(run_id, suffix)
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise storage_error(path, error) from error

    def _write(self, trace: Trace) -> HistoryEntry:
        entry = _entry(trace)
        TRACES.save(self._path(trace.id, traces.SUFFIX), trace)
        _ENTRIES.save(self._path(trace.id, _SUFFIX), entry)
        return entry

    def _keep_conflicting_copy(self, trace: Trace) -> None:
        """If another window has branched the same run, saves its version as a separate run."""
        with contextlib.suppress(DocumentError):
            kept = self.load(trace.id)
            if _outline(kept) != _outline(trace)[: len(kept.branches)]:
                self._write(replace(kept, id=uuid.uuid4().hex))

    def _path(self, run_id: str, suffix: str) -> Path:
        # The id may come from somebody else's trace file, so it must not escape the folder.
        return self._folder / (re.sub(r"[^0-9A-Za-z-]", "_", run_id)[:80] + suffix)


def _outline(trace: Trace) -> list[tuple[str, int]]:
    return [(branch.label, branch.tip) for branch in trace.branches]


def _entry(trace: Trace) -> HistoryEntry:
    first = trace.branches[0]
    outcome = first.outcome
    return HistoryEntry(
        id=trace.id,
        created=trace.created,
        title=trace.title,
        model=trace.started.model.title,
        engine=trace.request.engine,
        constrained=first.constrained,
        finish=outcome.finish if outcome else None,
        valid=bool(outcome and outcome.valid),
        tokens=len(trace.tokens(first)),
        preview=(outcome.text if outcome else first.error)[:_PREVIEW_CHARACTERS],
        served=trace.request.served is not None,
        undecided=bool(outcome and outcome.undecided),
    )
