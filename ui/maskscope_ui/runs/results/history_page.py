"""The History tab, which reopens, restores, compares, exports and removes earlier runs."""

from collections import deque
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QItemSelectionModel, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from maskscope.documents.history import HistoryEntry
from maskscope.documents.presets import bundled_titles
from maskscope.domain.trace import Trace
from maskscope.runs.compare import ComparedRun, Comparison, compare
from maskscope_ui.language.translation import preset_title
from maskscope_ui.runs.results.exporting import Exporter
from maskscope_ui.runs.wording import verdict
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import ask
from maskscope_ui.widgets.keys import LocalKey
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.tables import Table

_TITLE, _VERDICT, _OUTPUT = 1, 2, 3
_POLL_MS = 1000
_UNDOABLE = 20


class HistoryPage(QWidget):
    def __init__(self, controller: RunController, exporter: Exporter) -> None:
        super().__init__()
        self._controller = controller
        self._archive = controller.archive
        self._entries: list[HistoryEntry] = []
        self._stamp = 0
        self._removed: deque[Trace] = deque(maxlen=_UNDOABLE)
        headings = self.tr("When"), self.tr("Run"), self.tr("Verdict"), self.tr("Output")
        empty = self.tr("Runs are kept here, and reopen without a model.")
        self.table = Table(self.tr("History"), headings, [_TITLE, _OUTPUT], empty)
        self.table.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.open_button = button(self.tr("Open"), self._open, "flat")
        self.restore_button = button(self.tr("Restore task"), self._restore, "flat")
        self.restore_button.setToolTip(
            self.tr("Load the run's constraint and prompt into the editor")
        )
        self.compare_button = button(self.tr("Compare two"), self._compare, "flat")
        self.export_button = button(
            self.tr("Export JSONL…"), lambda: exporter.export_runs(self._selected()[::-1]), "flat"
        )
        self.remove_button = button(self.tr("Remove"), self._remove, "flat")
        self.undo_button = button(self.tr("Undo"), self._undo_removal, "flat")
        self.hint = ElidedLabel(role="small")
        self._lay_out()
        LocalKey(self.table, QKeySequence.StandardKey.Delete, self._remove)
        LocalKey(self.table, QKeySequence.StandardKey.Undo, self._undo_removal)
        self.table.itemActivated.connect(self._open)
        self.table.itemSelectionChanged.connect(self._update_buttons)
        self._archive.changed.connect(self._reload)
        on_theme_change(self._redraw)
        # `maskscope serve` and other windows write to the same folder.
        self._poll_timer = QTimer(self, interval=_POLL_MS)
        self._poll_timer.timeout.connect(self._poll)
        self._update_buttons()

    def showEvent(self, event: QShowEvent) -> None:
        self._poll_timer.start()
        self._reload()

    def hideEvent(self, event: QHideEvent) -> None:
        self._poll_timer.stop()

    def _lay_out(self) -> None:
        actions = self.open_button, self.restore_button, self.compare_button, self.export_button
        self.hint.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        self._bar = holder(
            row(*actions, self.hint, self.undo_button, None, self.remove_button, spacing=0)
        )
        self._bar.setContentsMargins(GAP // 2, GAP // 2, GAP // 2, GAP // 2)
        self._bar.setMinimumWidth(1)
        self.setLayout(column(self.table, self._bar, spacing=0))

    def _poll(self) -> None:
        self._archive.submit(self._archive.history.stamp, self._reload_if_changed)

    def _reload_if_changed(self, stamp: int) -> None:
        if stamp != self._stamp:
            self._stamp = stamp
            self._reload()

    def _reload(self) -> None:
        if self.isVisible():
            self._archive.submit(self._archive.history.entries, self._list)

    def _list(self, entries: list[HistoryEntry]) -> None:
        """Sorts by creation time, because a served run's file is rewritten after its diagnosis."""
        entries = sorted(entries, key=lambda entry: entry.created.timestamp(), reverse=True)
        if entries != self._entries or not entries:
            self._draw(entries)

    def _redraw(self) -> None:
        self._draw(self._entries)

    def _draw(self, entries: list[HistoryEntry]) -> None:
        theme, selected = current_theme(), {entry.id for entry in self._selected()}
        scrolled = self.table.verticalScrollBar().value()
        items = self.table.set_rows(map(self._row, entries))
        self._entries = entries
        for item, entry in zip(items, entries, strict=True):
            item.setForeground(0, theme.colors.muted)
            role = verdict(entry.finish, entry.valid, entry.undecided)[1]
            item.setForeground(_VERDICT, getattr(theme.colors, role))
            item.setFont(_OUTPUT, theme.mono(0.92))
            if entry.id in selected:
                self.table.setCurrentItem(item, 0, QItemSelectionModel.SelectionFlag.NoUpdate)
                item.setSelected(True)
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(scrolled)
        self._update_buttons()

    def _row(self, entry: HistoryEntry) -> list[str]:
        created = entry.created.astimezone()
        when = f"{created:%H:%M:%S}" if created.date() == date.today() else f"{created:%Y-%m-%d}"
        result, _ = verdict(entry.finish, entry.valid, entry.undecided)
        return [when, self._title(entry), result, entry.preview]

    def _title(self, entry: HistoryEntry) -> str:
        engine = {"native": self.tr("native"), "server": self.tr("server")}.get(entry.engine)
        served = self.tr("served") if entry.served else ""
        mask = "" if entry.constrained else self.tr("unconstrained")
        title = preset_title(entry.title) if entry.title in bundled_titles() else entry.title
        return " · ".join(filter(None, (served, engine, mask, title, entry.model)))

    def _selected(self) -> list[HistoryEntry]:
        return [self._entries[index] for index in self.table.selected_rows()]

    def _update_buttons(self) -> None:
        """Shows only the buttons that apply to the selection."""
        count = len(self.table.selected_rows())
        self.open_button.setVisible(count == 1)
        self.restore_button.setVisible(count == 1)
        self.compare_button.setVisible(count == 2)
        self.export_button.setVisible(count > 0)
        self.remove_button.setVisible(count > 0)
        self.undo_button.setVisible(not count and bool(self._removed))
        self.hint.setText(self._hint(count))
        self._bar.setVisible(bool(self._entries or self._removed))

    def _hint(self, selected: int) -> str:
        if selected:
            return self.tr("Hold Ctrl to select a second run") if selected == 1 else ""
        if self._removed:
            return self.tr("Removed “{}”.").format(self._removed[-1].title)
        return self.tr("Select a run to open it, or two to compare them.")

    def _load(self, use: Callable[[Trace], object]) -> None:
        if selected := self._selected():
            self._archive.submit(lambda: self._archive.history.load(selected[0].id), use)

    def _open(self) -> None:
        self._load(self._controller.show_trace)

    def _restore(self) -> None:
        self._load(lambda run: self._controller.restore_requested.emit(run.request.task, run.title))

    def _compare(self) -> None:
        history = self._archive.history
        titles = {
            entry.id: f"{self._row(entry)[0]} {self._title(entry)}"
            for entry in sorted(self._selected(), key=lambda entry: entry.created)
        }

        def both() -> Comparison:
            return compare(
                *(ComparedRun.of(history.load(run), 0, title) for run, title in titles.items())
            )

        self._archive.submit(both, self._controller.compared.emit)

    def _remove(self) -> None:
        selected = self._selected()

        def remove() -> None:
            for entry in selected:
                self._archive.remove(entry.id)

        if len(selected) > 1:
            question = self.tr("Remove {} runs from the history?").format(len(selected))
            ask(self, question, self.tr("This cannot be undone."), [(self.tr("Remove"), remove)])
        elif selected:
            self._archive.remove_and_return(selected[0].id, self._hold_removed)

    def _hold_removed(self, trace: Trace | None) -> None:
        if trace:
            self._removed.append(trace)
        self._update_buttons()

    def _undo_removal(self) -> None:
        if self._removed:
            self._archive.save(self._removed.pop())
            self._update_buttons()
