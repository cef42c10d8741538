"""Leading a user who has no model to one."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from maskscope_ui.shell.window import MainWindow


class OnboardingController(QObject):
    """The welcome card stands in for the tokens while there is neither a model nor a trace."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._models = window.models
        self._card = window.welcome
        shown = window.controller.shown
        for source in (window.settings.changed, window.models.changed, shown.replaced):
            source.connect(self._place_card)
        window.conductor.model_needed.connect(self._ask_for_model)
        self._card.ready.connect(window.conductor.run)
        self._card.noticed.connect(window.banner.show_message)
        self._place_card()
        if lost := self._models.lost:
            self._warn(self.tr("The last model used, `{}`, is missing or damaged.").format(lost))

    @property
    def _lacks_model(self) -> bool:
        return self._models.installed is None and not self._models.on_server

    def find_offer(self) -> None:
        if self._lacks_model:
            self._card.survey()

    def _place_card(self) -> None:
        if self._models.installed:
            self._card.stop()
        wanted = self._lacks_model and self._window.controller.trace is None
        self._window.tokens.set_placeholder(self._card if wanted else None)

    def _ask_for_model(self) -> None:
        """Run stands for the card's button, whose download the user can see the size of."""
        result = self._window.result
        if self._window.batch.isVisible():
            result.show_tab(result.result)
        if self._card.isVisible():
            self._card.accept()
        else:
            self._warn(self.tr("A run needs a model."))

    def _warn(self, message: str) -> None:
        offer = (self.tr("Models…"), self._models.manage)
        self._window.banner.show_message(message, "warning", [offer])
