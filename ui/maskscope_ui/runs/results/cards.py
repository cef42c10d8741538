"""The messages about a result: how it ended, validation errors, and diagnoses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from maskscope.domain.outcome import Diagnosis, Finish, Outcome
from maskscope.domain.report import Fix, Violation
from maskscope.domain.source import Span
from maskscope_ui.language.translation import localised, tr
from maskscope_ui.runs.wording import code
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.widgets.banner import Banner, BannerAction, Level
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import ElidedLabel, plain_label
from maskscope_ui.widgets.layouts import column, holder, row


@dataclass(frozen=True, slots=True)
class Card:
    """One message. `step` is the token that it concerns, and `span` the part of the constraint."""

    title: str
    message: str
    level: Level
    fixes: tuple[Fix, ...] = ()
    step: int | None = None
    span: Span | None = None


def cards(outcome: Outcome, diagnoses: tuple[Diagnosis, ...]) -> Iterator[Card]:
    """Yields errors first. A cut-off output's violations are omitted, as the cut explains them."""
    if failure := outcome.lapse:
        title = tr("Not constrained.") if failure.cause == "ignored" else tr("Not enforced.")
        yield Card(title, failure.message, "error")
    if outcome.finish.cut_off:
        yield Card(tr("Cut off."), _cause_of_cut(outcome.finish), "warning")
    else:
        yield from map(_violation_card, outcome.violations)
    for found in diagnoses:
        # A title that starts with a pointer, not a capital, can continue a sentence.
        continues = outcome.valid and found is diagnoses[0] and not found.title[:1].isupper()
        title = (tr("Valid, but {}.") if continues else tr("{}.")).format(localised(found.title))
        yield Card(title, found.message, "warning", found.fixes, found.step, found.span)
    if outcome.finish is Finish.CLOSED:
        ending = tr("Maskscope, not the model, wrote the last tokens: the shortest valid ending.")
        yield Card(tr("Closed at the token limit."), ending, "info")


def _cause_of_cut(finish: Finish) -> str:
    if finish is Finish.STOPPED:
        return tr("The run was stopped before the output was complete.")
    if finish is Finish.DEAD_END:
        return tr("The mask allowed no token, so the output could not continue.")
    return tr("The token limit was reached before the output was complete. Raise it and run again.")


def _violation_card(violation: Violation) -> Card:
    if violation.undecided:
        return Card(tr("Not validated."), violation.message, "warning", span=violation.span)
    pointer = violation.pointer
    title = tr("Invalid at {}.").format(code(pointer)) if pointer else tr("Invalid.")
    places = []
    if at := violation.output_span:
        places.append(tr("output line {0}, column {1}").format(at.line, at.column))
    if violation.span:
        places.append(tr("constraint line {}").format(violation.span.line))
    message = (
        f"{localised(violation.message)} ({'; '.join(places)})" if places else violation.message
    )
    return Card(title, message, "error", span=violation.span)


class CardPager(QWidget):
    """Shows one card at a time, to leave room for the output."""

    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._controller = controller
        self._cards: list[Card] = []
        self._index = 0
        self.banner = Banner()
        self.position = plain_label(role="small")
        self._coming = ElidedLabel(role="small")
        self.next_button = button("›", lambda: self._turn(1), "flat")
        self.next_button.setAccessibleName(self.tr("Next message"))
        previous = button("‹", lambda: self._turn(-1), "flat")
        previous.setAccessibleName(self.tr("Previous message"))
        line = row(previous, self.position, self.next_button, self._coming, spacing=2)
        line.setStretchFactor(self._coming, 1)
        self._controls = holder(line)
        self.setLayout(column(self.banner, self._controls, spacing=2))

    def show_cards(self, cards: list[Card]) -> None:
        self._cards, self._index = cards, 0
        self._controls.setVisible(len(cards) > 1)
        self.setVisible(bool(cards))
        if cards:
            self._show()
        else:
            self.banner.hide()

    def _turn(self, distance: int) -> None:
        self._index = (self._index + distance) % len(self._cards)
        self._show()
        self._locate(self._cards[self._index])

    def _show(self) -> None:
        card, count = self._cards[self._index], len(self._cards)
        actions: list[BannerAction] = [
            (localised(fix.label).replace("`", ""), partial(self._fix, fix)) for fix in card.fixes
        ]
        if not actions and (card.span or card.step is not None):
            actions.append((self.tr("Show where"), partial(self._locate, card)))
        self.banner.show_message(card.message, card.level, actions, card.title)
        self.position.setText(self.tr("{0} of {1}").format(self._index + 1, count))
        coming = self._cards[(self._index + 1) % count].title.replace("`", "")
        self._coming.setText(self.tr("Next: {}").format(coming))

    def _fix(self, fix: Fix) -> None:
        self._controller.fix_requested.emit(fix, self._controller.view.source)

    def _locate(self, card: Card) -> None:
        if card.step is not None:
            self._controller.view.select(card.step)
        if card.span:
            self._controller.highlight_span(card.span)
