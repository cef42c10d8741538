"""Compiles the constraint in the background as it is typed."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from maskscope.domain.calls import Check, Derive, ListInstalled
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.kinds import InstalledKinds, Kind
from maskscope.domain.report import ImportedPrompt, Report
from maskscope.domain.request import DerivedSchema
from maskscope.session.session import CheckedConstraint, Session
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.latest_task import LatestTask


class Checker(QObject):
    """Holds the `report` or `error` of the workspace's constraint. An empty one has neither.

    From `started` to `finished`, `pending` is true and both describe an earlier text. `installed`
    has only the built-in kinds until `plugins_listed` is emitted.
    """

    started = Signal()
    finished = Signal()
    plugins_listed = Signal()
    imported = Signal(ImportedPrompt)
    task_needed = Signal()  # to run, save or close it, so any edit in progress should be entered

    def __init__(self, session: Session, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._session = session
        self.grammar = session.runner.grammar
        self.report: Report | None = None
        self.error: MaskscopeError | None = None
        self.pending = False
        self.running_classes = False
        self.installed = InstalledKinds()
        self._workspace = workspace
        self._asked: Check | None = None
        self._detect_for: str | None = None  # the name of the file, or "" for a paste
        self._may_import = False
        self._waiting: list[Callable[[], object]] = []
        self._latest = LatestTask(self)
        self._listing = LatestTask(self)
        self._timer = debounce(self, self._ask)
        # Listing plug-ins loads every kind, so it waits for the first check to finish.
        self.finished.connect(self._list_plugins, Qt.ConnectionType.SingleShotConnection)
        workspace.loaded.connect(self._start_over)
        workspace.changed.connect(self._check_if_changed)

    @property
    def kind(self) -> Kind:
        return self.installed.kind(self._workspace.spec.kind)

    @property
    def seconds(self) -> float:
        return self._session.options.compile_seconds

    def detect_and_check(self, file_name: str = "") -> None:
        """Checks a wholly new text: also detects its kind, and imports any prompt in it."""
        self._detect_for = file_name
        self._may_import = True
        self.check_again()

    def choose_kind(self, kind: str) -> None:
        """Sets the kind that the user chose, and cancels any detection in progress."""
        self._detect_for = None
        self._workspace.edit_constraint(kind=kind)
        self.check_again()

    def run_classes(self) -> None:
        """Runs the text as Python. Call it only at the user's request. Any edit cancels it."""
        self._timer.stop()
        call = Derive(self._workspace.spec.permitted())
        self._latest.start(self.grammar.ask(call), self._derived, self._failed)
        self.pending = self.running_classes = True
        self.started.emit()

    def when_ready(self, action: Callable[[], object]) -> None:
        """Calls `action` once the task's kind, prompt and files are known, usually at once."""
        self.task_needed.emit()
        may_change = self._may_import or self.running_classes or self._workspace.siblings.folder
        if self.pending and may_change:
            self._waiting.append(action)
        else:
            action()

    def stop(self) -> None:
        self._timer.stop()
        self._latest.cancel()
        self._waiting.clear()

    def _call(self) -> Check:
        siblings = self._workspace.siblings
        spec = self._workspace.spec.replace(files=siblings.carried)
        return Check(spec, siblings.folder, self.seconds)

    def _start_over(self) -> None:
        self.stop()
        self.report = self.error = self._detect_for = None
        self._may_import = False
        self.check_again()

    def _check_if_changed(self) -> None:
        if self._call() != self._asked:
            self.check_again()

    def check_again(self) -> None:
        self._asked = self._call()
        self._latest.cancel()
        self._timer.start()
        self.pending, self.running_classes = True, False
        self.started.emit()

    def _ask(self) -> None:
        source = self._workspace.spec.source
        if not source:
            self._finish(None, None)
        elif self._detect_for is not None:
            detection = self._session.detect(source, self._detect_for)
            self._latest.start(detection, self._detected, self._failed)
        else:
            call = self._call()
            checking = self._session.check(call.spec, folder=call.folder)
            self._latest.start(checking, self._compiled, self._failed)

    def _detected(self, kind: str) -> None:
        self._detect_for = None
        self._workspace.set_detected_kind(kind)
        self._timer.stop()
        self._ask()

    def _derived(self, derived: DerivedSchema) -> None:
        self.running_classes = False
        self._workspace.take_derived(derived)
        self._timer.stop()
        self._ask()

    def _list_plugins(self) -> None:
        self._listing.start(
            self.grammar.ask(ListInstalled()),
            self._set_installed,
            lambda error: self._set_installed(InstalledKinds(failures=(str(error),))),
        )

    def _set_installed(self, installed: InstalledKinds) -> None:
        self.installed = installed
        self.plugins_listed.emit()

    def _compiled(self, checked: CheckedConstraint) -> None:
        report = checked.report
        self._workspace.edit_constraint(files=report.files)
        if self._may_import and report.imported:
            self.imported.emit(report.imported)
        self._finish(report, None)

    def _failed(self, error: MaskscopeError) -> None:
        self._finish(None, error)

    def _finish(self, report: Report | None, error: MaskscopeError | None) -> None:
        self.report, self.error = report, error
        self.pending = self.running_classes = self._may_import = False
        self._detect_for = None
        self.finished.emit()
        waiting, self._waiting = self._waiting, []
        for action in waiting:
            action()
