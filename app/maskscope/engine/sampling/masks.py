"""Token masks, which say which tokens may come next."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.mask import compile_grammar
from maskscope.constraints.xgrammar_library import xgrammar
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

_CACHE_BYTES = 256 << 20


class Mask:
    """The mask of a run without a constraint. It allows every token that exists."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def allowed(self) -> Flags:
        return self._vocabulary.used

    def accept(self, token: int) -> bool:
        return True

    def rewind(self, count: int) -> None:
        pass

    def forced(self) -> bytes:
        """The text that must come next."""
        return b""

    def accept_bytes(self, data: bytes) -> bool:
        """Advances past `data` if it may come next. Only for use inside `speculate`."""
        return True

    @contextmanager
    def speculate(self) -> Iterator[None]:
        yield


class GrammarMask(Mask):
    def __init__(self, vocabulary: Vocabulary, compiled: xgrammar.CompiledGrammar) -> None:
        super().__init__(vocabulary)
        self._matcher = xgrammar.GrammarMatcher(compiled)
        self._bits = np.zeros((1, -(-len(vocabulary) // 32)), np.int32)
        self._speculated = 0

    def allowed(self) -> Flags:
        self._matcher.fill_next_token_bitmask(self._bits)
        packed = self._bits.view(np.uint8)
        return np.unpackbits(packed, count=len(self._vocabulary), bitorder="little").view(np.bool_)

    def accept(self, token: int) -> bool:
        return bool(self._matcher.accept_token(token))

    def rewind(self, count: int) -> None:
        if count:
            self._matcher.rollback(count)

    def forced(self) -> bytes:
        return str(self._matcher.find_jump_forward_string()).encode()

    def accept_bytes(self, data: bytes) -> bool:
        accepted = bool(self._matcher.accept_string(data))
        self._speculated += accepted
        return accepted

    @contextmanager
    def speculate(self) -> Iterator[None]:
        try:
            yield
        finally:
            self.rewind(self._speculated)
            self._speculated = 0


class MaskCompiler:
    """Compiles grammars for one vocabulary. XGrammar caches them, and their rules across edits."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        info = xgrammar.TokenizerInfo(vocabulary.pieces, stop_token_ids=sorted(vocabulary.stops))
        self._compiler = xgrammar.GrammarCompiler(info, cache_limit_bytes=_CACHE_BYTES)

    def compile(self, grammar: Grammar) -> GrammarMask:
        return GrammarMask(self._vocabulary, compile_grammar(self._compiler, grammar))

    def clear(self) -> None:
        self._compiler.clear_cache()
