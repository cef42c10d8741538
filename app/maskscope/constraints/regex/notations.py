"""Recognises text that was not meant as a regex. Almost any text is a valid one."""

import re

from maskscope.domain.messages import msg

# Syntax that code and prose rarely have: an escape, a range, a count or a repeated group.
_SURELY_REGEX = re.compile(
    r"\\[^\"']|\[\^|\[[^\]\n]*\w-\w|\{\d*,?\d+,?\}|\(\?|[.)\]][*+]|\A\^|\$\Z"
)
_TYPESCRIPT = re.compile(r"(?m)^[ \t]*(?:export )?(?:interface \w+[^{\n]*|type \w+ =\s*)\{")
_GRAMMAR = re.compile(r"""(?m)^[ \t]*[\w-]+ +(?::=|=|->|<-) .*["']""")
_DECLARATION = re.compile(
    r"(?mi)^[ \t]*(?:[a-z]+ ){0,3}"
    r"(?:(?:struct|class|enum|message|record|type|input|model|table|trait|def|fn|func|function) "
    r"[\w.\"`]+[^\n|]{0,80}?\s*[{(:]|typedef struct\b)"
)
_FIELD = r"""[-*•]? ?["'`]?[^\W\d][\w -]*["'`]?\??(?: ?[:(][^,;\n]*)?"""
_FIELD_LIST = re.compile(
    rf"\A\s*(?:[\w ]+: )?{_FIELD}(?:(?:[,;，、\t]|\n)\s*+{_FIELD})++[.,;]?\s*\Z"
)
_WORDS = re.compile(r"\A[^|*+\n]*\w[,:.]? \w[^|*+\n]*\Z")
_SPACED_BARS = re.compile(r"\A\w[\w -]*(?: \| \w[\w -]*)+\Z")
_LONGEST_LIST = 2000

_NEEDS_SCHEMA = msg("For JSON with these fields, paste a JSON Schema or Pydantic classes.")


def other_notation(text: str) -> tuple[tuple[int, int], str] | None:
    """The range of `text` that shows it to be something else, and the advice for that."""
    if found := _TYPESCRIPT.search(text):
        return found.span(), msg("It looks like a TypeScript type. Paste its JSON Schema instead.")
    is_plain = not _SURELY_REGEX.search(text)
    if (found := _DECLARATION.search(text)) and (is_plain or "\n" in text):
        return found.span(), msg("It looks like source code. {advice}", advice=_NEEDS_SCHEMA)
    if found := _GRAMMAR.search(text):
        advice = msg("It looks like a grammar. Write each rule as `name ::= ...`, without commas.")
        return found.span(), advice
    if not is_plain:
        return None
    first_line = (0, len(text.partition("\n")[0]))
    if _SPACED_BARS.match(text[:_LONGEST_LIST]):
        advice = msg(
            "The spaces beside `|` are part of the output. If these are options, remove those "
            "spaces. {advice}",
            advice=_NEEDS_SCHEMA,
        )
        return first_line, advice
    if _FIELD_LIST.match(text[:_LONGEST_LIST]) and ("\n" in text or "|" not in text):
        return first_line, msg("It looks like a list of fields. {advice}", advice=_NEEDS_SCHEMA)
    if "\n" in text or (_WORDS.match(text[:_LONGEST_LIST]) and "?" not in text.rstrip("?")):
        return first_line, msg("It looks like plain text, which the model could only recite.")
    return None
