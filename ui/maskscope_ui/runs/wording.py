"""Text that several panels share: a run's verdict, and descriptions of tokens."""

from collections.abc import Sequence

from maskscope.domain.outcome import Finish
from maskscope.domain.steps import Mark, Origin, RemoteChunk, Step, Token
from maskscope.domain.trace import Branch
from maskscope.runs.token_cells import percent, token_label, visible
from maskscope_ui.language.translation import localised, tr
from maskscope_ui.widgets.labels import TextRole

DISPUTE_SIGN = "≠"


def code(text: str) -> str:
    """Wraps model output in backticks for a message, replacing any backtick inside it."""
    return "```" if text == "`" else f"`{text.replace('`', 'ˋ')}`"


def verdict(finish: Finish | None, valid: bool, undecided: bool = False) -> tuple[str, TextRole]:
    """The label and colour role of a run's result. `finish` is None for a failed run."""
    if finish is None:
        return tr("✕ Failed"), "error"
    if finish.cut_off:
        return tr("! Cut off"), "warning"
    if undecided:
        return tr("? Not validated"), "warning"
    if not valid:
        return tr("✕ Invalid"), "error"
    if finish is Finish.CLOSED:
        return tr("✓ Valid, closed"), "warning"
    return tr("✓ Valid"), "good"


def branch_verdict(branch: Branch) -> tuple[str, TextRole]:
    outcome = branch.outcome
    return (
        verdict(outcome.finish, outcome.valid, outcome.undecided)
        if outcome
        else verdict(None, False)
    )


def mark_name(mark: Mark) -> str:
    return {
        Mark.CHOSEN: tr("model's choice"),
        Mark.FIXED: tr("fixed by the grammar"),
        Mark.SUBSTITUTED: tr("top choice masked"),
    }[mark]


def origin_tag(step: Token) -> str:
    """The label above a token that did not come from plain sampling."""
    if isinstance(step, RemoteChunk):
        return ""
    if step.disputed:
        return DISPUTE_SIGN
    if step.choices:
        return tr("whole")
    if step.origin is Origin.SAMPLED:
        return ""
    return {
        Origin.TYPED: tr("typed"),
        Origin.PICKED: tr("picked"),
        Origin.CLOSING: tr("closing"),
        Origin.RETRIED: tr("retried"),
    }.get(step.origin, "")


def part_tag(steps: Sequence[Token], index: int) -> str:
    """The label above the first token of the reasoning, and of the answer after it."""
    if index == 0:
        return tr("reasoning") if steps[0].in_thought else ""
    return tr("answer") if steps[index - 1].in_thought and not steps[index].in_thought else ""


def origin_note(step: Step) -> str:
    if step.in_thought and step.origin is Origin.CLOSING:
        return tr("Inserted by Maskscope to end the model's reasoning.")
    if step.disputed and step.chosen.allowed:
        return tr(
            "The masks disagree: Maskscope's allows a likelier token than the native engine chose."
        )
    if step.disputed:
        return tr(
            "The masks disagree: the native engine wrote this token, but Maskscope's blocks it."
        )
    return {
        Origin.TYPED: tr("You typed this token."),
        Origin.PICKED: tr("You picked this token."),
        Origin.SCORED: tr(
            "This value was chosen as a whole, so its tokens may not be the model's likeliest."
        ),
        Origin.CLOSING: tr(
            "Part of the shortest valid ending, which Maskscope writes at the token limit."
        ),
        Origin.RETRIED: tr("Chosen on a retry, after an earlier value failed validation."),
    }.get(step.origin, "")


def retry_note(taken: str, reason: str) -> str:
    if not taken:
        return tr("An earlier reply was discarded. {}").format(localised(reason))
    return tr("Discarded “{text}”. {reason}").format(text=code(taken), reason=localised(reason))


def describe(index: int, step: Token) -> str:
    """Describes a token in a sentence or two, for tooltips and screen readers."""
    if isinstance(step, RemoteChunk):
        return _describe_chunk(index, step)
    lines = [
        tr("Token {number}, {token}: {mark}, {probability}.").format(
            number=index + 1,
            token=code(token_label(step.chosen)),
            mark=tr("reasoning") if step.in_thought else mark_name(step.mark),
            probability=percent(step.chosen.probability),
        )
    ]
    if step.mark is Mark.SUBSTITUTED:
        wanted, probability = code(token_label(step.wanted)), percent(step.wanted.probability)
        lines.append(tr("The model wanted {0}, {1}.").format(wanted, probability))
    return "\n".join([*lines, origin_note(step)]).strip()


def _describe_chunk(index: int, chunk: RemoteChunk) -> str:
    text = code(visible(chunk.output.decode(errors="surrogateescape")))
    if chunk.probability is None:
        return tr("Token {0}, {1}: the server sent no probability.").format(index + 1, text)
    share = percent(chunk.probability)
    return tr("Token {0}, {1}: {2}, as reported by the server.").format(index + 1, text, share)
