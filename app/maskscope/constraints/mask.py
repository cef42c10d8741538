"""Compiles a grammar with XGrammar. This module loads XGrammar, so only workers import it."""

import gc
import re

from maskscope.constraints.grammar.charsets import is_writable
from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.grammar.recogniser import recogniser_for
from maskscope.constraints.xgrammar_library import xgrammar
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg

# Exclude the imported libraries' objects, which would slow every later garbage collection.
gc.freeze()
# Collect less often: a grammar is many small objects with no reference cycles.
gc.set_threshold(20_000)

_LOG_PREFIX = re.compile(r"^\[[\d:]+\] \S+ ")


def compile_grammar(
    compiler: xgrammar.GrammarCompiler, grammar: Grammar
) -> xgrammar.CompiledGrammar:
    # Pass text, not a `Grammar` object. A caching compiler would print the object and parse it
    # again, and its printer loses escapes: `é` before `e` changes, and `[\^a]` is negated.
    try:
        return compiler.compile_grammar(to_ebnf(grammar.template or grammar))
    except RuntimeError as error:
        cause = _LOG_PREFIX.sub("", str(error)).strip().rstrip(".")
        message = msg("XGrammar cannot compile this constraint: {cause}.", cause=cause)
        raise ConstraintError(message) from error


class TextMask:
    """Checks complete texts as a run's mask would. It needs no vocabulary, so it is quick."""

    def __init__(self, grammar: Grammar) -> None:
        compiler = xgrammar.GrammarCompiler(
            xgrammar.TokenizerInfo([]), max_threads=1, cache_enabled=False
        )
        self._compiled = compile_grammar(compiler, grammar)
        self._narrowing = recogniser_for(grammar) if grammar.is_narrowed else None

    def accepts(self, text: str) -> bool:
        if not is_writable(text):
            return False
        matcher = xgrammar.GrammarMatcher(self._compiled)
        if not (matcher.accept_string(text.encode()) and matcher.is_completed()):
            return False
        return self._narrowing is None or self._narrowing.accepts(text)
