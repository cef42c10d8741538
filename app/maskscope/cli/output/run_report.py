"""What `maskscope run` prints."""

import click

from maskscope.cli.output.console import say
from maskscope.domain.outcome import Finish, Outcome, RunAnalysis
from maskscope.domain.steps import thought_text
from maskscope.runs.recording import Recording
from maskscope.runs.token_cells import token_count

_ENDINGS = {
    Finish.CLOSED: "Warning: the output reached the token limit and was closed early, so it may "
    "be incomplete. Raise --max-tokens.",
    Finish.LENGTH: "Cut off: the output reached the token limit. Raise --max-tokens.",
    Finish.STOPPED: "Cut off: the run was stopped.",
    Finish.DEAD_END: "Cut off: the model has no token that the constraint allows here.",
}


def print_text(recording: Recording, outcome: Outcome) -> None:
    if thought := thought_text(recording.tokens).strip():
        say(f"Thought: {thought}")
    click.echo(outcome.text, color=True)  # or click would strip escape characters
    if not outcome.finish.cut_off:
        for violation in outcome.violations:
            place = f" at {violation.pointer}" if violation.pointer else ""
            say(
                violation.message if violation.undecided else f"Invalid{place}: {violation.message}"
            )
    for diagnosis in (recording.branch.insight or RunAnalysis()).diagnoses:
        say(f"{diagnosis.title}: {diagnosis.message}")
    if outcome.confidence and recording.request.task.choose == "whole":
        pointer, lowest = min(outcome.confidence.items(), key=lambda each: each[1])
        label = f"Lowest confidence, at {pointer}" if pointer else "Confidence"
        say(f"{label}: {lowest:.0%} ({'calibrated' if outcome.calibrated else 'not calibrated'}).")
    stats = outcome.stats
    device = f" on the {recording.started.model.device}" if recording.started else ""
    verdict = "Valid" if outcome.valid else "Not validated" if outcome.undecided else "Not valid"
    say(f"{verdict}. {token_count(stats.tokens)} in {stats.seconds:.2f} s{device}.")


def warn_of_ending(outcome: Outcome) -> None:
    if outcome.lapse:
        say(outcome.lapse.message)
    if outcome.finish in _ENDINGS:
        say(_ENDINGS[outcome.finish])
