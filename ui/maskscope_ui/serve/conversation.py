"""Shows the messages of a conversation, each under its role."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QTextCharFormat, QTextCursor

from maskscope.domain.conversation import Turn, conversation
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.theme import current_theme, on_theme_change
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.text_edit import CodeView


class ConversationView(CodeView):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setProperty("mono", False)
        self.setUndoRedoEnabled(False)
        self._turns: tuple[Turn, ...] = ()
        on_theme_change(self._draw)

    def show_turns(self, turns: tuple[Turn, ...]) -> None:
        if turns != self._turns:
            self._turns = turns
            self._draw()

    def _draw(self) -> None:
        theme = current_theme()
        heading, words, code = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        heading.setFont(theme.font(0.85, bold=True))
        heading.setForeground(theme.colors.muted)
        code.setFont(theme.mono(0.92))
        self.set_text("")
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for speaker, turn in zip(self._speakers(self._turns), self._turns, strict=True):
            cursor.insertText(speaker if cursor.atStart() else f"\n\n{speaker}", heading)
            if turn.content:
                cursor.insertText(f"\n{turn.content}", code if turn.role == "tool" else words)
            for call in turn.calls:
                cursor.insertText(f"\n{call.name}({call.arguments})", code)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def _speakers(self, turns: Iterable[Turn]) -> Iterator[str]:
        roles = {
            "system": self.tr("System"),
            "user": self.tr("User"),
            "assistant": self.tr("Assistant"),
            "tool": self.tr("Tool"),
        }
        tools: dict[str, str] = {}
        for turn in turns:
            tools |= {call.id: call.name for call in turn.calls}
            if turn.role == "tool" and turn.answers in tools:
                yield self.tr("Result of {}").format(tools[turn.answers])
            else:
                yield roles[turn.role]


class ConversationTab(ConversationView):
    """A tab of `panel`, visible if the displayed run was served or had earlier turns."""

    def __init__(self, view: TraceViewModel, panel: Panel) -> None:
        super().__init__("")
        self._view, self._panel = view, panel
        panel.add_tab(self.tr("Messages"), self)
        view.replaced.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        request = self._view.request
        turns: tuple[Turn, ...] = ()
        if request and (request.served or request.task.turns):
            task = request.task
            turns = conversation(task.system, task.turns, task.prompt)
        self.show_turns(turns)
        self._panel.set_tab_visible(self, bool(turns))
