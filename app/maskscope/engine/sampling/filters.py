"""The plug-ins' token filters, which narrow the grammar's mask."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from maskscope.constraints.plugins import NamedFilter
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.events import Notice
from maskscope.domain.messages import msg
from maskscope.engine.tokenization.vocabulary import Flags, Vocabulary

# Results are cached, as a drafted token is checked before its pass and again at its step.
_REMEMBERED = 64


class TokenFilters:
    """Applies token filters. A filter that fails is reported once, and then skipped."""

    def __init__(
        self, named: Iterable[NamedFilter], vocabulary: Vocabulary, report: Callable[[Notice], None]
    ) -> None:
        self._vocabulary = vocabulary
        self._report = report
        self._working: dict[str, Callable[[bytes], Flags]] = {}
        for each in named:
            try:
                self._working[each.name] = lru_cache(_REMEMBERED)(each.prepare(vocabulary.pieces))
            except MaskscopeError as error:
                self._skip(each.name, error)

    def __bool__(self) -> bool:
        return bool(self._working)

    def narrow(self, allowed: Flags, output: bytes) -> Flags:
        for flags in self._masks(output).values():
            allowed = allowed & flags
        return allowed

    def first_blocked(self, output: bytes, tokens: Sequence[int]) -> tuple[int, str] | None:
        """The index of the first blocked token, and the name of the filter that blocks it."""
        for index, token in enumerate(tokens):
            for name, flags in self._masks(output).items():
                if not flags[token]:
                    return index, name
            output += self._vocabulary.pieces[token]
        return None

    def allowed_encoding(self, output: bytes, tokens: list[int]) -> list[int] | None:
        """`tokens` if the filters allow them, else their text as single bytes, else None."""
        if not self.first_blocked(output, tokens):
            return tokens
        singly = self._vocabulary.longest_first(self._vocabulary.text_of(tokens), longest=1)
        return None if singly is None or self.first_blocked(output, singly) else singly

    def _masks(self, output: bytes) -> dict[str, Flags]:
        masks = {}
        for name, allowed in list(self._working.items()):
            try:
                masks[name] = allowed(output)
            except MaskscopeError as error:
                self._skip(name, error)
        return masks

    def _skip(self, name: str, error: MaskscopeError) -> None:
        self._working.pop(name, None)
        self._report(Notice(msg("{error} The run continues without it.", error=error.message)))
