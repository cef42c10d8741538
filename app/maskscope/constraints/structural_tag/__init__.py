"""XGrammar's structural tags, which combine free text, literals, schemas, regexes and grammars."""

from maskscope.constraints.pasted.tidy import tidy
from maskscope.constraints.structural_tag.constraint import read
from maskscope.constraints.structural_tag.pasted import looks_like

__all__ = ["SUFFIXES", "looks_like", "read", "tidy"]

SUFFIXES = (".tag",)
