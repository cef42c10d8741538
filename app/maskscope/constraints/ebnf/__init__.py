"""The grammar kind: GBNF, XGrammar's EBNF, `<name> ::=` and Lark."""

from maskscope.constraints.ebnf.constraint import read
from maskscope.constraints.ebnf.dialects import looks_like
from maskscope.constraints.ebnf.layout import tidy

__all__ = ["looks_like", "read", "tidy"]
