"""Why the mask blocks a token or a text: where it fails, what was expected, and who says so."""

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
class _Stop:
    """The grammar took `text`, and is at `place`. `rest` is what it could not take, if anything."""

    text: str
    place: ParserState
    rest: bytes

    @property
    def fits(self) -> bool:
        """Whether `rest` is nothing, or only the start of a character that may come."""
        if not self.rest:
            return True
        return bool(charsets.intersect(self.place.expected, starting_with(self.rest)).ranges)

    @property
    def refused(self) -> str:
        """The whole character that did not fit, if there is one."""
        return split_whole(self.rest)[0][:1]


def explain(
    constraint: Constraint, prefix: bytes, token: bytes | None, filters: Iterable[NamedFilter] = ()
) -> Explanation:
    """Whether `token` may follow `prefix`. A `token` of None asks whether the output may end."""
    before = _follow(constraint.grammar, prefix)
    if not before.fits:
        blocked = _explanation(constraint, before, 0, f"the prefix has {_found(before)}")
        raise InputError(
            f"The prefix itself breaks the constraint at character {len(before.text) + 1}.",
            blocked.message,
        )
    if token is None:
        if before.place.complete and not before.rest:
            return _explanation(constraint, before, None, "The output may end here.")
        return _explanation(constraint, before, 0, "the output cannot end yet")
    stop = _go_on(constraint.grammar, before, token)
    if stop.fits:
        allowed = _explanation(constraint, before, None, "The mask allows this token here.")
        blocking = (each for each in filters if not each.over([token])(prefix)[0])
        return next((_filtered(allowed, each) for each in blocking), allowed)
    fitted = stop.text[len(before.text) :]
    if fitted:
        fault = f"this token has {_found(stop)} after {wording.quoted(fitted)}"
    else:
        fault = f"this token {'makes' if before.rest else 'starts with'} {_found(stop)}"
    return _explanation(constraint, stop, len(fitted), fault)


def explain_text(constraint: Constraint, text: str) -> Explanation:
    """The grammar's verdict on a whole text. The offset of one that ends early is its length."""
    stop = _follow(constraint.grammar, text.encode(errors="surrogatepass"))
    offset = len(stop.text)
    if stop.rest:
        return _explanation(constraint, stop, offset, f"character {offset + 1} is {_found(stop)}")
    if not stop.place.complete:
        return _explanation(constraint, stop, offset, "the text ends too early")
    return Explanation(True, "The mask allows this text.")


def _filtered(allowed: Explanation, by: NamedFilter) -> Explanation:
    message = f"The grammar allows this token, but the token filter `{by.name}` blocks it."
    message = f"{message} {by.plugin.description}".rstrip()
    return Explanation(False, message, 0, allowed.expected, allowed.pointer, plugin=by.name)


@lru_cache(maxsize=4)  # the candidates of one step share their prefix
def _follow(grammar: Grammar, data: bytes) -> _Stop:
    return _go_on(grammar, _Stop("", recogniser_for(grammar).start, b""), data)


def _go_on(grammar: Grammar, stop: _Stop, data: bytes) -> _Stop:
    text, partial = split_whole(stop.rest + data)
    place, taken = recogniser_for(grammar).advance(stop.place, text)
    return _Stop(stop.text + text[:taken], place, text[taken:].encode() + partial)


def _explanation(constraint: Constraint, stop: _Stop, offset: int | None, said: str) -> Explanation:
    """`said` is the fault, as a clause. Where there is no `offset`, it is the whole message."""
    expected = wording.listing((thread.chars for thread in stop.place.threads), stop.place.complete)
    threads, written = _to_blame(stop)
    cited = _shared_citation(threads)
    cursor = constraint.cursor()
    cursor.feed(written[:-1])
    pointer = cursor.feed(written[-1:]).pointer
    keyword, span = (cited.keyword, cited.span) if cited else ("", None)
    if offset is not None:
        said = _sentence(cited, pointer, f"{wording.demand(expected)}, and {said}")
    return Explanation(offset is None, said, offset, expected, pointer, keyword, span)


def _sentence(cited: Cited | None, pointer: str, clause: str) -> str:
    line = f"line {cited.span.line}" if cited and cited.span else ""
    keyword = wording.name(cited.keyword) if cited and cited.keyword else ""
    part = " ".join(filter(None, [keyword, pointer and f"at `{pointer}`"]))
    sentence = ": ".join(filter(None, [", ".join(filter(None, [line, part])), clause]))
    return f"{sentence[0].upper()}{sentence[1:]}."


def _to_blame(stop: _Stop) -> tuple[list[ParserThread], bytes]:
    """The threads nearest to what was tried, and an output whose last byte one of them takes."""
    place = stop.place
    kind = _kind(stop.refused)
    alike = _taking(place, kind)
    if not place.threads or (not alike and _runs_on(stop, kind)):
        return place.came_by, stop.text.encode()
    visible = charsets.complement(WHITESPACE)
    threads = alike or _taking(place, visible) or place.threads
    onward = charsets.union(*(thread.chars for thread in threads))
    seen = charsets.intersect(onward, visible)
    return threads, (stop.text + charsets.plainest(seen if seen.ranges else onward)).encode()


def _runs_on(stop: _Stop, kind: Chars) -> bool:
    """A number or a free word that tries to go on is stopped by its own rule, not by the next."""
    if not kind.ranges or kind != _kind(stop.text[-1:]):
        return False
    return kind == _DIGITS or any(isinstance(each.node, Chars) for each in stop.place.came_by)


def _kind(char: str) -> Chars:
    kinds = (kind for kind in (_DIGITS, _LETTERS) if char and charsets.contains(kind, char))
    return next(kinds, charsets.NO_CHARS)


def _taking(place: ParserState, chars: Chars) -> list[ParserThread]:
    return [thread for thread in place.threads if charsets.intersect(thread.chars, chars).ranges]


def _shared_citation(threads: list[ParserThread]) -> Cited | None:
    """The innermost citation that all the threads are under, or else the first one's."""
    chains = [thread.citations for thread in threads if thread.citations]
    if not chains:
        return None
    places = [{(cited.keyword, cited.span) for cited in chain} for chain in chains]
    shared = set.intersection(*places)
    inner_first = reversed(chains[0])
    return next(
        (each for each in inner_first if (each.keyword, each.span) in shared), chains[0][-1]
    )


def _found(stop: _Stop) -> str:
    if stop.refused:
        return wording.name(stop.refused)
    shown = "".join(f"\\x{byte:02x}" for byte in stop.rest[:4])
    if starting_with(stop.rest).ranges:
        return f"`{shown}`, the start of another character"
    return f"`{shown}`, which is not UTF-8"
