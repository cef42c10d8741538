"""Extracts a constraint from a code fence or a curl command."""

import re

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.messages import msg

_FENCE = re.compile(
    r"""(?:^[ \t]*|(?<=:)[ \t]*)(?P<fence>`{3,}|~{3,})[ \t]*(?P<language>[\w+#-]*)[ \t]*(?:\r?\n)?
        (?P<body>.*?)
        (?:(?P=fence)[ \t]*\r?$|\Z)""",
    re.M | re.S | re.X,
)
_CURL = re.compile(r"(?:\s*\#[^\n]*\n)*\s*(?:[$>]\s*)?curl(?:\.exe)?\s")
_BODY_OPTION = re.compile(r"\s(?:-d\s*|--(?:data(?:-raw|-binary)?|json)[\s=]+)(?:[\\^`]\r?\n\s*)?")
_HERE_DOCUMENT = re.compile(r"""<<-?\s*['"]?(\w+)['"]?[^\n]*\n""")
_SHELL_PART = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*+)"|\\([^\r\n])|([^\s'"\\]+)""", re.S)
_DOUBLE_QUOTED_CHARACTER = re.compile(r'\\["\\$`]|.', re.S)


def fenced_code(excerpt: Excerpt) -> tuple[Excerpt, str] | None:
    """The code and language of the text's code fence. A second fence is an error."""
    fences = list(_FENCE.finditer(excerpt.text))
    if len(fences) > 1:
        line = excerpt.span(fences[0].start()).line
        message = msg("There is a second code block here, after the one on line {line}.", line=line)
        hint = msg("Keep only the one that holds the constraint.")
        raise excerpt.error(fences[1].start("fence"), message, hint, fences[1].end("language"))
    if not fences:
        return None
    return excerpt.part(*fences[0].span("body")), fences[0]["language"].lower()


def is_curl(text: str) -> bool:
    return bool(_CURL.match(text))


def curl_body(command: Excerpt) -> Excerpt:
    option = _BODY_OPTION.search(command.text)
    if not option:
        raise command.error(
            0, msg("This curl command sends no body."), msg("Expected `-d '{{...}}'`.")
        )
    body = _shell_word(command, option.end())
    if body.text.startswith("@"):
        if here := _HERE_DOCUMENT.search(command.text):
            ending = re.compile(rf"^[ \t]*{here[1]}\s*$|\Z", re.M).search(command.text, here.end())
            assert ending
            return command.part(here.end(), ending.start())
        message = msg("This curl command reads its body from a file.")
        raise command.error(option.end(), message, msg("Paste or open that file."))
    return body


def _shell_word(command: Excerpt, start: int) -> Excerpt:
    text, places, end = command.text, list[int](), start
    characters: list[str] = []
    while part := _SHELL_PART.match(text, end):
        assert part.lastindex
        first, last = part.span(part.lastindex)
        if part[2] is None:
            places += range(first, last)
            characters += text[first:last]
        else:
            for character in _DOUBLE_QUOTED_CHARACTER.finditer(text, first, last):
                places.append(character.start())
                characters.append(character[0][-1])
        end = part.end()
    if text.startswith(("'", '"'), end):
        hint = msg("An apostrophe inside `'...'` is written `'\\''`.")
        raise command.error(end, msg("This quote in the curl command is never closed."), hint)
    escape = _in_double_quotes if text.startswith('"', start) else _in_single_quotes
    closing = end - 1 if text.endswith(("'", '"'), start, end) else end
    return command.decoded("".join(characters), [*places, closing], escape)


def _in_single_quotes(text: str) -> str:
    return text.replace("'", "'\\''")


def _in_double_quotes(text: str) -> str:
    return re.sub(r'["\\$`]', r"\\\g<0>", text)
