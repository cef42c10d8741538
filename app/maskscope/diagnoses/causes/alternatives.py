"""Diagnoses a choice of words, inside a larger regex or grammar, that lacks the wanted word."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from maskscope.constraints.base import ValueOptions
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.diagnoses.causes.enums import forced_choice
from maskscope.diagnoses.evidence import Evidence, UnconstrainedContinuation
from maskscope.diagnoses.wording import json_text
from maskscope.domain.messages import msg
from maskscope.domain.outcome import Diagnosis

_WORDS = r"[^\W_](?:[\w' -]{0,80}\w)?"
_ALTERNATIVE = re.compile(
    rf"""(?P<quote>["'])(?P<left> ?)(?P<quoted>{_WORDS})(?P<right> ?)(?P=quote)"""
    rf"|(?<![^|(:/>])(?P<bare>{_WORDS})(?![^|)/\n])"
)
_WORD = re.compile(r" ?[^\W_](?:[\w'-]*\w)?")
_MOST_TRIES = 4


@dataclass(frozen=True, slots=True)
class _Alternative:
    """A literal that stands beside a `|` in the constraint's text."""

    found: re.Match[str]

    @property
    def text(self) -> str:
        return self.found["quoted"] or self.found["bare"]

    def addition(self, wanted: str) -> str:
        """The text to insert after this literal, to make `wanted` another alternative."""
        if self.found["bare"]:
            return f"|{wanted}"
        padded = f"{self.found['left']}{wanted}{self.found['right']}"
        return f" | {json.dumps(padded, ensure_ascii=False)}"


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    constraint, code = evidence.constraint, Excerpt.whole(evidence.task.constraint.source)
    if evidence.output.is_json or constraint.options(evidence.output.data.decode(errors="replace")):
        return
    if isinstance(constraint, EmbeddedConstraint):
        code = constraint.excerpt
    alternatives = list(_alternatives(code.text))
    seen = set()
    for continuation in (each for each in evidence.continuations if each.probe):
        candidates = _candidates(evidence, continuation, alternatives)
        for alternative, start, wanted in islice(candidates, _MOST_TRIES):
            end, written = alternative.found.end(), alternative.text
            label = msg("Add {value} to the choices", value=json_text(wanted))
            opening = evidence.output.data[:start] + wanted.encode()
            edits = code.edits((end, end, alternative.addition(wanted)))
            if start not in seen and (fixes := evidence.fix(label, edits, opening)):
                seen.add(start)
                options = ValueOptions("", start, start + len(written.encode()), (written,))
                span = code.span(*alternative.found.span())
                yield forced_choice(evidence, continuation, options, wanted, span, fixes)
                break


def _alternatives(code: str) -> Iterator[_Alternative]:
    for found in _ALTERNATIVE.finditer(code):
        before, after = code[: found.start()][-80:], code[found.end() : found.end() + 80]
        if before.rstrip().endswith("|") or after.lstrip().startswith("|"):
            yield _Alternative(found)


def _candidates(
    evidence: Evidence, continuation: UnconstrainedContinuation, alternatives: list[_Alternative]
) -> Iterator[tuple[_Alternative, int, str]]:
    """Each literal that the output has at the divergence, its offset, and the wanted words."""
    data, at = evidence.output.data, continuation.divergence.at
    for alternative in sorted(alternatives, key=lambda each: -len(each.text)):
        literal = alternative.text.encode()
        start = data.find(literal, max(0, at - len(literal) + 1), at + len(literal))
        if start < 0:
            continue
        unmasked = (data[start:at] + continuation.divergence.rest).decode(errors="replace")
        following = data[start + len(literal) :].decode(errors="replace")
        most_words = max(each.text.count(" ") for each in alternatives) + 2
        wanted = _wanted_words(unmasked.lstrip(), following, most_words)
        if wanted and _is_replacement(wanted, alternative.text, unmasked, following, start):
            yield alternative, start, wanted


def _wanted_words(unmasked: str, following: str, most_words: int) -> str:
    """The first words of `unmasked`, up to where it best rejoins the `following` output."""
    ends = [0]
    while len(ends) <= most_words and (word := _WORD.match(unmasked, ends[-1])):
        ends.append(word.end())

    def likeness(end: int) -> tuple[int, bool]:
        rest = unmasked[end:]
        return len(_shared_start(rest, following)), not following and not _WORD.match(rest)

    return unmasked[: max(ends[1:], key=likeness, default=0)]


def _is_replacement(wanted: str, written: str, unmasked: str, following: str, start: int) -> bool:
    """At the very start, the words must fit the pattern, or they only begin some other reply."""
    if wanted.casefold() == written.casefold():
        return False
    rejoins = _shared_start(unmasked.lstrip()[len(wanted) :], following)
    is_a_code = len(wanted) > 1 and wanted.isupper() and written.isupper()
    return start > 0 or bool(rejoins) or is_a_code


def _shared_start(first: str, second: str) -> str:
    """The text that both begin with, without white space at its ends."""
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))
    return "".join(char for char, _ in pairs).strip()
