"""Text generated from the user's source, with a mapping back to that source."""

from dataclasses import dataclass

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.source import Source, Span


@dataclass(frozen=True, slots=True)
class GeneratedRegion:
    """A range of generated text, and the source span that it was generated from."""

    start: int
    end: int
    origin: Span


@dataclass(frozen=True, slots=True)
class GeneratedText(Excerpt):
    """Generated text that is never shown or edited. Its spans point to the user's source.

    If several `regions` contain an offset, the last wins. The first must cover the whole text.
    """

    regions: tuple[GeneratedRegion, ...] = ()

    @staticmethod
    def of(typed: Source, text: str, regions: list[GeneratedRegion]) -> "GeneratedText":
        return GeneratedText(typed, text, range(len(text) + 1), None, tuple(regions))

    def span(self, start: int, end: int | None = None) -> Span:
        around = (each for each in reversed(self.regions) if each.start <= start < each.end)
        return next(around, self.regions[0]).origin
