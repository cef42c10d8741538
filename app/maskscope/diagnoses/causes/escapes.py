"""Diagnoses a quote or a backslash that the model wrote in a JSON string without escaping it."""

import re
from collections.abc import Iterator

from maskscope.constraints.json_schema.validation.scanner import JsonSpan
from maskscope.diagnoses.evidence import Evidence
from maskscope.diagnoses.interventions import STRING_GOES_ON, OutputPart
from maskscope.diagnoses.wording import clipped, json_text, subject
from maskscope.domain.messages import msg, sentences
from maskscope.domain.outcome import Diagnosis

_ESCAPE = re.compile(rb"\\(?:([bfnrt])([A-Za-z0-9]*)|.)", re.S)
_UNKNOWN_ESCAPE = re.compile(
    rb'(?:[^\\"]|\\["\\/bfnrt]|\\u[0-9A-Fa-f]{0,4}+(?![g-zG-Z]))*+(\\[!-~]\w*)'
)
_CONTROLS = {
    b"b": msg("a backspace"),
    b"f": msg("a form feed"),
    b"n": msg("a line break"),
    b"r": msg("a carriage return"),
    b"t": msg("a tab"),
}
# A line break or a tab is often meant, but not as the start of these LaTeX commands.
_LATEX = re.compile(rb"\\(?:times|theta|text(?:bf|it)?|tau|tan|tilde|nabla|neq|nu)")
_DRIVE = re.compile(rb'"[A-Za-z]:\\')
_BACKSLASH_REMEDY = msg(
    "Ask in the prompt for every backslash to be doubled, or use a regex or grammar, whose output "
    "needs no escapes."
)


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    for piece in evidence.output.pieces:
        if piece.kind == "string":
            backslash = _masked_backslash(evidence, piece) or _control_character(evidence, piece)
            yield from filter(None, (_unescaped_quote(evidence, piece), backslash))


def _unescaped_quote(evidence: Evidence, piece: JsonSpan) -> Diagnosis | None:
    if not (found := _quote_wanted(evidence, piece) or _quote_in_prompt(evidence, piece)):
        return None
    index, wanted = found
    message = msg(
        "The model wanted `{wanted}` but had to write `{written}`. In JSON, a quote without a "
        "backslash before it ends the string. Replace such quotes in the input with typographic "
        "ones, or use a regex or grammar, whose output needs no escapes.",
        wanted=clipped(wanted),
        written=json_text(evidence.value_of(piece)),
    )
    title = msg("{subject} ended at an unescaped quote", subject=subject(piece.pointer))
    return _diagnosis(evidence, piece, index, title, message)


def _quote_wanted(evidence: Evidence, piece: JsonSpan) -> tuple[int, str] | None:
    for each in evidence.at(OutputPart.OVERRUN, OutputPart.VALUE):
        if each.intervention.piece == piece and (found := STRING_GOES_ON.match(each.text)):
            was_escaped = evidence.output.data.startswith(b'\\"', piece.start + found.end() - 2)
            line = each.text.decode(errors="replace").partition("\n")[0]
            return None if was_escaped else (each.intervention.index, line.rstrip(","))
    return None


def _quote_in_prompt(evidence: Evidence, piece: JsonSpan) -> tuple[int, str] | None:
    """Finds a value that the prompt continues with a quote, which closes no quotation there."""
    value, prompt = str(evidence.value_of(piece)), evidence.task.prompt
    index = evidence.output.model_step_at(piece.end - 1)
    at = prompt.find(f'{value}"')
    if not piece.closed or index is None or at < 0 or not any(map(str.isalnum, value)):
        return None
    rest = prompt[at + len(value) + 1 :].partition("\n")[0]
    is_whole_word = not prompt[:at][-1:].isalnum()
    is_inner = prompt.count('"', 0, at + len(value)) % 2 == 0 and re.match(r" ?\w", rest)
    return (index, f'"{value}"{rest}') if is_whole_word and is_inner else None


def _control_character(evidence: Evidence, piece: JsonSpan) -> Diagnosis | None:
    """Finds a single backslash that JSON reads as an escape, as in `\\frac` and `C:\\new`."""
    output = evidence.output
    text = output.text_of(piece)
    misread = [
        (each, index)
        for each in _ESCAPE.finditer(text)
        if each[1] and _is_meant_literally(each, text, evidence.task.prompt)
        if (index := output.model_step_at(piece.start + each.start() + 1)) is not None
    ]
    if not misread:
        return None
    message = msg(
        "The model wrote {words:and} with a single backslash, so the value holds {controls:and}.",
        words=list(dict.fromkeys(f"`{clipped(each[0].decode())}`" for each, _ in misread[:3])),
        controls=list(dict.fromkeys(_CONTROLS[each[1]] for each, _ in misread[:3])),
    )
    title = msg("{subject} lost a backslash", subject=subject(piece.pointer))
    return _diagnosis(evidence, piece, misread[0][1], title, sentences(message, _BACKSLASH_REMEDY))


def _is_meant_literally(escape: re.Match[bytes], string: bytes, prompt: str) -> bool:
    if f'": {string.decode(errors="replace")}' in prompt:  # The prompt has it as JSON already.
        return False
    if escape[1] in b"bf" or _LATEX.fullmatch(escape[0]) or _DRIVE.match(string):
        return True
    return bool(escape[2]) and (escape[1] == b"r" or escape[0].decode() in prompt)


def _masked_backslash(evidence: Evidence, piece: JsonSpan) -> Diagnosis | None:
    """Finds a backslash before a character that JSON has no escape for, as in `\\d`."""
    output = evidence.output
    for index in filter(output.was_overridden, output.steps_in(piece)):
        if not (found := _UNKNOWN_ESCAPE.match(output.attempt(index), piece.start + 1)):
            continue
        wanted = found[1].decode()
        if wanted[:2] in str(evidence.value_of(piece)):  # The model doubled it instead.
            continue
        message = msg(
            "The model wanted `{wanted}` but had to write `{written}`. JSON has no such escape, so "
            "the mask blocked it.",
            wanted=clipped(wanted),
            written=clipped(output.text_of(piece).decode(errors="replace")),
        )
        title = msg("{subject} was changed after a backslash", subject=subject(piece.pointer))
        return _diagnosis(evidence, piece, index, title, sentences(message, _BACKSLASH_REMEDY))
    return None


def _diagnosis(
    evidence: Evidence, piece: JsonSpan, index: int, title: str, message: str
) -> Diagnosis:
    span = next((each.span() for each in evidence.schemas_at(piece.pointer)), None)
    return Diagnosis("escape", title, message, piece.pointer, index, span)
