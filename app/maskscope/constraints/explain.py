"""Explains why the mask blocks a token or text: where, what was expected, and by which rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar import charsets, wording
from maskscope.constraints.grammar.nodes import Chars, Cited, Grammar
from maskscope.constraints.grammar.recogniser import ParserState, ParserThread, recogniser_for
from maskscope.constraints.grammar.utf8 import split_whole, starting_with
from maskscope.constraints.grammar.whitespace import WHITESPACE
from maskscope.constraints.plugins import NamedFilter
from maskscope.domain.errors import InputError
from maskscope.domain.report import Explanation

_DIGITS = charsets.between("0", "9")
_LETTERS = charsets.union(charsets.between("a", "z"), charsets.between("A", "Z"))


@dataclass(frozen=True, slots=True)
class _Progress:
    """A partial match: the grammar accepted `text` and reached `state`, leaving `rest` unread."""

    text: str
    state: ParserState
    rest: bytes

    @property
    def fits(self) -> bool:
        """Whether `rest` is empty, or is the first bytes of an allowed character."""
        if not self.rest:
            return True
        return bool(charsets.intersect(self.state.expected, starting_with(self.rest)).ranges)

    @property
    def rejected(self) -> str:
        """The first rejected character, or "" if `rest` does not start with a complete one."""
        return split_whole(self.rest)[0][:1]


def explain(
    constraint: Constraint, prefix: bytes, token: bytes | None, filters: Iterable[NamedFilter] = ()
) -> Explanation:
    """Explains whether `token` may follow `prefix`. With None, whether the output may end."""
    before = _match(constraint.grammar, prefix)
    if not before.fits:
        blocked = _explanation(constraint, before, 0, f"the prefix has {_found(before)}")
        raise InputError(
            f"The prefix itself breaks the constraint at character {len(before.text) + 1}.",
            blocked.message,
        )
    if token is None:
        if before.state.complete and not before.rest:
            return _explanation(constraint, before, None, "The output may end here.")
        return _explanation(constraint, before, 0, "the output cannot end yet")
    progress = _advance(constraint.grammar, before, token)
    if progress.fits:
        allowed = _explanation(constraint, before, None, "The mask allows this token here.")
        blocking = (each for each in filters if not each.over([token])(prefix)[0])
        return next((_filtered(allowed, each) for each in blocking), allowed)
    matched = progress.text[len(before.text) :]
    if matched:
        problem = f"this token has {_found(progress)} after {wording.quoted(matched)}"
    else:
        problem = f"this token {'makes' if before.rest else 'starts with'} {_found(progress)}"
    return _explanation(constraint, progress, len(matched), problem)


def explain_text(constraint: Constraint, text: str) -> Explanation:
    """Explains whether the grammar accepts `text`. If it ends early, `offset` is its length."""
    progress = _match(constraint.grammar, text.encode(errors="surrogatepass"))
    offset = len(progress.text)
    if progress.rest:
        return _explanation(
            constraint, progress, offset, f"character {offset + 1} is {_found(progress)}"
        )
    if not progress.state.complete:
        return _explanation(constraint, progress, offset, "the text ends too early")
    return Explanation(True, "The mask allows this text.")


def _filtered(allowed: Explanation, by: NamedFilter) -> Explanation:
    message = f"The grammar allows this token, but the token filter `{by.name}` blocks it."
    message = f"{message} {by.plugin.description}".rstrip()
    return Explanation(False, message, 0, allowed.expected, allowed.pointer, plugin=by.name)


@lru_cache(maxsize=4)  # the candidates of one step share their prefix
def _match(grammar: Grammar, data: bytes) -> _Progress:
    return _advance(grammar, _Progress("", recogniser_for(grammar).start, b""), data)


def _advance(grammar: Grammar, progress: _Progress, data: bytes) -> _Progress:
    text, partial = split_whole(progress.rest + data)
    state, taken = recogniser_for(grammar).advance(progress.state, text)
    return _Progress(progress.text + text[:taken], state, text[taken:].encode() + partial)


def _explanation(
    constraint: Constraint, progress: _Progress, offset: int | None, said: str
) -> Explanation:
    """`said` is the fault, as a clause. Where there is no `offset`, it is the whole message."""
    expected = wording.listing(
        (thread.chars for thread in progress.state.threads), progress.state.complete
    )
    threads, written = _responsible_threads(progress)
    cited = _shared_citation(threads)
    cursor = constraint.cursor()
    cursor.feed(written[:-1])
    pointer = cursor.feed(written[-1:]).pointer
    keyword, span = (cited.keyword, cited.span) if cited else ("", None)
    if offset is not None:
        said = _sentence(cited, pointer, f"{wording.requirement(expected)}, and {said}")
    return Explanation(offset is None, said, offset, expected, pointer, keyword, span)


def _sentence(cited: Cited | None, pointer: str, clause: str) -> str:
    line = f"line {cited.span.line}" if cited and cited.span else ""
    keyword = wording.name(cited.keyword) if cited and cited.keyword else ""
    part = " ".join(filter(None, [keyword, pointer and f"at `{pointer}`"]))
    sentence = ": ".join(filter(None, [", ".join(filter(None, [line, part])), clause]))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _responsible_threads(progress: _Progress) -> tuple[list[ParserThread], bytes]:
    """The parser threads closest to the rejected input, and an output that one of them ends."""
    state = progress.state
    category = _category(progress.rejected)
    similar = _accepting(state, category)
    if not state.threads or (not similar and _continues_value(progress, category)):
        return state.came_by, progress.text.encode()
    visible = charsets.complement(WHITESPACE)
    threads = similar or _accepting(state, visible) or state.threads
    allowed = charsets.union(*(thread.chars for thread in threads))
    seen = charsets.intersect(allowed, visible)
    return threads, (progress.text + charsets.plainest(seen if seen.ranges else allowed)).encode()


def _continues_value(progress: _Progress, category: Chars) -> bool:
    """Whether the input extends a number or free text, whose own rule is then the cause."""
    if not category.ranges or category != _category(progress.text[-1:]):
        return False
    return category == _DIGITS or any(
        isinstance(each.node, Chars) for each in progress.state.came_by
    )


def _category(char: str) -> Chars:
    categories = (
        category for category in (_DIGITS, _LETTERS) if char and charsets.contains(category, char)
    )
    return next(categories, charsets.NO_CHARS)


def _accepting(state: ParserState, chars: Chars) -> list[ParserThread]:
    return [thread for thread in state.threads if charsets.intersect(thread.chars, chars).ranges]


def _shared_citation(threads: list[ParserThread]) -> Cited | None:
    """The innermost citation that all the threads share, or else that of the first thread."""
    chains = [thread.citations for thread in threads if thread.citations]
    if not chains:
        return None
    places = [{(cited.keyword, cited.span) for cited in chain} for chain in chains]
    shared = set.intersection(*places)
    inner_first = reversed(chains[0])
    return next(
        (each for each in inner_first if (each.keyword, each.span) in shared), chains[0][-1]
    )


def _found(progress: _Progress) -> str:
    if progress.rejected:
        return wording.name(progress.rejected)
    shown = "".join(f"\\x{byte:02x}" for byte in progress.rest[:4])
    if starting_with(progress.rest).ranges:
        return f"`{shown}`, the start of another character"
    return f"`{shown}`, which is not UTF-8"
