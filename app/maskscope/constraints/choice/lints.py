"""Lints for choice lists that are valid but probably mistaken."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from maskscope.constraints.base import in_reading_order
from maskscope.constraints.choice.listing import ChoiceList, ChoiceOption
from maskscope.constraints.grammar.wording import quoted
from maskscope.constraints.pasted.editing import Edits, fix
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus

KEYWORD = "choice"

_MAX_PER_LINT = 10
_BULLET = re.compile(r"\s*[-*•] +(?=\S)")


def advise(listing: ChoiceList) -> tuple[Finding, ...]:
    lints = (_single_option, _bullets, _duplicates, _whitespace, _prefixes)
    found = [finding for lint in lints for finding in islice(lint(listing), _MAX_PER_LINT)]
    return in_reading_order(found)


def _single_option(listing: ChoiceList) -> Iterator[Finding]:
    if len(listing.options) == 1:
        message = msg("There is only one option, so the output is fixed. Put one option per line.")
        yield _advice(message, listing.options[0])


def _bullets(listing: ChoiceList) -> Iterator[Finding]:
    texts = [option.text for option in listing.options]
    if all(map(_BULLET.match, texts)):
        bare = (_BULLET.sub("", text, count=1) for text in texts)
        edits = tuple(edit for i, text in enumerate(bare) for edit in listing.replace(i, text))
        message = msg("Each option starts with a bullet, so the output must too.")
        yield _advice(message, listing.options[0], msg("Remove the bullets"), edits)


def _duplicates(listing: ChoiceList) -> Iterator[Finding]:
    first: dict[str, ChoiceOption] = {}
    for index, option in enumerate(listing.options):
        if (earlier := first.setdefault(option.text, option)) is not option:
            text, line = quoted(option.text), earlier.span.line
            message = msg("{text} is already an option, on line {line}.", text=text, line=line)
            yield _advice(message, option, msg("Remove the duplicate"), listing.remove(index))


def _whitespace(listing: ChoiceList) -> Iterator[Finding]:
    for index, option in enumerate(listing.options):
        bare = option.text.strip()
        if not option.text:
            yield _advice(msg("This option is empty, so the output may be empty."), option)
        elif bare and bare != option.text:
            text, edits = quoted(bare), listing.replace(index, bare)
            if option.text[0].isspace():
                message = msg("{text} starts with white space, so the output must too.", text=text)
            else:
                message = msg("{text} ends with white space, so the output must too.", text=text)
            yield _advice(message, option, msg("Remove the white space"), edits)


def _prefixes(listing: ChoiceList) -> Iterator[Finding]:
    by_text = {option.text: option for option in reversed(listing.options) if option.text}
    for short, long in pairwise(sorted(by_text)):
        if long.startswith(short) and long.strip() != short:
            message = msg(
                "{short} is the start of {long}. If the model tries to continue after the shorter "
                "option, the mask forces the longer one.",
                short=quoted(short),
                long=quoted(long),
            )
            yield _advice(message, by_text[short])


def _advice(message: str, option: ChoiceOption, label: str = "", edits: Edits = ()) -> Finding:
    return Finding(FindingStatus.ADVICE, KEYWORD, message, option.span, fix=fix(label, edits))
