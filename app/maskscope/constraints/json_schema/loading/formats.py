"""The string formats of 2020-12: the validator's check, and the mask's pattern for each."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from jsonschema import Draft202012Validator


@dataclass(frozen=True, slots=True)
class StringFormat:
    """The `pattern` that the mask enforces for a format.

    If it is inexact, `invalid_example` is an invalid text that matches, or `blocked` a valid one
    that does not.
    """

    pattern: str
    invalid_example: str | None = None
    blocked: str | None = None


_FOURTH = "(0[48]|[2468][048]|[13579][26])"
_DAY = r"((0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)"
_DATE = rf"((?!0000)\d{{4}}-{_DAY}|(\d\d{_FOURTH}|{_FOURTH}00)-02-29)"
_CLOCK = r"([01]\d|2[0-3]):[0-5]\d"
_TIME = rf"{_CLOCK}:[0-5]\d(\.\d+)?([Zz]|[+-]{_CLOCK})"
_DURATION = r"P(\d+W|(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+S)?)?)"

_HEX = "[0-9A-Fa-f]"
_OCTET = r"(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_IPV4 = rf"{_OCTET}(\.{_OCTET}){{3}}"
_GROUP = f"{_HEX}{{1,4}}"
_WIDE = r"\u00a0-\U0010ffff"


def _ipv6() -> str:
    def groups(most: int) -> str:
        return f"({_GROUP}(:{_GROUP}){{0,{most - 1}}})?" if most else ""

    plain = [f"{groups(before)}::{groups(7 - before)}" for before in range(8)]
    mixed = [f"{groups(before)}::({_GROUP}:){{0,{5 - before}}}{_IPV4}" for before in range(6)]
    return "|".join([f"({_GROUP}:){{6}}({_GROUP}:{_GROUP}|{_IPV4})", *plain, *mixed])


def _hostname(letters: str = "") -> str:
    label = f"[A-Za-z0-9{letters}]+(-+[A-Za-z0-9{letters}]+)*"
    return rf"{label}(\.{label})*"


def _email(letters: str = "") -> str:
    atom = f"[A-Za-z0-9{letters}!#$%&'*+/=?^_`{{|}}~-]+"
    return rf"{atom}(\.{atom})*@{_hostname(letters)}"


def _uri(*, relative: bool = False) -> str:
    def char(others: str) -> str:
        return f"([A-Za-z0-9._~!$&'()*+,;={others}-]|%{_HEX}{{2}})"

    authority = rf"({char(':')}*@)?(\[({_ipv6()})\]|{char('')}*)(:\d*)?"
    scheme = "[A-Za-z][A-Za-z0-9+.-]*:"
    path = f"(//{authority}(/{char(':@/')}*)?|(?!//){char(':@/')}*)"
    start = f"({scheme}|(?![^/?#]*:))" if relative else scheme
    return rf"{start}{path}(\?{char(':@/?')}*)?(#{char(':@/?')}*)?"


_POINTER = "(/([^~]|~[01])*)?"

FORMATS: Mapping[str, StringFormat] = MappingProxyType(
    {
        "date": StringFormat(_DATE),
        "time": StringFormat(_TIME),
        "date-time": StringFormat(f"{_DATE}[Tt]{_TIME}"),
        "duration": StringFormat(_DURATION),
        "email": StringFormat(_email(), blocked='"a b"@example.org'),
        "idn-email": StringFormat(_email(_WIDE), blocked='"a b"@example.org'),
        "hostname": StringFormat(rf"{_hostname()}\.?", invalid_example="a" * 64),
        "idn-hostname": StringFormat(r"[^\s]+", invalid_example="a..b"),
        "ipv4": StringFormat(_IPV4),
        "ipv6": StringFormat(_ipv6()),
        "uri": StringFormat(_uri()),
        "uri-reference": StringFormat(_uri(relative=True)),
        "iri": StringFormat(
            r"[A-Za-z][A-Za-z0-9+.-]*:[^\x00- \"<>\\^`{|}]*", invalid_example="a:%"
        ),
        "iri-reference": StringFormat(r"[^\x00- \"<>\\^`{|}]*", invalid_example="%"),
        "uri-template": StringFormat(r"([^{}]|\{[^{}]+\})*", invalid_example="{ }"),
        "uuid": StringFormat(f"{_HEX}{{8}}(-{_HEX}{{4}}){{3}}-{_HEX}{{12}}"),
        "json-pointer": StringFormat(_POINTER),
        "relative-json-pointer": StringFormat(
            rf"(0|[1-9]\d*)(#|{_POINTER})", invalid_example="100"
        ),
        "regex": StringFormat("(?s).*", invalid_example="("),
    }
)


def conforms(text: str, name: str) -> bool:
    with warnings.catch_warnings(action="ignore"):  # `re` warns about some odd patterns
        try:
            return bool(Draft202012Validator.FORMAT_CHECKER.conforms(text, name))
        except (ArithmeticError, RecursionError, ValueError):
            return False
