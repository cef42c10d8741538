"""Token masks, which say which tokens may come next."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.mask import compile_grammar
from maskscope.constraints.registry import read_constraint
from maskscope.constraints.xgrammar_library import xgrammar
from maskscope.domain.request import ConstraintSpec
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

_CACHE_BYTES = 256 << 20
_KEPT_CONSTRAINTS = 16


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


@dataclass(frozen=True)
class CompiledConstraint:
    """A constraint, and its compiled grammar if that was asked for. Runs can share it."""

    constraint: Constraint
    vocabulary: Vocabulary
    grammar: xgrammar.CompiledGrammar | None

    def new_mask(self) -> Mask:
        return GrammarMask(self.vocabulary, self.grammar) if self.grammar else Mask(self.vocabulary)


class MaskCompiler:
    """Compiles grammars for one vocabulary. XGrammar caches them, and their rules across edits."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        info = xgrammar.TokenizerInfo(vocabulary.pieces, stop_token_ids=sorted(vocabulary.stops))
        self._compiler = xgrammar.GrammarCompiler(info, cache_limit_bytes=_CACHE_BYTES)
        self._recent: dict[tuple[ConstraintSpec, bool], Future[CompiledConstraint]] = {}

    def start(self, spec: ConstraintSpec, masked: bool) -> Future[CompiledConstraint]:
        """Reads and compiles a constraint on its own thread, so that other runs can go on."""
        work = self._recent.pop((spec, masked), None)
        if work is None or (work.done() and work.exception()):
            work = Future()
            threading.Thread(target=self._build, args=(spec, masked, work), daemon=True).start()
        self._recent[spec, masked] = work
        if len(self._recent) > _KEPT_CONSTRAINTS:
            del self._recent[next(iter(self._recent))]
        return work

    def compile(self, grammar: Grammar) -> GrammarMask:
        return GrammarMask(self._vocabulary, compile_grammar(self._compiler, grammar))

    def clear(self) -> None:
        self._recent.clear()
        self._compiler.clear_cache()

    def _build(self, spec: ConstraintSpec, masked: bool, work: Future[CompiledConstraint]) -> None:
        try:
            constraint = read_constraint(spec)
            grammar = compile_grammar(self._compiler, constraint.grammar) if masked else None
            work.set_result(CompiledConstraint(constraint, self._vocabulary, grammar))
        except Exception as error:
            work.set_exception(error)
