"""Validates the JSON values that `%json` puts in a Lark grammar, each with its own schema."""

from collections.abc import Mapping

from maskscope.constraints.base import Constraint, Cursor, GuardFailure, TokenLocation, Validate
from maskscope.constraints.grammar.charsets import ANY_CHAR, between, chars_of, complement
from maskscope.constraints.grammar.nodes import Cited, Node, Ref, Text
from maskscope.constraints.grammar.trees import alt, repeat, seq
from maskscope.constraints.json_schema.regions import relocate_violation
from maskscope.constraints.json_schema.validation.instances import InvalidJsonError, value_end
from maskscope.domain.report import Violation, is_undecided
from maskscope.domain.source import Source

_STRING, _MEMBERS = Ref("%string"), Ref("%members")
_DIGITS = repeat(between("0", "9"), 1)
_FRACTION = repeat(seq(Text("."), _DIGITS), 0, 1)
_EXPONENT = repeat(seq(chars_of("eE"), repeat(chars_of("+-"), 0, 1), _DIGITS), 0, 1)
# What follows each first character of a value. It is exact only about where the value ends.
_ENDINGS = {
    "{[": _MEMBERS,
    '"': _STRING,
    "-0123456789": seq(repeat(between("0", "9")), _FRACTION, _EXPONENT),
    "tfn": alt(Text("rue"), Text("alse"), Text("ull")),
}
_NESTED = (seq(chars_of("{["), _MEMBERS), seq(Text('"'), _STRING))
_IN_STRING = alt(complement(chars_of('"\\')), seq(Text("\\"), ANY_CHAR))
JSON_RULES: dict[str, Node] = {
    _STRING.rule: seq(repeat(_IN_STRING), Text('"')),
    _MEMBERS.rule: seq(repeat(alt(complement(chars_of('{}[]"')), *_NESTED)), chars_of("}]")),
}


def any_json(rule: str) -> Node:
    """One JSON value of any shape. Its first character is tagged with `rule`."""
    return alt(*(seq(Cited(chars_of(first), rule, None), rest) for first, rest in _ENDINGS.items()))


class JsonValues:
    """Validates the value at each offset of `text` where the grammar allows one to start."""

    def __init__(self, text: str, schemas: Mapping[str, Constraint]) -> None:
        self._text, self._schemas = text, schemas
        self._found: dict[tuple[str, int], tuple[Violation, ...]] = {}

    def is_valid(self, rule: str, start: int) -> bool:
        if (rule, start) not in self._found:
            self._found[rule, start] = self._violations(self._schemas[rule], start)
        return not self._found[rule, start]

    def rejected_at(self, offset: int) -> tuple[Violation, ...]:
        return next((found for (_, start), found in self._found.items() if start == offset), ())

    def _violations(self, schema: Constraint, start: int) -> tuple[Violation, ...]:
        try:
            found = schema.validate(self._text[start : value_end(self._text, start)])
        except InvalidJsonError as error:
            return (error.violation,)
        if is_undecided(found):
            raise TimeoutError
        return tuple(relocate_violation(each, Source(self._text), start, ()) for each in found)


class FinalGuard(Cursor):
    """Checks the schemas' guarded keywords when the output ends, by validating all of it."""

    def __init__(self, validate: Validate) -> None:
        self._validate = validate
        self._output = b""

    def feed(self, data: bytes) -> TokenLocation:
        self._output += data
        return TokenLocation()

    def finish(self) -> GuardFailure | None:
        text = self._output.decode(errors="replace")
        for violation in self._validate(text):
            if place := violation.output_span:
                return GuardFailure(len(text[: place.start].encode()), violation)
        return None

    def open_guard_start(self) -> int | None:
        return 0
