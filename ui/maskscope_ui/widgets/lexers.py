"""The lexer for each language that the window shows. Pygments has none for regexes or GBNF."""

import re
from typing import ClassVar

from pygments.lexer import Lexer, RegexLexer
from pygments.lexers import get_lexer_by_name
from pygments.lexers.data import JsonLexer, YamlLexer
from pygments.lexers.special import TextLexer
from pygments.token import Comment, Keyword, Name, Number, Punctuation, String, Text

_CLASS = r"\[(?:\\.|[^\]\\\n])*\]"
_REPEAT = r"[*+?]|\{\d*,? ?\d*\}"
_YAML_START = re.compile(r"\s*(?:#|---|```ya?ml|[$\w-]+:\s)")


class _PatternLexer(RegexLexer):
    tokens: ClassVar = {
        "root": [
            (r"\(\?#[^)]*\)", Comment),
            (r"\\[pP]\{[^}]*\}|\\x\w\w|\\u\w{4}|\\.", Name.Tag),
            (_CLASS, String),
            (_REPEAT, Number),
            (r"[|^$.]", Keyword),
            (r"\((?=\?)", Punctuation, "group"),
            (r"[()]", Punctuation),
            (r"\w+|[\s\S]", Text),
        ],
        "group": [(r"\?(?:P?<\w+>|<?[=!]|[a-z-]*:?)", Keyword, "#pop")],
    }


class _GrammarLexer(RegexLexer):
    """GBNF and its relatives: `<name> ::=` and Lark."""

    tokens: ClassVar = {
        "root": [
            (r"(?:#|//).*", Comment),
            (r"<?[\w-]+>?(?=[ \t]*:)", Name.Tag),
            (r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", String),
            (rf"{_CLASS}|/(?:\\.|[^/\\\n])+/", Number),
            (rf"::=|[:|]|%\w+|{_REPEAT}", Keyword),
            (r"[()]", Punctuation),
            (r"[\w-]+|\s+|.", Text),
        ]
    }


def lexer_for(language: str, text: str) -> Lexer:
    """`language` is a kind's `Syntax`. Any other is plain text."""
    match language:
        case "json":
            return YamlLexer() if _YAML_START.match(text) else JsonLexer()
        case "regex":
            return _PatternLexer()
        case "grammar":
            return _GrammarLexer()
        case "python" | "xml":  # by name, so that a launch does not wait for them to load
            return get_lexer_by_name(language)
    return TextLexer()
