"""The part of the run settings that chooses a server."""

import os
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from maskscope.domain import servers
from maskscope.domain.errors import InputError, MaskscopeError
from maskscope.domain.servers import SERVER_TITLES, ServerChoice, server_address
from maskscope.remote.keys import delete_key, store_key
from maskscope.runs.runner import Runner
from maskscope.workers.threads import in_thread
from maskscope_ui.language.translation import localised
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.banner import Banner, Level
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.forms import choice, form, number, text_field
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder, row

if TYPE_CHECKING:
    from maskscope.remote.discovery import ServerInfo

_KINDS = (None, *SERVER_TITLES)
_EXAMPLE = "http://localhost:8000"


class ServerForm(QWidget):
    """An invalid address clears the stored server, so that no run goes to the previous one."""

    def __init__(self, runner: Runner, settings: UserSettings) -> None:
        super().__init__()
        self._runner = runner
        self._settings = settings
        self._origin = ""
        self._testing = LatestTask(self)
        self._storing = LatestTask(self)
        self._make_controls()
        self._lay_out()
        self.fill()
        for edit in (self.address, self.variable, self._model_edit):
            edit.editingFinished.connect(self._apply)
        for box in (self.concurrency, self.timeout, self.retries, self.context):
            box.valueChanged.connect(self._apply)
        self.rewritten.clicked.connect(self._apply)
        self.kind.activated.connect(self._apply)
        self.model.activated.connect(self._apply)
        self.key.editingFinished.connect(self._keep_key)

    def fill(self) -> None:
        kept = self._settings.values.server
        values = kept or ServerChoice(url=_EXAMPLE)
        self._origin = kept.origin if kept else ""
        self.address.setText(kept.url if kept else "")
        self.kind.setCurrentIndex(_KINDS.index(values.kind))
        self.model.setEditText(values.model)
        self.variable.setText(values.key_variable)
        self.rewritten.setChecked(values.rewritten)
        for box, value in (
            (self.concurrency, values.concurrency),
            (self.timeout, values.timeout),
            (self.retries, values.retries),
            (self.context, values.context),
        ):
            with QSignalBlocker(box):
                box.setValue(value)

    def _make_controls(self) -> None:
        self.address = QLineEdit(placeholderText=_EXAMPLE)
        self.kind = choice(self.tr("Detect"), *map(localised, SERVER_TITLES.values()))
        self._model_edit = QLineEdit(placeholderText=self.tr("the first that the server lists"))
        self._model_edit.setAccessibleName(self.tr("Model"))
        self.model = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.model.setLineEdit(self._model_edit)
        self.key = text_field(self.tr("kept in the system keyring"))
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self.variable = QLineEdit(placeholderText=self.tr("variable name, instead of a key"))
        self.concurrency = number(1, servers.MAX_CONCURRENCY, 1)
        self.timeout = number(1, servers.MAX_TIMEOUT_SECONDS, 30)
        self.timeout.setSuffix(self.tr(" s"))
        self.timeout.setToolTip(self.tr("The longest wait for the next part of a reply."))
        self.retries = number(0, servers.MAX_RETRIES, 1)
        self.context = number(0, servers.MAX_CONTEXT, 4096)
        self.context.setSpecialValueText(self.tr("Default"))
        self.context.setToolTip(self.tr("In tokens. Only Ollama takes it in a request."))
        self.rewritten = QCheckBox(self.tr("Rewrite the constraint"))
        self.rewritten.setToolTip(self.tr("Send it in the form that this server enforces best."))
        self.test_button = button(self.tr("Test the connection"), self._test)
        self.forget_button = button(self.tr("Forget the key"), self._forget_key)
        self.banner = Banner()

    def _lay_out(self) -> None:
        where = form(
            (self.tr("Address"), self.address),
            (self.tr("Kind"), self.kind),
            (self.tr("Model"), self.model),
            (self.tr("API key"), self.key),
            (self.tr("Key's environment variable"), self.variable),
        )
        how = form(
            (self.tr("Concurrent requests"), self.concurrency),
            (self.tr("Time-out"), self.timeout),
            (self.tr("Retries"), self.retries),
            (self.tr("Context length"), self.context),
            self.rewritten,
        )
        buttons = holder(row(self.test_button, self.forget_button))
        sides = row(where, column(how, None, buttons), spacing=3 * GAP)
        sides.setStretch(0, 1)
        self.setLayout(column(plain_label(self.tr("SERVER"), "section"), sides, self.banner))

    def _apply(self) -> ServerChoice | None:
        """Stores the form's values. Returns the server, or None after showing an error."""
        server = None
        try:
            server = self._typed()
            self._validate_variable()
        except InputError as error:
            self._settings.update(server=server)
            self._show_message(str(error), "error")
            return None
        server = server.replace(key_variable=self.variable.text().strip())
        if server != self._settings.values.server:
            self._testing.cancel()
            self._show_message("")
        self._settings.update(server=server)
        return server

    def _typed(self) -> ServerChoice:
        if not self.address.text().strip():
            raise InputError(self.tr("Enter the server's address."))
        server = ServerChoice(
            url=server_address(self.address.text()),
            kind=_KINDS[self.kind.currentIndex()],
            model=self.model.currentText().strip(),
            concurrency=int(self.concurrency.value()),
            timeout=self.timeout.value(),
            retries=int(self.retries.value()),
            rewritten=self.rewritten.isChecked(),
            context=int(self.context.value()),
        )
        if self._origin not in ("", server.origin):
            self.variable.clear()  # its key was meant for the other server
        self._origin = server.origin
        return server

    def _validate_variable(self) -> None:
        """Rejects an unknown variable, so that a key pasted by mistake is never stored."""
        name = self.variable.text().strip()
        if name and name not in os.environ:
            raise InputError(self.tr("No environment variable has that name."))

    def _keep_key(self) -> None:
        if self.key.text().strip() and (server := self._apply()):
            kept = self.tr("The key is in the system keyring, and is sent only to {}.").format(
                server.origin
            )
            storing = in_thread(partial(store_key, server, self._typed_key()))
            self._storing.start(storing, lambda _: self._show_message(kept), self._fail)

    def _forget_key(self) -> None:
        self.key.clear()
        if server := self._apply():
            gone = self.tr("The key for {} is no longer in the system keyring.").format(
                server.origin
            )
            removing = in_thread(partial(delete_key, server))
            self._storing.start(removing, lambda _: self._show_message(gone), self._fail)

    def _typed_key(self) -> str:
        secret = self.key.text().strip()
        self.key.setText("")  # unlike `clear`, this also empties the undo history
        return secret

    def _test(self) -> None:
        if server := self._apply():
            self._show_message(self.tr("Connecting to {}…").format(server.host))
            self._testing.start(self._connect_to(server, self._typed_key()), self._list, self._fail)

    async def _connect_to(self, server: ServerChoice, secret: str) -> "ServerInfo":
        if secret:
            await in_thread(partial(store_key, server, secret))
        return await self._runner.servers.discover_server(server)

    def _list(self, found: "ServerInfo") -> None:
        model, title = self.model.currentText(), localised(SERVER_TITLES[found.kind])
        self.model.clear()
        self.model.addItems(found.models)
        self.model.setCurrentIndex(self.model.findText(model))
        self.model.setEditText(model)
        if not found.models:
            message = self.tr("Connected: {}. It has no model.")
        elif model and model not in found.models:
            message = self.tr("Connected: {0}. It does not list `{1}`.")
        else:
            message, model = self.tr("Connected: {0}, with `{1}`."), model or found.models[0]
        level: Level = "info" if model in found.models else "warning"
        self._show_message(message.format(title, model), level)

    def _fail(self, error: MaskscopeError) -> None:
        self._show_message(str(error), "error")

    def _show_message(self, message: str, level: Level = "info") -> None:
        self.banner.show_message(message, level)
        self.banner.setVisible(bool(message))
