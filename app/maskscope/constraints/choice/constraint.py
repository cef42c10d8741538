"""A list of texts as a constraint."""

import re
from difflib import get_close_matches

from maskscope.constraints.base import Constraint, ValueOptions
from maskscope.constraints.choice.lints import KEYWORD, advise
from maskscope.constraints.choice.listing import ChoiceList, read_listing
from maskscope.constraints.grammar.nodes import ROOT_RULE, Cited, Grammar, Text
from maskscope.constraints.grammar.trees import alt
from maskscope.constraints.grammar.wording import quoted
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Finding, Violation
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import Edit, Source

# Not `re.escape`, which also escapes spaces and hyphens. Other engines reject those escapes.
_SPECIAL = re.compile(r"[\\^$.|?*+()\[\]{}]")
_BREAKS = str.maketrans({"\n": r"\n", "\r": r"\r", "\t": r"\t"})
_LONGEST_COMPARED = 200


def read(spec: ConstraintSpec) -> "ChoiceConstraint":
    return ChoiceConstraint(read_listing(spec.source))


class ChoiceConstraint(Constraint):
    native_kind = "regex"

    def __init__(self, listing: ChoiceList) -> None:
        self._listing = listing
        self.notes, self.imported = listing.notes, listing.imported
        cited: dict[str, Cited] = {}
        for option in listing.options:
            cited.setdefault(option.text, Cited(Text(option.text), KEYWORD, option.span))
        self.texts = tuple(cited)
        self.grammar = Grammar({ROOT_RULE: Cited(alt(*cited.values()), KEYWORD, listing.span)})

    @property
    def native(self) -> str:
        escaped = (_SPECIAL.sub(r"\\\g<0>", text).translate(_BREAKS) for text in self.texts)
        return f"({'|'.join(escaped)})"

    def describe(self) -> str:
        return "Answer with exactly one of these options:\n" + "\n".join(self.texts)

    def validate(self, text: str) -> tuple[Violation, ...]:
        if text in self.texts:
            return ()
        message = msg("The text is not one of the options.")
        if nearest := get_close_matches(text[:_LONGEST_COMPARED], self.texts, n=1):
            message = sentences(message, msg("The nearest is {text}.", text=quoted(nearest[0])))
        whole = Source(text).span(0, len(text))
        return (Violation(message, "", KEYWORD, self._listing.span, whole),)

    def findings(self) -> tuple[Finding, ...]:
        return advise(self._listing)

    def options(self, text: str) -> tuple[ValueOptions, ...]:
        return (ValueOptions("", 0, len(text.encode()), self.texts),) if text in self.texts else ()

    def add_option(self, options: ValueOptions, text: str) -> tuple[Edit, ...]:
        return self._listing.add(text)
