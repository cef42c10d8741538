"""Explains why the mask blocks a token or text: where, what was expected, and by which rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from maskscope.constraints.base import Constraint
from maskscope.constraints.grammar import charsets, wording
from maskscope.constraints.grammar.nodes import (
    Chars,
    Cited,
    Grammar,
    LazyChars,
    LazyNode,
    Reason,
    Seq,
)
from maskscope.constraints.grammar.recogniser import ParserState, ParserThread, recogniser_for
from maskscope.constraints.grammar.utf8 import split_whole, starting_with
from maskscope.constraints.grammar.whitespace import WHITESPACE
from maskscope.constraints.plugins import NamedFilter
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import Explanation
from maskscope.domain.request import QUOTE_KEYWORD
from maskscope.domain.source import Span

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
        blocked = _explanation(constraint, before, 0, _rejected_character(before))
        raise InputError(msg("The prefix itself violates the constraint."), blocked.message)
    if token is None:
        if before.state.complete and not before.rest:
            return _explanation(constraint, before, None, msg("The output may end here."))
        return _explanation(constraint, before, 0, msg("The output cannot end yet."))
    progress = _advance(constraint.grammar, before, token)
    if progress.fits:
        allowed = _explanation(constraint, before, None, msg("The mask allows this token here."))
        blocking = (each for each in filters if not each.prepare([token])(prefix)[0])
        return next((_filtered(allowed, each) for each in blocking), allowed)
    matched, found = progress.text[len(before.text) :], _found(progress)
    if matched:
        text = wording.quoted(matched)
        problem = msg("This token has {found} after {text}.", found=found, text=text)
    elif before.rest:
        problem = msg("With the bytes before it, this token forms {found}.", found=found)
    else:
        problem = msg("This token starts with {found}.", found=found)
    return _explanation(constraint, progress, len(matched), problem)


def explain_text(constraint: Constraint, text: str) -> Explanation:
    """Explains whether the grammar accepts `text`. If it ends early, `offset` is its length."""
    progress = _match(constraint.grammar, text.encode(errors="surrogatepass"))
    offset = len(progress.text)
    if progress.rest:
        return _explanation(constraint, progress, offset, _rejected_character(progress))
    if not progress.state.complete:
        return _explanation(constraint, progress, offset, msg("The text ends too early."))
    return Explanation(True, msg("The mask allows this text."))


def _filtered(allowed: Explanation, by: NamedFilter) -> Explanation:
    message = msg(
        "The grammar allows this token, but the token filter `{name}` blocks it.", name=by.name
    )
    message = sentences(message, by.plugin.description)
    return Explanation(False, message, 0, allowed.expected, allowed.pointer, plugin=by.name)


@lru_cache(maxsize=4)  # the candidates of one step share their prefix
def _match(grammar: Grammar, data: bytes) -> _Progress:
    return _advance(grammar, _Progress("", recogniser_for(grammar).start, b""), data)


def _advance(grammar: Grammar, progress: _Progress, data: bytes) -> _Progress:
    text, partial = split_whole(progress.rest + data)
    state, taken = recogniser_for(grammar).advance(progress.state, text)
    return _Progress(progress.text + text[:taken], state, text[taken:].encode() + partial)


def _explanation(
    constraint: Constraint, progress: _Progress, offset: int | None, message: str
) -> Explanation:
    """If the input is blocked at `offset`, adds the rule and its requirement to `message`."""
    state = progress.state
    expected = wording.listing((thread.chars for thread in state.threads), state.complete)
    threads, written = _responsible_threads(progress)
    cited = _shared_citation(threads)
    cursor = constraint.cursor()
    cursor.feed(written[:-1])
    pointer = cursor.feed(written[-1:]).pointer
    cause = None if offset is None else _narrowing_cause(constraint, progress)
    cited = (cause and cause.cited) or cited
    keyword, span = (cited.keyword, cited.span) if cited else ("", None)
    if offset is not None:
        # The requirement would be wrong for a repeated key, whose closing quote is expected.
        is_expected = progress.rejected and charsets.contains(state.expected, progress.rejected)
        requirement = "" if is_expected else wording.requirement(expected)
        message = sentences(cause.message if cause else "", requirement, message)
        if place := _location(keyword, span, pointer):
            message = msg("{place}: {text}", place=place, text=message)
    return Explanation(offset is None, message, offset, expected, pointer, keyword, span)


def _narrowing_cause(constraint: Constraint, progress: _Progress) -> Reason | None:
    """Why the rejected character is blocked, if the input or the keys so far are the reason."""
    grammar, char = constraint.grammar, progress.rejected
    if not (char and grammar.is_narrowed):
        return None
    while grammar.template:
        grammar = grammar.template
    loose = recogniser_for(grammar, exact=False)
    before, _ = loose.advance(loose.start, progress.text)
    if (after := loose.step(before, char)) is None:
        return None
    nodes = filter(None, map(_next_lazy_node, progress.state.threads))
    if reason := next(filter(None, (node.why_not(char) for node in nodes)), None):
        return reason
    if charsets.contains(progress.state.expected, char):  # a repeat, with other escapes
        return Reason(msg("This string is already written here, and may not be repeated."))
    quotes = (c for each in after.threads for c in each.citations if c.keyword == QUOTE_KEYWORD)
    if constraint.grammar.template is not grammar and (cited := next(quotes, None)):
        return Reason(msg("The input has no span that this value could quote."), cited)
    return None


def _next_lazy_node(thread: ParserThread) -> LazyNode | None:
    """The lazy node that the thread is in, or else the one that it reaches next."""
    if isinstance(thread.node, LazyChars):
        return thread.node
    frame, seen = thread.frame, set()
    while frame and frame not in seen:
        if isinstance(frame.node, Seq) and isinstance(last := frame.node.items[-1], LazyNode):
            return last
        seen.add(frame)
        frame = next(iter(frame.callers))
    return None


def _location(keyword: str, span: Span | None, pointer: str) -> list[str]:
    parts: list[str] = [msg("Line {line}", line=span.line)] if span else []
    if keyword and pointer:
        return [*parts, msg("{rule} at `{pointer}`", rule=wording.name(keyword), pointer=pointer)]
    return [*parts, wording.name(keyword or pointer)] if keyword or pointer else parts


def _responsible_threads(progress: _Progress) -> tuple[list[ParserThread], bytes]:
    """The parser threads closest to the rejected input, and an output that one of them ends."""
    state = progress.state
    category = _category(progress.rejected)
    similar = _accepting(state, category)
    if not state.threads or (not similar and _continues_value(progress, category)):
        return state.last_threads, progress.text.encode()
    visible = charsets.complement(WHITESPACE)
    threads = similar or _accepting(state, visible) or state.threads
    allowed = charsets.union(*(thread.chars for thread in threads))
    seen = charsets.intersect(allowed, visible)
    return threads, (
        progress.text + charsets.most_readable(seen if seen.ranges else allowed)
    ).encode()


def _continues_value(progress: _Progress, category: Chars) -> bool:
    """Whether the input extends a number or free text, whose own rule is then the cause."""
    if not category.ranges or category != _category(progress.text[-1:]):
        return False
    return category == _DIGITS or any(
        isinstance(each.node, Chars) for each in progress.state.last_threads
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
    chains = list(filter(None, map(_citations, threads)))
    if not chains:
        return None
    places = [{(cited.keyword, cited.span) for cited in chain} for chain in chains]
    shared = set.intersection(*places)
    inner_first = reversed(chains[0])
    return next(
        (each for each in inner_first if (each.keyword, each.span) in shared), chains[0][-1]
    )


def _citations(thread: ParserThread) -> tuple[Cited, ...]:
    own = thread.node.cite if isinstance(thread.node, LazyChars) else None
    return (*thread.citations, own) if own else thread.citations


def _rejected_character(progress: _Progress) -> str:
    n = len(progress.text) + 1
    return msg("At character {n}, the text has {found}.", n=n, found=_found(progress))


def _found(progress: _Progress) -> str:
    if progress.rejected:
        return wording.name(progress.rejected)
    shown = "".join(f"\\x{byte:02x}" for byte in progress.rest[:4])
    if starting_with(progress.rest).ranges:
        return msg("`{shown}` (the start of another character)", shown=shown)
    return msg("`{shown}` (not valid UTF-8)", shown=shown)
