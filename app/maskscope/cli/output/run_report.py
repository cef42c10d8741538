"""What `maskscope run` prints."""

from dataclasses import asdict

import click

from maskscope.cli.output.console import say
from maskscope.cli.output.verdicts import Fields, place_fields
from maskscope.domain.outcome import Diagnosis, Finish, Outcome, RunAnalysis
from maskscope.domain.report import Violation
from maskscope.domain.steps import Alternative, Candidate, RemoteChunk, Role, Step, thought_text
from maskscope.runs.recording import Recording
from maskscope.runs.token_cells import token_count

_ENDINGS = {
    Finish.CLOSED: "Warning: the output met the token limit and was closed early, so it may be "
    "incomplete. Raise --max-tokens.",
    Finish.LENGTH: "Cut off: the output met the token limit. Raise --max-tokens.",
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
            say(f"Invalid{place}: {violation.message}")
    for diagnosis in (recording.branch.insight or RunAnalysis()).diagnoses:
        say(f"{diagnosis.title}: {diagnosis.message}")
    stats = outcome.stats
    device = f" on the {recording.started.model.device}" if recording.started else ""
    verdict = "Valid" if outcome.valid else "Not valid"
    say(f"{verdict}. {token_count(stats.tokens)} in {stats.seconds:.2f} s{device}.")


def warn_of_ending(outcome: Outcome) -> None:
    if outcome.lapse:
        say(outcome.lapse.message)
    if outcome.finish in _ENDINGS:
        say(_ENDINGS[outcome.finish])


def run_fields(recording: Recording, outcome: Outcome) -> Fields:
    started, insight = recording.started, recording.branch.insight or RunAnalysis()
    measured = {name: value for name, value in asdict(outcome.stats).items() if value is not None}
    return {
        "text": outcome.text,
        "thought": thought_text(recording.tokens),
        "valid": outcome.valid,
        "errors": [_violation_fields(violation) for violation in outcome.violations],
        "lapse": outcome.lapse and asdict(outcome.lapse),
        "finish": outcome.finish.value,
        "engine": recording.request.engine,
        "model": started and started.model.title,
        "device": started and started.model.device,
        "prompt": started and started.prompt,
        "seed": started and started.seed,
        "stats": measured,
        "steps": [*map(_step_fields, recording.steps), *map(_piece_fields, recording.pieces)],
        "retries": [{"step": r.keep, "reason": r.reason} for r in recording.branch.retries],
        "choices": [asdict(choice) | {"misled": choice.misled} for choice in insight.choices],
        "diagnoses": [_diagnosis_fields(diagnosis) for diagnosis in insight.diagnoses],
    }


def _violation_fields(violation: Violation) -> Fields:
    return {
        "message": violation.message,
        "pointer": violation.pointer,
        "keyword": violation.keyword,
        **place_fields(violation.span),
    }


def _step_fields(step: Step) -> Fields:
    return {
        **_candidate_fields(step.chosen),
        "text": "" if step.chosen.special else step.chosen.text,
        "pointer": step.pointer,
        "role": step.role.value,
        "origin": step.origin.value,
        "mark": step.mark.value,
        "disputed": step.disputed,
        "allowed_mass": step.allowed_mass,
        "allowed_count": step.allowed_count,
        "candidates": [_candidate_fields(candidate) for candidate in step.candidates],
    }


def _candidate_fields(candidate: Candidate) -> Fields:
    return {
        "text": candidate.text,
        "token": candidate.token,
        "probability": candidate.probability,
        "allowed": candidate.allowed,
    }


def _piece_fields(piece: RemoteChunk) -> Fields:
    """The keys of a step, with null for all that a server does not tell."""
    untold = ("token", "allowed", "pointer", "mark", "disputed", "allowed_mass", "allowed_count")
    return {
        "text": piece.output.decode(errors="backslashreplace"),
        "probability": piece.probability,
        "role": Role.THOUGHT.value if piece.in_thought else None,
        "origin": "server",
        **dict.fromkeys(untold),
        "candidates": [_alternative_fields(each) for each in piece.alternatives],
    }


def _alternative_fields(alternative: Alternative) -> Fields:
    text = alternative.data.decode(errors="backslashreplace")
    return {"text": text, "token": None, "probability": alternative.probability, "allowed": None}


def _diagnosis_fields(diagnosis: Diagnosis) -> Fields:
    return {
        "cause": diagnosis.cause,
        "pointer": diagnosis.pointer,
        **place_fields(diagnosis.span),
        "step": diagnosis.step,
        "title": diagnosis.title,
        "message": diagnosis.message,
        "fixes": [fix.label for fix in diagnosis.fixes],
    }
