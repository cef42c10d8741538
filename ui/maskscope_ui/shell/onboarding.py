"""Helps a user who has no model to get one."""

from PySide6.QtCore import QObject

from maskscope_ui.runs.stream.tokens_panel import TokensPanel
from maskscope_ui.shell.welcome import WelcomeCard
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.trace_view_model import TraceViewModel
from maskscope_ui.widgets.banner import Banner


class OnboardingController(QObject):
    """Shows the welcome card in the Tokens panel while there is no model and no trace."""

    def __init__(
        self,
        card: WelcomeCard,
        models: ModelPicker,
        view: TraceViewModel,
        tokens: TokensPanel,
        banner: Banner,
    ) -> None:
        super().__init__(card)
        self._card, self._models, self._view = card, models, view
        self._tokens, self._banner = tokens, banner
        models.changed.connect(self._place_card)
        view.replaced.connect(self._place_card)
        card.noticed.connect(banner.show_message)
        self._place_card()
        if lost := self._models.lost:
            self._warn(self.tr("The last model used, `{}`, is missing or damaged.").format(lost))

    def suggest_model(self) -> None:
        if self._models.needs_model:
            self._card.find_model()

    def _place_card(self) -> None:
        if self._models.installed:
            self._card.stop()
        wanted = self._models.needs_model and self._view.trace is None
        self._tokens.set_placeholder(self._card if wanted else None)

    def ask_for_model(self) -> None:
        """Handles Run without a model. It downloads only if the card, with the size, is visible."""
        if self._card.isVisible():
            self._card.accept()
        else:
            self._warn(self.tr("No model is installed, and a run needs one."))

    def _warn(self, message: str) -> None:
        offer = (self.tr("Models…"), self._models.manage)
        self._banner.show_message(message, "warning", [offer])
